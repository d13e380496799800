class_name CardSheet
extends VBoxContainer
## A creature's card below its name: a fish's picture, the facts, and the field notes.

const COLORS: Dictionary[StockadeCard.Rarity, Color] = {
	StockadeCard.RARITY_COMMON: Color("d5dce8"),
	StockadeCard.RARITY_UNCOMMON: Color("8fdc9a"),
	StockadeCard.RARITY_RARE: Color("7fc0ff"),
	StockadeCard.RARITY_LEGENDARY: Color("ffd23c"),
}

## Whether a fish is pictured.
@export var shows_art := true


func _ready() -> void:
	(%Art as Label).add_theme_font_override(&"font", StockadeFonts.get_mono())
	(%Facts as GridContainer).columns = 4 if shows_art else 2


## Hides if there is no card. It leaves out the facts under some headings.
func show_card(card: StockadeCard, omitted := []) -> void:
	visible = card != null
	for old in %Facts.get_children():
		old.free()
	if card == null:
		return
	var art: Label = %Art
	art.text = card.art
	art.visible = shows_art and not card.art.is_empty()
	art.self_modulate = COLORS[card.rarity]
	(%Notes as Label).text = card.notes
	for heading: String in card.facts:
		if heading in omitted:
			continue
		_add_label(heading).theme_type_variation = &"Note"
		var fact := _add_label(card.facts[heading] as String)
		fact.self_modulate = COLORS[card.rarity] if heading == "Rarity" else Color.WHITE


func _add_label(text: String) -> Label:
	var label := Label.new()
	label.text = text
	%Facts.add_child(label)
	return label
