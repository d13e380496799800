class_name HudChecklist
extends GridContainer
## A grant's goals: each ticked if it is done, or with a clock if the builders have it in hand.

const DONE_ICON := preload("../icons/done.svg")
const PLANNED_ICON := preload("../icons/planned.svg")
const TO_DO_ICON := preload("../icons/to_do.svg")
const PLANNED := Color("7fb8f0")
const TO_DO := Color("e6e9f0")


func _init() -> void:
	columns = 3
	add_theme_constant_override(&"v_separation", 0)
	add_theme_constant_override(&"h_separation", 6)


func show_goals(goals: Array[StockadeGoal]) -> void:
	while get_child_count() < columns * goals.size():
		_add_row()
	for part: Control in get_children():
		part.visible = part.get_index() < columns * goals.size()
	for row in goals.size():
		_show_goal(goals[row], columns * row)


func _show_goal(goal: StockadeGoal, first: int) -> void:
	var icon := TO_DO_ICON
	var tint := TO_DO
	var text := goal.text
	var tally := goal.tally
	if goal.done >= goal.wanted:
		icon = DONE_ICON
		tint = Meters.HIGH
	elif goal.planned >= goal.wanted:
		icon = PLANNED_ICON
		tint = PLANNED
	elif goal.planned > goal.done:
		text += " (%d planned)" % (goal.planned - goal.done)
		tally = "%d / %d" % [goal.done, goal.wanted]
	(get_child(first) as TextureRect).texture = icon
	(get_child(first + 1) as Label).text = text
	(get_child(first + 2) as Label).text = tally
	for at in columns:
		(get_child(first + at) as Control).modulate = tint


func _add_row() -> void:
	var icon := TextureRect.new()
	icon.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
	add_child(icon)
	var text := _add_label()
	text.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	text.size_flags_horizontal = SIZE_EXPAND_FILL
	_add_label().horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT


func _add_label() -> Label:
	var label := Label.new()
	label.theme_type_variation = &"TableCell"
	add_child(label)
	return label
