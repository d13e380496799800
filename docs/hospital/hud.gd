extends CanvasLayer
## What the player reads, and the buttons.

const Rules := preload("rules.gd")
const SAVE := "user://hospital.stockade"
const ENDINGS := {"": "", "won": "The town is well. You have won!", "lost": "Too many walked out."}

@export var rules: Rules
@export var builder: StockadeBuildController
@export var inspector: StockadeInspector

@onready var _world := rules.world_node.world


func _ready() -> void:
	builder.remarker = func(plan: StockadePlan) -> String: return "$%d" % plan.get_price()
	builder.objector = func(plan: StockadePlan) -> String:
		var balance := _world.get_balance()
		return "You have only $%d" % balance if plan.get_price() > maxi(balance, 0) else ""
	for kind in _world.get_kinds(StockadeOrder.TOOL_HIRE):
		_add_button("%s $%d" % [kind.label, kind.price], rules.hire.bind(kind))
	_add_button("Pause", func() -> void: _world.paused = not _world.paused)
	for speed: int in [1, 8]:
		_add_button("%d×" % speed, _world.set.bind("speed", speed))
	_add_button("Save", func() -> void: _say(_world.save_file(SAVE), "Saved."))
	_add_button("Load", func() -> void: _say(_world.load_file(SAVE), "Loaded."))


func _process(_delta: float) -> void:
	var score := _world.get_data()
	var facts := [_world.get_time_text(), _world.get_balance(), score.cured, Rules.CURED_TO_WIN]
	facts += [score.lost, Rules.LOST_TO_LOSE]
	(%Score as Label).text = "%s    $%d    Cured %d of %d    Walked out %d of %d" % facts
	(%Ending as Label).text = ENDINGS[score.outcome]
	var lines := PackedStringArray()
	var person := inspector.person
	if person != null:
		var what: String = person.data.get("illness", person.label)
		lines.append("%s (%s): %s. %s" % [person.name, what, person.doing, person.trouble])
	for alert in _world.get_alerts():
		lines.append(alert.text)
	(%News as Label).text = "\n".join(lines)


func _add_button(text: String, on_pressed: Callable) -> void:
	var button := Button.new()
	button.text = text
	button.focus_mode = Control.FOCUS_NONE
	button.pressed.connect(on_pressed)
	%Buttons.add_child(button)


func _say(is_done: bool, text: String) -> void:
	(%Notice as Label).text = text if is_done else _world.get_error_message()
	await get_tree().create_timer(3.0).timeout
	(%Notice as Label).text = ""
