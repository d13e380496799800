class_name TopBar
extends PanelContainer
## How the prison stands, and the time. Each figure opens the window that explains it, and shows
## only if the world's catalog has what it counts.

signal menu_pressed
signal figure_pressed(page: StringName)

## On a narrower screen the clock stands above the speeds, and the meals are left to their window.
const WIDE := 1020.0

var builder: StockadeBuildController
var settings: GameSettings

var _slot_labels: Dictionary[String, String] = {}
var _figures: Array[HudFigure] = []
## Events since the log was last open, but for routine ones.
var _unread := 0
var _are_rooms_counted := false

@onready var _world := builder.view.world_node.world


func _enter_tree() -> void:
	(%Speeds as SpeedBar).world = builder.view.world_node.world


func _ready() -> void:
	_figures.assign(%Figures.find_children("*", "HudFigure"))
	for figure in _figures:
		figure.pressed.connect(figure_pressed.emit.bind(figure.page))
	(%Menu as Button).pressed.connect(menu_pressed.emit)
	(%Undo as Button).pressed.connect(builder.undo)
	(%Redo as Button).pressed.connect(builder.redo)
	(%Intake as Button).toggled.connect(_world.set_intake_open)
	builder.view.world_node.event_logged.connect(_on_event_logged)
	builder.view.world_node.rooms_changed.connect(func() -> void: _are_rooms_counted = false)
	get_viewport().size_changed.connect(_fit)


## Fits itself to a new world.
func reset() -> void:
	_unread = 0
	_are_rooms_counted = false
	_slot_labels.clear()
	for slot in _world.get_kinds(StockadeOrder.TOOL_SCHEDULE):
		_slot_labels[slot.name] = slot.label
	(%InmatesFigure as Control).visible = _world.has_prison()
	(%PeopleFigure as Control).visible = not _world.has_prison()
	(%StaffFigure as Control).visible = not _world.get_kinds(StockadeOrder.TOOL_HIRE).is_empty()
	(%Timetable as Control).visible = _slot_labels.size() > 1
	(%Report as Control).visible = _world.has_prison()
	(%Intake as Control).tooltip_text = (
		"While intake is open, someone is sent for each free bed"
		if _world.has_prison()
		else "While intake is open, people come"
	)
	var map := _world.get_size()
	(%Clock as Label).tooltip_text = (
		"%d × %d tiles, from the seed “%s”" % [map.x, map.z, _world.get_seed()]
	)
	_fit()


## Shows what is cheap to ask for in each frame.
func refresh(open_window: StringName) -> void:
	for figure in _figures:
		figure.set_pressed_no_signal(figure.page == open_window)
	_unread = 0 if open_window == &"Log" else _unread
	(%Log as HudFigure).text = "%s new" % HudFigure.shorten(_unread) if _unread > 0 else "–"
	(%Log as HudFigure).is_troubled = (%Log as HudFigure).is_troubled and _unread > 0
	(%BalanceFigure as Button).text = StockadeFinances.format(_world.get_balance())
	(%Undo as Button).disabled = not _world.can_undo()
	(%Redo as Button).disabled = not _world.can_redo()
	(%Intake as Button).set_pressed_no_signal(_world.is_intake_open())
	(%Intake as Button).text = "Intake open" if _world.is_intake_open() else "Open intake"
	(%Clock as Label).text = _world.get_time_text()
	(%Timetable as Button).text = _slot_labels[_world.get_timetable()[floori(_world.get_hour())]]


## Shows what takes counting.
func recount() -> void:
	var census := _world.get_census()
	if census == null:
		return
	var inmates: HudFigure = %InmatesFigure
	inmates.text = "%s / %s" % [HudFigure.shorten(census.inmates), HudFigure.shorten(census.beds)]
	inmates.is_troubled = census.inmates > census.beds
	inmates.tooltip_text = (
		"%d inmates, and %d beds in working rooms.\n%d are stranded, and %d have escaped."
		% [census.inmates, census.beds, census.stranded, census.escaped]
	)
	_show_count(%MealsFigure as Button, census.meals)
	(%MealsFigure as Button).tooltip_text = NeedsPanel.describe_meals(census)
	_count_money()
	if not _world.has_prison():
		_show_count(%PeopleFigure as Button, _world.get_people().size())
	_count_staff()
	_count_rooms()
	_count_needs()
	show_grade()


## Shows the latest report's grade.
func show_grade() -> void:
	var reports := _world.get_reports()
	var grade := "" if reports.is_empty() else reports[-1].grade
	(%Report as Button).text = "–" if grade.is_empty() else grade


func _count_money() -> void:
	var finances := _world.get_finances()
	var grants := _world.get_grants()
	(%BalanceFigure as Button).visible = finances != null
	(%GrantsFigure as Button).visible = not grants.is_empty()
	(%FeesFigure as Button).visible = finances == null and _world.get_balance() != 0
	if finances == null:
		_show_count(%FeesFigure as Button, _world.get_balance())
		(%FeesFigure as Button).tooltip_text = "%d has been paid in fees." % _world.get_balance()
		return
	(%BalanceFigure as HudFigure).tooltip_text = finances.outlook
	(%BalanceFigure as HudFigure).is_troubled = finances.is_short
	var finished := grants.filter(
		func(grant: StockadeGrant) -> bool: return grant.standing == StockadeGrant.STANDING_FINISHED
	)
	(%GrantsFigure as Button).text = "%d / %d" % [finished.size(), grants.size()]


func _count_staff() -> void:
	var total := 0
	var lines := PackedStringArray()
	for kind in _world.get_kinds(StockadeOrder.TOOL_HIRE):
		var count := _world.get_headcount(kind.name)
		total += count
		lines.append("%ss: %d" % [kind.label, count])
	_show_count(%StaffFigure as Button, total)
	(%StaffFigure as Button).tooltip_text = "\n".join(lines)


func _count_rooms() -> void:
	if not _are_rooms_counted:
		_are_rooms_counted = true
		_show_count(%RoomsFigure as Button, _world.get_room_count())


func _count_needs() -> void:
	var groups := NeedsPanel.group_needs(_world)
	var unmet: Array[int] = [0, 0]
	var lines := PackedStringArray()
	for at in groups.size():
		var whose: String = ["inmates" if _world.has_prison() else "people", "staff"][at]
		for need: StockadeNeed in groups[at]:
			if need.unmet > 0:
				unmet[at] += 1
				lines.append("%s is unmet for %d of the %s." % [need.label, need.unmet, whose])
	var figure: HudFigure = %NeedsFigure
	figure.text = "–" if groups[0].is_empty() and groups[1].is_empty() else "Met"
	if not lines.is_empty():
		figure.text = "%d unmet" % unmet[0] if unmet[0] > 0 else "Staff: %d" % unmet[1]
	figure.tooltip_text = "\n".join(lines) if lines else "Nobody goes without."
	figure.is_troubled = not lines.is_empty()


func _on_event_logged(event: StockadeEvent) -> void:
	var is_grave := settings.slows_for(event.kind)
	_unread += int(is_grave or not event.is_routine)
	if is_grave:
		(%Log as HudFigure).is_troubled = true


func _show_count(figure: Button, count: int) -> void:
	figure.text = HudFigure.shorten(count)


func _fit() -> void:
	var is_wide := get_viewport_rect().size.x >= WIDE
	(%Time as BoxContainer).vertical = not is_wide
	(%MealsFigure as Control).visible = is_wide and _world.has_prison()
