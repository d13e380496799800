class_name AlertList
extends VBoxContainer
## A button for each alert, which jumps to its cause.

const MOST_SHOWN := 6
## A jump closes in until the view is at most this many tiles high.
const FURTHEST_ZOOM := 45.0
const URGENT: Array[StockadeAlert.Concern] = [
	StockadeAlert.CONCERN_ESCAPE, StockadeAlert.CONCERN_WAY_OUT, StockadeAlert.CONCERN_STRANDED
]

var inspector: StockadeInspector
var camera: StockadeCameraRig

var _alerts: Array[StockadeAlert] = []


func _ready() -> void:
	for index in MOST_SHOWN:
		var button := Button.new()
		button.alignment = HORIZONTAL_ALIGNMENT_LEFT
		button.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		button.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
		button.focus_mode = FOCUS_NONE
		button.mouse_force_pass_scroll_events = false
		button.pressed.connect(func() -> void: _jump_to(_alerts[index]))
		button.hide()
		add_child(button)


func refresh() -> void:
	_alerts = inspector.view.world_node.world.get_alerts()
	visible = not _alerts.is_empty()
	for button: Button in get_children():
		button.visible = button.get_index() < _alerts.size()
		if button.visible:
			var alert := _alerts[button.get_index()]
			button.text = alert.text
			button.tooltip_text = "Click to look" if alert.has_cell else ""
			button.theme_type_variation = &"UrgentAlert" if alert.concern in URGENT else &"Alert"


func _jump_to(alert: StockadeAlert) -> void:
	if not alert.has_cell:
		return
	var cell := alert.cell
	if alert.concern == StockadeAlert.CONCERN_WAY_OUT:
		inspector.trace_way_out(alert.start)
	elif alert.person != 0:
		inspector.pick_person(alert.person)
		cell = cell if inspector.person == null else inspector.person.cell
	else:
		inspector.pick_room(cell)
		# A room that is in order is only where the cause lies.
		if inspector.room != null and inspector.room.works:
			inspector.clear()
	if inspector.person == null:
		inspector.ring_cell(cell)
	inspector.view.level = cell.y
	camera.focus = Vector2(cell.x + 0.5, cell.z + 0.5)
	camera.zoom = minf(camera.zoom, FURTHEST_ZOOM)
