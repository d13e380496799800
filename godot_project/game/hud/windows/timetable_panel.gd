class_name TimetablePanel
extends HudPanel
## The 24 hours as a strip. The player picks a slot, and clicks or drags over hours to give it them.

const INK := Color("1c212c")
const STRIP_HEIGHT := 62.0
const NO_DRAG := -1

var _slots: Dictionary[String, StockadeKind] = {}
var _chosen := ""
var _first_hour := NO_DRAG
var _last_hour := 0

@onready var _hours: Control = %Hours


func _ready() -> void:
	_hours.custom_minimum_size.y = STRIP_HEIGHT + 18.0
	_hours.draw.connect(_draw_hours)
	_hours.gui_input.connect(_on_hours_input)
	hidden.connect(func() -> void: _first_hour = NO_DRAG)


func refresh() -> void:
	_hours.queue_redraw()


func reset() -> void:
	_slots.clear()
	_chosen = ""
	for old in %Slots.get_children():
		old.free()
	(%TimetableHint as Label).text = (
		(
			"Choose what inmates do, then click or drag over the hours."
			+ " Cell doors lock for sleep and lock-up."
		)
		if world.has_prison()
		else "Choose a slot, then click or drag over the hours."
	)
	var group := ButtonGroup.new()
	for slot in world.get_kinds(StockadeOrder.TOOL_SCHEDULE):
		_slots[slot.name] = slot
		var button := Button.new()
		button.text = slot.label
		button.toggle_mode = true
		button.button_group = group
		button.focus_mode = FOCUS_NONE
		button.icon = StockadeToolbar.make_swatch(slot.color)
		for state: String in ["icon_pressed_color", "icon_hover_pressed_color"]:
			button.add_theme_color_override(state, Color.WHITE)
		button.toggled.connect(func(is_on: bool) -> void: _chosen = slot.name if is_on else _chosen)
		%Slots.add_child(button)


func _draw_hours() -> void:
	var width := _hours.size.x / 24.0
	var font := get_theme_default_font()
	var timetable := world.get_timetable()
	for hour: int in _dragged_hours():
		timetable[hour] = _chosen
	var start := 0
	for hour in timetable.size():
		var slot := _slots[timetable[hour]]
		var goes_on := hour < 23 and timetable[hour + 1] == slot.name
		var centred := HORIZONTAL_ALIGNMENT_CENTER
		var pen := Vector2(hour * width, STRIP_HEIGHT + 15.0)
		_hours.draw_string(font, pen, str(hour), centred, width, 11, Color("9aa3b5"))
		if goes_on:
			continue
		var run := Rect2(start * width, 0.0, (hour + 1 - start) * width - 2.0, STRIP_HEIGHT)
		_hours.draw_rect(run, slot.color)
		_draw_name(slot.label, run)
		start = hour + 1
	var now := world.get_hour() * width
	# Above and below the slot's name, and not through it.
	for top: float in [-3.0, STRIP_HEIGHT - 4.0]:
		_hours.draw_line(Vector2(now, top), Vector2(now, top + 7.0), Color.WHITE, 2.0)


# One that is too wide for its hours reads upwards.
func _draw_name(label: String, run: Rect2) -> void:
	var font := get_theme_default_font()
	var centred := HORIZONTAL_ALIGNMENT_CENTER
	var fits := font.get_string_size(label, centred, -1, 12).x <= run.size.x - 4.0
	var length := run.size.x if fits else run.size.y
	_hours.draw_set_transform(run.get_center().round(), 0.0 if fits else -PI / 2.0)
	_hours.draw_string(font, Vector2(roundf(-length / 2.0), 4.0), label, centred, length, 12, INK)
	_hours.draw_set_transform(Vector2.ZERO)


func _on_hours_input(event: InputEvent) -> void:
	var mouse := event as InputEventMouse
	if mouse == null or _chosen.is_empty():
		return
	_last_hour = clampi(floori(24.0 * mouse.position.x / _hours.size.x), 0, 23)
	var button := event as InputEventMouseButton
	if button == null:
		return
	if button.button_index == MOUSE_BUTTON_RIGHT:
		_first_hour = NO_DRAG
	elif button.button_index == MOUSE_BUTTON_LEFT:
		# One order, so that one undo takes the whole drag back.
		var hours := _dragged_hours()
		if not button.pressed and not hours.is_empty():
			world.schedule(hours[0] as int, _chosen, hours.size())
		_first_hour = _last_hour if button.pressed else NO_DRAG


func _dragged_hours() -> Array:
	if _first_hour == NO_DRAG:
		return []
	return range(mini(_first_hour, _last_hour), maxi(_first_hour, _last_hour) + 1)
