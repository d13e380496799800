class_name Viewpoint
extends Node
## Where the player is looking, and whether the world is paused. A save keeps these in its label,
## so they are no part of the world or of its hash.

## A prison is first shown whole, unless that takes a view higher than this many tiles.
const FURTHEST_START := 90.0

@export var camera: StockadeCameraRig

@onready var _view := camera.view
@onready var _world := _view.world_node.world


## As text for [method restore].
func describe() -> String:
	var facts := {
		"x": camera.focus.x,
		"y": camera.focus.y,
		"zoom": camera.zoom,
		"turns": posmod(camera.quarter_turns, 4),
		"top_down": camera.top_down,
		"level": _view.level,
		"paused": _world.paused,
		"progress": _describe_progress(),
	}
	return JSON.stringify(facts)


## Goes back to what [method describe] gave. With any other text, it runs the world and shows the
## prison whole, or else the nearest village.
func restore(text: String) -> void:
	var facts := _parse(text)
	_world.speed = 1
	_world.paused = _read(facts, "paused", false)
	_view.level = clampi(_read(facts, "level", 0.0) as int, 0, _world.get_size().y)
	_show_the_prison_or_a_village()
	var x: float = _read(facts, "x", camera.focus.x)
	camera.focus = Vector2(x, _read(facts, "y", camera.focus.y) as float)
	camera.quarter_turns = posmod(_read(facts, "turns", 0.0) as int, 4)
	camera.top_down = _read(facts, "top_down", camera.top_down)
	camera.zoom = _read(facts, "zoom", camera.zoom)
	# That keeps the zoom within the camera's limits.
	camera.zoom_by(1.0, Vector2.INF)
	camera.settle()


## The time and the money that [method describe] noted, for a list of saves, or a blank.
static func read_progress(text: String) -> String:
	return _read(_parse(text), "progress", "")


func _describe_progress() -> String:
	var money := " · " + StockadeFinances.format(_world.get_balance()) if _world.is_career() else ""
	return _world.get_time_text() + money


static func _parse(text: String) -> Dictionary:
	var json := JSON.new()
	return json.data if json.parse(text) == OK and json.data is Dictionary else {}


# A save may come from anywhere.
static func _read(facts: Dictionary, key: String, otherwise: Variant) -> Variant:
	var value: Variant = facts.get(key)
	return value if typeof(value) == typeof(otherwise) else otherwise


func _show_the_prison_or_a_village() -> void:
	var built := _world.get_built_rect()
	if built.has_area():
		camera.focus = Rect2(built).get_center()
		camera.zoom = clampf(0.62 * Vector2(built.size).length(), camera.zoom, FURTHEST_START)
		return
	var middle := Vector3(camera.focus.x, 0.0, camera.focus.y)
	var nearest := Vector3.INF
	for village in _world.get_villages():
		nearest = village if village.distance_to(middle) < nearest.distance_to(middle) else nearest
	if nearest.is_finite():
		camera.focus = Vector2(nearest.x, nearest.z)
