class_name Hud
extends Control
## The panels round the world. Each button acts on a node and mirrors it, so keys and clicks agree.

signal menu_requested
signal journal_requested
signal library_requested

const NOTICE_SECONDS := 3.5
## Everyone is counted this often, or more seldom if that would take over this share of the time.
const CENSUS_SECONDS := 0.5
const CENSUS_SHARE := 0.004
const ASCII_TEXTS: Array[String] = ["ASCII", "ASCII: over", "ASCII: alone"]
const LIGHT_TEXTS: Array[String] = ["", "Light: clock", "Light: day", "Light: night"]

@export var builder: StockadeBuildController
@export var camera: StockadeCameraRig
@export var ascii: StockadeAsciiOverlay
@export var movement: StockadeMovementOverlay
@export var inspector: StockadeInspector
@export var settings: GameSettings

## Each tooltip that names a key, as the scene has it.
var _tooltips: Dictionary[Control, String] = {}
var _fade: Tween
var _census_due := 0.0
var _day := 0

@onready var steevie: Steevie = %Steevie
@onready var _view := builder.view
@onready var _world := _view.world_node.world


func _enter_tree() -> void:
	(%Toolbar as StockadeToolbar).controller = builder
	(%CursorLabel as StockadeCursorLabel).controller = builder
	(%MovementBar as MovementBar).overlay = movement
	(%MovementBar as MovementBar).builder = builder
	(%Speeds as SpeedBar).world = builder.view.world_node.world
	(%Levels as LevelSelector).view = builder.view
	for panel: Control in [%StatusBar, %TimetablePanel, %ReportPanel]:
		panel.set(&"world", builder.view.world_node.world)
	(%Alerts as AlertList).inspector = inspector
	(%Alerts as AlertList).camera = camera
	(%InspectorCard as InspectorCard).inspector = inspector
	(%VillagePanel as VillagePanel).camera = camera
	(%Guide as Guide).builder = builder
	for property: StringName in [&"builder", &"inspector", &"settings"]:
		%Steevie.set(property, get(property))
	(%Steevie as Steevie).seat = %Seat


func _ready() -> void:
	for button: Button in find_children("*", "Button"):
		if "{" in button.tooltip_text:
			_tooltips[button] = button.tooltip_text
	var actions: Dictionary[Node, Callable] = {
		%Menu: menu_requested.emit,
		%Journal: journal_requested.emit,
		%Undo: builder.undo,
		%Redo: builder.redo,
		%Ascii: ascii.cycle,
		%Rain: func() -> void: settings.shows_rain = not settings.shows_rain,
		%TurnLeft: func() -> void: camera.quarter_turns += 1,
		%TurnRight: func() -> void: camera.quarter_turns -= 1,
		%TopDown: func() -> void: camera.top_down = not camera.top_down,
		%FullWalls: func() -> void: _view.full_walls = not _view.full_walls,
		%Movement: _toggle_movement,
		%Light: _next_light,
		%Help: _toggle_help,
		%Timetable: _toggle_panel.bind(%TimetablePanel),
		%Report: _toggle_panel.bind(%ReportPanel),
	}
	for button in actions:
		(button as Button).pressed.connect(actions[button])
	(%Toolbar as StockadeToolbar).adopt(%Seat as Button)
	(%Toolbar as StockadeToolbar).library_requested.connect(library_requested.emit)
	builder.announced.connect(announce)
	_view.world_node.order_applied.connect(_on_order_applied)
	_view.reset.connect(_on_view_reset)
	settings.keys_changed.connect(_show_keys)
	_show_keys()


func _process(delta: float) -> void:
	_census_due -= delta
	if visible:
		refresh()


func _unhandled_key_input(event: InputEvent) -> void:
	if StockadeActions.is_press(event, &"game_help"):
		_toggle_help()
	elif StockadeActions.is_press(event, &"game_light"):
		_next_light()


## Shows the world as it is. It does so by itself in each frame of play.
func refresh() -> void:
	_show_time()
	if _census_due <= 0.0:
		var started := Time.get_ticks_usec()
		(%StatusBar as StatusBar).refresh()
		(%Alerts as AlertList).refresh()
		(%VillagePanel as VillagePanel).refresh()
		_census_due = maxf(CENSUS_SECONDS, (Time.get_ticks_usec() - started) / 1e6 / CENSUS_SHARE)
	(%Timetable as Button).set_pressed_no_signal((%TimetablePanel as Control).visible)
	(%Report as Button).set_pressed_no_signal((%ReportPanel as Control).visible)
	(%Undo as Button).disabled = not _world.can_undo()
	(%Redo as Button).disabled = not _world.can_redo()
	(%TopDown as Button).set_pressed_no_signal(camera.top_down)
	(%FullWalls as Button).set_pressed_no_signal(_view.full_walls)
	(%Ascii as Button).set_pressed_no_signal(ascii.mode != StockadeAsciiOverlay.Mode.OFF)
	(%Ascii as Button).text = ASCII_TEXTS[ascii.mode]
	(%Rain as Button).visible = ascii.mode != StockadeAsciiOverlay.Mode.OFF
	(%Rain as Button).set_pressed_no_signal(settings.shows_rain)
	(%Light as Button).text = LIGHT_TEXTS[_world.get_light()]
	(%Movement as Button).set_pressed_no_signal(movement.mode != StockadeMovementOverlay.Mode.OFF)
	(%Help as Button).set_pressed_no_signal(settings.shows_help)
	(%HelpCard as Control).visible = settings.shows_help and not (%Guide as Control).visible


## Shows a line of news for a few seconds.
func announce(text: String) -> void:
	var notice: Control = %Notice
	(%NoticeText as Label).text = text
	notice.modulate.a = 1.0
	notice.show()
	if _fade != null:
		_fade.kill()
	_fade = create_tween()
	_fade.tween_property(notice, "modulate:a", 0.0, 0.4).set_delay(NOTICE_SECONDS)
	_fade.tween_callback(notice.hide)


## Starts the guide to a first cell.
func begin_guide() -> void:
	(%Guide as Guide).begin()


## Closes the timetable or the report. Returns whether either was open.
func close_panels() -> bool:
	var was_open := false
	for panel: Control in [%TimetablePanel, %ReportPanel]:
		was_open = was_open or panel.visible
		panel.hide()
	return was_open


func _toggle_panel(panel: Control) -> void:
	var was_open := panel.visible
	close_panels()
	panel.visible = not was_open


func _show_time() -> void:
	var slot := (%TimetablePanel as TimetablePanel).get_slot_label()
	(%Clock as Label).text = "%s  ·  %s" % [_world.get_time_text(), slot]
	# The report is written by the first tick of the new day.
	if _world.get_day() > _day and _world.get_hour() > 0.0:
		_day = _world.get_day()
		var reports := _world.get_reports()
		if not reports.is_empty() and reports[-1].day == _day - 1:
			announce(ReportPanel.headline(reports[-1]) + ". The report says why.")
			(%ReportPanel as ReportPanel).show_report()


func _next_light() -> void:
	_world.set_light((_world.get_light() % StockadeWorld.LIGHT_NIGHT + 1) as StockadeWorld.Light)


func _toggle_help() -> void:
	settings.shows_help = not settings.shows_help


func _toggle_movement() -> void:
	var is_off := movement.mode == StockadeMovementOverlay.Mode.OFF
	movement.mode = (
		StockadeMovementOverlay.Mode.REGIONS if is_off else StockadeMovementOverlay.Mode.OFF
	)


func _show_keys() -> void:
	for control in _tooltips:
		control.tooltip_text = GameControls.with_keys(_tooltips[control])
	(%Toolbar as StockadeToolbar).refresh()
	(%HelpCard as HelpCard).refresh()
	(%Levels as LevelSelector).refresh()


func _on_view_reset() -> void:
	var map := _view.get_map_rect().size
	(%Clock as Label).tooltip_text = (
		"%d × %d tiles, from the seed “%s”" % [map.x, map.y, _world.get_seed()]
	)
	(%StatusBar as StatusBar).reset()
	(%TimetablePanel as TimetablePanel).list_slots()
	(%MovementBar as MovementBar).list_roles()
	close_panels()
	_census_due = 0.0
	_day = _world.get_day()


func _on_order_applied(plan: StockadePlan) -> void:
	_census_due = minf(_census_due, 0.05)
	if plan.get_tool() in [StockadeOrder.TOOL_UNDO, StockadeOrder.TOOL_REDO]:
		announce(". ".join(PackedStringArray([plan.get_headline()]) + plan.get_reasons()))
