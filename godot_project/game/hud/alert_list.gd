class_name AlertList
extends VBoxContainer
## A button for every alert, the most urgent first, which jumps to its cause. Above them a button
## for each urgency counts its alerts, and folds them away until there are more.

## What each group is called, for one alert and for several.
const COUNTS: Array[Array] = [
	["%d urgent", "%d urgent"], ["%d warning", "%d warnings"], ["%d note", "%d notes"]
]
const URGENCIES: Array[StockadeAlert.Urgency] = [
	StockadeAlert.URGENCY_DANGER, StockadeAlert.URGENCY_WARNING, StockadeAlert.URGENCY_NOTE
]

var world: StockadeWorld
var jump: HudJump

var _shown: Array[StockadeAlert] = []
var _counts: Array[int] = [0, 0, 0]
var _is_folded: Array[bool] = [false, false, false]


func _ready() -> void:
	for group: Button in %Groups.get_children():
		group.pressed.connect(_fold.bind(group.get_index()))


func refresh() -> void:
	var alerts := world.get_alerts()
	visible = not alerts.is_empty()
	_shown.clear()
	for group: Button in %Groups.get_children():
		var at := group.get_index()
		var own := alerts.filter(
			func(alert: StockadeAlert) -> bool: return alert.urgency == URGENCIES[at]
		)
		_is_folded[at] = _is_folded[at] and own.size() <= _counts[at]
		_counts[at] = own.size()
		group.visible = not own.is_empty()
		group.text = COUNTS[at][int(own.size() > 1)] % own.size() + (" …" if _is_folded[at] else "")
		for alert: StockadeAlert in [] if _is_folded[at] else own:
			_add(alert, group.theme_type_variation)
	for row: Button in %AlertRows.get_children():
		row.visible = row.get_index() < _shown.size()


func _add(alert: StockadeAlert, style: StringName) -> void:
	var index := _shown.size()
	_shown.append(alert)
	if index == %AlertRows.get_child_count():
		var added := Button.new()
		added.alignment = HORIZONTAL_ALIGNMENT_LEFT
		added.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		added.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
		added.focus_mode = FOCUS_NONE
		added.pressed.connect(func() -> void: jump.to_alert(_shown[index]))
		%AlertRows.add_child(added)
	var row := %AlertRows.get_child(index) as Button
	row.text = alert.text
	row.tooltip_text = "Click to look" if alert.has_cell else ""
	if row.theme_type_variation != style:
		row.theme_type_variation = style


func _fold(group: int) -> void:
	_is_folded[group] = not _is_folded[group]
	refresh()
