class_name Hud
extends Control
## The frame round the world: a bar at the top, windows and alerts on the left, cards and the view's
## buttons on the right, and tools below. Each button acts on a node and mirrors it, so keys and
## clicks agree.

signal menu_requested
signal journal_requested
signal library_requested
## Something grave has happened.
signal alarm_raised

const NOTICE_SECONDS := 3.5
## A longer notice wraps.
const NOTICE_WIDTH := 560.0
## Everyone is counted this often, or more seldom if that would take over this share of the time.
const CENSUS_SECONDS := 0.5
const CENSUS_SHARE := 0.004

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
@onready var windows: HudWindows = %Windows
@onready var _bar: TopBar = %TopBar
@onready var _view := builder.view
@onready var _world := _view.world_node.world


func _enter_tree() -> void:
	var jump := HudJump.new(inspector, camera)
	jump.finances_wanted.connect((%Windows as HudWindows).open.bind(&"Finances"))
	var parts := {
		&"world": builder.view.world_node.world,
		&"jump": jump,
		&"builder": builder,
		&"camera": camera,
		&"ascii": ascii,
		&"movement": movement,
		&"inspector": inspector,
		&"settings": settings,
	}
	# Each takes the parts that it has a variable for.
	var users: Array[Node] = [%TopBar, %Alerts, %Alarm, %ViewButtons, %MovementBar, %InspectorCard]
	users.append_array((%Windows as HudWindows).get_panels())
	users.append_array([%Toolbar, %Guide, %GoalsCard])
	for user in users:
		for part: StringName in parts:
			user.set(part, parts[part])
	(%Toolbar as StockadeToolbar).controller = builder
	(%CursorLabel as StockadeCursorLabel).controller = builder
	for property: StringName in [&"builder", &"inspector", &"settings"]:
		%Steevie.set(property, get(property))
	(%Steevie as Steevie).seat = %Seat


func _ready() -> void:
	for button: Button in find_children("*", "Button"):
		if "{" in button.tooltip_text:
			_tooltips[button] = button.tooltip_text
	_bar.menu_pressed.connect(menu_requested.emit)
	_bar.figure_pressed.connect(windows.toggle)
	(%ViewButtons as ViewButtons).villages_pressed.connect(windows.toggle.bind(&"Villages"))
	(windows.get_panel(&"Villages") as VillagePanel).journal_pressed.connect(journal_requested.emit)
	(%GoalsCard as GoalsCard).grants_pressed.connect(windows.open.bind(&"Grants"))
	(%GoalsCard as GoalsCard).guide_pressed.connect(begin_guide)
	(%Alarm as HudAlarm).raised.connect(_on_alarm_raised)
	(%CloseHelp as Button).pressed.connect(func() -> void: settings.shows_help = false)
	(%Left as Control).resized.connect(_fit_windows)
	get_viewport().size_changed.connect(_fit_windows)
	(%Toolbar as StockadeToolbar).adopt(%Seat as Button)
	(%Toolbar as StockadeToolbar).library_requested.connect(library_requested.emit)
	var obstacles := (%CursorLabel as StockadeCursorLabel).obstacles
	obstacles.append_array([%Alerts, %Alarm, %ViewButtons])
	for panel: Control in find_children("*", "PanelContainer", true, false):
		if panel.mouse_filter == MOUSE_FILTER_STOP:
			obstacles.append(panel)
	builder.announced.connect(announce)
	_view.world_node.order_applied.connect(_on_order_applied)
	_view.reset.connect(_on_view_reset)
	settings.keys_changed.connect(_show_keys)
	_show_keys()


func _process(delta: float) -> void:
	_census_due -= delta
	if visible:
		refresh()


## Shows the world as it is. It does so by itself in each frame of play, and counts now and then.
func refresh(must_count := false) -> void:
	_announce_report()
	if must_count or _census_due <= 0.0:
		var started := Time.get_ticks_usec()
		_bar.recount()
		(%Alerts as AlertList).refresh()
		(%GoalsCard as GoalsCard).offers_guide = (%Guide as Guide).can_begin()
		(%GoalsCard as GoalsCard).recount()
		if windows.panel != null:
			windows.panel.recount()
		_census_due = maxf(CENSUS_SECONDS, (Time.get_ticks_usec() - started) / 1e6 / CENSUS_SHARE)
	if windows.panel != null:
		windows.panel.refresh()
	_bar.refresh(windows.get_page())
	(%ViewButtons as ViewButtons).refresh(windows.get_page())
	(%HelpCard as Control).visible = (
		settings.shows_help and not (%Guide as Control).visible and not windows.visible
	)


## Shows a line of news for a few seconds.
func announce(text: String) -> void:
	var notice: Control = %Notice
	var label: Label = %NoticeText
	var line := label.get_theme_font(&"font").get_string_size(
		text, HORIZONTAL_ALIGNMENT_LEFT, -1.0, label.get_theme_font_size(&"font_size")
	)
	label.text = text
	label.custom_minimum_size.x = minf(line.x + 2.0, NOTICE_WIDTH)
	notice.modulate.a = 1.0
	notice.show()
	if _fade != null:
		_fade.kill()
	_fade = create_tween()
	_fade.tween_property(notice, "modulate:a", 0.0, 0.4).set_delay(NOTICE_SECONDS)
	_fade.tween_callback(notice.hide)


## Tells of a finished grant.
func celebrate(news: String) -> void:
	announce(news)
	(%GoalsCard as GoalsCard).celebrate(news)


## Starts the guide to a first prison, unless the land is wild.
func begin_guide() -> void:
	if (%Guide as Guide).can_begin():
		(%Guide as Guide).begin()
	_census_due = 0.0


## Closes the window, or else the toolbar's tray. Returns whether either was open.
func close_panels() -> bool:
	return windows.close() or (%Toolbar as StockadeToolbar).close()


func _fit_windows() -> void:
	windows.fit((%Left as Control).size.y)


func _announce_report() -> void:
	# The report is written by the first tick of the new day.
	if _world.get_day() > _day and _world.get_hour() > 0.0:
		_day = _world.get_day()
		var reports := _world.get_reports()
		if not reports.is_empty() and reports[-1].day == _day - 1:
			announce(ReportPanel.headline(reports[-1]) + ". The report says why.")
			(windows.get_panel(&"Report") as ReportPanel).show_report()
			_bar.show_grade()


func _show_keys() -> void:
	for control in _tooltips:
		control.tooltip_text = GameControls.with_keys(_tooltips[control])
	(%Toolbar as StockadeToolbar).refresh()
	(%HelpCard as HelpCard).refresh()


func _on_view_reset() -> void:
	windows.close()
	_bar.reset()
	(%GoalsCard as GoalsCard).forget_news()
	for panel in windows.get_panels():
		panel.reset()
	(%MovementBar as MovementBar).list_roles()
	_census_due = 0.0
	_day = _world.get_day()


func _on_alarm_raised() -> void:
	_census_due = 0.0
	alarm_raised.emit()


func _on_order_applied(plan: StockadePlan) -> void:
	_census_due = minf(_census_due, 0.05)
	if plan.get_tool() in [StockadeOrder.TOOL_UNDO, StockadeOrder.TOOL_REDO]:
		announce(". ".join(PackedStringArray([plan.get_headline()]) + plan.get_reasons()))
