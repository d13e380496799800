extends Dialog
## How a career has turned out, with its summary. It closes with true to go on as a sandbox.

const WORDS: Dictionary[String, Array] = {
	"bankrupt": ["Bankrupt", "The debt was not cleared in time, and the bank has taken the keys."],
	"dismissed":
	["Dismissed", "The time is up and the work is not done. Someone else has your desk."],
	"won": ["Well governed", "The mission is accomplished. The place is yours to go on with."],
}


func _ready() -> void:
	super()
	(%Sandbox as Button).pressed.connect(close.bind(true))


func sum_up(world: StockadeWorld) -> void:
	var outcome := world.get_outcome()
	(%Title as Label).text = WORDS[outcome][0]
	(%Text as Label).text = WORDS[outcome][1]
	closes_on_escape = outcome == "won"
	(%KeepPlaying as Control).visible = closes_on_escape
	(%Load as Control).visible = not closes_on_escape
	(%Sandbox as Control).theme_type_variation = (
		&"PlainButton" if closes_on_escape else &"MainButton"
	)
	var facts := world.get_career_summary()
	for fact: String in facts:
		_add(fact, &"Note").size_flags_horizontal = SIZE_EXPAND_FILL
		_add(facts[fact], &"TableCell").horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT


func _add(text: String, style: StringName) -> Label:
	var label := Label.new()
	label.text = text
	label.theme_type_variation = style
	%Facts.add_child(label)
	return label
