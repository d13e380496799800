@tool
@icon("res://addons/stockade/icons/cursor_label.svg")
class_name StockadeCursorLabel
extends PanelContainer
## Follows the cursor with what the ghost would do and why not. With no tool in hand it names the
## creature, the room, or what of wild land is, under the cursor.

const Warnings := preload("../view/warnings.gd")
const OFFSET := Vector2(20.0, 22.0)
## A gap between panels that is no wider than twice this counts as part of them.
const GAP := 3.0
const NEWS_MSEC := 3000

## The controller whose plan it describes.
@export var controller: StockadeBuildController:
	set(value):
		controller = value
		update_configuration_warnings()
## Whether it shows what the controller announces. Clear it to show that elsewhere.
@export var shows_news := true
## Panels that it keeps off where it can. It hides while the cursor is on one, except in a drag.
@export var obstacles: Array[Control] = []

var _headline := Label.new()
var _reasons := Label.new()
var _advice := Label.new()
var _described := []
var _news := ""
var _news_ends := 0


func _init() -> void:
	var lines := VBoxContainer.new()
	lines.mouse_filter = MOUSE_FILTER_IGNORE
	lines.add_theme_constant_override(&"separation", 0)
	_reasons.add_theme_color_override(&"font_color", Color("ff9d94"))
	_advice.add_theme_color_override(&"font_color", Color("f2c879"))
	for label: Label in [_headline, _reasons, _advice]:
		label.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
		label.hide()
		lines.add_child(label)
	add_child(lines, false, INTERNAL_MODE_FRONT)
	# In the editor these would be saved with the scene.
	if not Engine.is_editor_hint():
		process_priority = 30
		mouse_filter = MOUSE_FILTER_IGNORE
		hide()


func _ready() -> void:
	if Engine.is_editor_hint() and (controller == null or not controller.is_live()):
		set_process(false)
		return
	assert(controller != null, "StockadeCursorLabel needs its Controller set in the inspector")
	controller.announced.connect(_on_announced)


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.if_unset(controller, "Controller")


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		hide()
	var is_going := what in [NOTIFICATION_PAUSED, NOTIFICATION_EXIT_TREE]
	if is_going and is_instance_valid(controller) and is_instance_valid(controller.view):
		controller.view.covered_rect = Rect2()


func _process(_delta: float) -> void:
	var view := controller.view
	if not is_instance_valid(view.world_node):
		return
	var cell := view.get_cell_at(view.pointer)
	var plan := controller.plan
	var objection := controller.get_objection(plan)
	var remark: String = (
		controller.remarker.call(plan) if plan != null and controller.remarker.is_valid() else ""
	)
	_news = _news if Time.get_ticks_msec() < _news_ends else ""
	var subject := [
		controller.tool,
		controller.blueprint,
		plan,
		cell,
		view.world_node.world.get_revision(),
		view.world_node.world.get_order_count(),
		view.hovered,
		objection,
		remark,
		_news
	]
	if subject != _described:
		_described = subject
		_describe(plan, cell, [remark, objection, "" if _news == objection else _news])
	var covered := _get_covered()
	var is_on_panel := covered.any(func(rect: Rect2) -> bool: return rect.has_point(view.pointer))
	visible = (
		(_headline.visible or _advice.visible)
		and (plan != null or controller.is_pointer_on_world())
		and (controller.is_dragging() or not is_on_panel)
	)
	size = Vector2.ZERO
	global_position = _find_corner(view.pointer, covered)
	view.covered_rect = get_global_rect() if is_visible_in_tree() else Rect2()


## All that it says now.
func get_text() -> String:
	return "\n".join([_headline.text, _reasons.text, _advice.text]).strip_edges()


func _get_covered() -> Array[Rect2]:
	var covered: Array[Rect2] = []
	for obstacle in obstacles:
		if is_instance_valid(obstacle) and obstacle.is_visible_in_tree():
			covered.append(obstacle.get_global_rect().grow(GAP))
	return covered


# It goes to the side of the cursor where least of it is off the screen or on a panel.
func _find_corner(pointer: Vector2, covered: Array[Rect2]) -> Vector2:
	var screen := get_viewport_rect()
	var best := Vector2.ZERO
	var most := -INF
	for flip: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, Vector2.ONE]:
		var place := Rect2(pointer + OFFSET - flip * (2.0 * OFFSET + size), size)
		var clear := place.intersection(screen).get_area()
		for rect in covered:
			clear -= place.intersection(rect).get_area()
		if clear > most + 1.0:
			most = clear
			best = place.position
	return best.min(screen.size - size).max(Vector2.ZERO)


# `additions` has a line, or a blank, for each of the three labels.
func _describe(plan: StockadePlan, cell: Vector3i, additions: Array[String]) -> void:
	var room := controller.view.world_node.world.get_planned_room_at(cell)
	var tile := controller.view.world_node.world.get_tile(cell)
	var job := controller.view.world_node.world.get_job_at(cell) if plan == null else null
	var texts: Array[String] = ["", "", ""]
	var thing := controller.view.hovered
	if thing != null:
		texts = [thing.label, "", "Click to inspect" if plan == null else plan.get_headline()]
	elif plan != null:
		var headline := "%s\n%s" % [plan.get_headline(), plan.get_bill()]
		texts = [headline.strip_edges(), "\n".join(plan.get_reasons()), plan.get_advice()]
	elif controller.tool == StockadeOrder.TOOL_STAMP and controller.blueprint == null:
		texts[0] = "Nothing to stamp: copy something, or choose a blueprint"
	elif job != null:
		texts = [
			job.label, job.sentence if job.is_stuck else "", "" if job.is_stuck else job.sentence
		]
	elif room != null:
		var tiles := "1 tile" if room.tiles == 1 else "%d tiles" % room.tiles
		texts = ["%s, %s" % [room.label, tiles], "\n".join(room.faults), ""]
	elif tile != null:
		texts[0] = tile.scenery
	for label: Label in [_headline, _reasons, _advice]:
		label.text = ("%s\n%s" % [texts.pop_front(), additions.pop_front()]).strip_edges()
		label.visible = not label.text.is_empty()


func _on_announced(text: String) -> void:
	if shows_news:
		_news = text
		_news_ends = Time.get_ticks_msec() + NEWS_MSEC
