extends RefCounted
## Builds what an entry stands for on a stage, with real orders, and points the camera at it.

const Entry := preload("entry.gd")
const Groups := preload("groups.gd")
const Stage := preload("../stage.gd")
## A room is tried with these sides in turn, until it is large enough.
const ROOM_SIDES: Array[int] = [3, 4, 5, 7, 10]
const LOW_WALLS := 0.4

var _stage: Stage
var _source: StockadeView
var _corner: Vector3i


func _init(stage: Stage, source: StockadeView) -> void:
	_stage = stage
	_source = source


func pose(entry: Entry) -> void:
	if entry.blueprint != null:
		_stage.show_blueprint(_source, entry.blueprint)
		return
	var box := _build_room(entry.kind) if entry.tool in Groups.ROOM_MAKERS else _build_one(entry)
	_stage.frame(AABB(box.position + Vector3(_corner), box.size))


# These return the box round what they built.
func _build_one(entry: Entry) -> AABB:
	_corner = _stage.clear(_source, entry.size.maxi(6), 2)
	var far := Vector2i.ZERO
	var box := AABB(Vector3.ZERO, Vector3(entry.size.x, 1.2, entry.size.y))
	match entry.tool:
		StockadeOrder.TOOL_HIRE, StockadeOrder.TOOL_VILLAGER:
			if entry.tool == StockadeOrder.TOOL_HIRE:
				_stage.world.spawn_person(entry.kind, _corner)
			else:
				# A real villager would need a village.
				_stage.world.spawn_walker(_corner, StockadeWorld.ROLE_PUBLIC)
			return AABB(Vector3(0.25, 0.0, 0.25), Vector3(0.5, 1.4, 0.5))
		StockadeOrder.TOOL_DOOR:
			_build(StockadeOrder.TOOL_WALL, Vector2i.LEFT, Vector2i.RIGHT)
			_lock_up()
			box = AABB(Vector3(-0.5, 0.0, 0.5), Vector3(2.0, 2.9, 0.5))
		StockadeOrder.TOOL_FURNISH:
			_build(entry.tool, Vector2i.ZERO, far, entry.kind)
			if _stage.world.get_object_at(_corner) == null:
				# It hangs on a wall.
				_build(StockadeOrder.TOOL_WALL, Vector2i(-1, -1), Vector2i(entry.size.x, -1))
				box = AABB(Vector3(0.0, 0.0, -0.8), Vector3(entry.size.x, 1.2, entry.size.y + 0.3))
		StockadeOrder.TOOL_WALL:
			far = Vector2i(2, 0)
			box.size = Vector3(3.0, 2.8, 1.0)
		StockadeOrder.TOOL_FLOOR:
			far = Vector2i(2, 2)
			box.size = Vector3(3.0, 0.2, 3.0)
		StockadeOrder.TOOL_BUILDING:
			far = Vector2i(5, 4)
			box.size = Vector3(6.0, 1.0, 5.0)
		StockadeOrder.TOOL_FLOWERS:
			box = AABB(Vector3(0.3, 0.0, 0.3), Vector3(0.4, 0.4, 0.4))
		StockadeOrder.TOOL_TREE, StockadeOrder.TOOL_STAIRS:
			box = AABB(Vector3(0.25, 0.0, 0.25), Vector3(0.5, 3.0, 0.5))
	_stage.view.full_walls = (
		entry.tool not in [StockadeOrder.TOOL_BUILDING, StockadeOrder.TOOL_FURNISH]
	)
	_build(entry.tool, Vector2i.ZERO, far, entry.kind)
	return box


# It must work, or it would be drawn red.
func _build_room(kind: String) -> AABB:
	var needed := _source.world_node.world.get_room_furniture(kind)
	var inside := Vector2i.ZERO
	var places: Dictionary[String, Vector2i] = {}
	for piece in _source.world_node.world.get_kinds(StockadeOrder.TOOL_FURNISH):
		if piece.name in needed:
			places[piece.name] = Vector2i(inside.x, 0)
			inside = Vector2i(inside.x + piece.size.x, maxi(inside.y, piece.size.y + 1))
	for side in ROOM_SIDES:
		inside = inside.maxi(side)
		_corner = _stage.clear(_source, inside, 1)
		# Even a yard, since the ground does not show.
		_build(StockadeOrder.TOOL_FLOOR, -Vector2i.ONE, inside)
		_build(StockadeOrder.TOOL_ROOM, -Vector2i.ONE, inside, kind)
		var doorway := Vector2i(1, inside.y)
		_build(StockadeOrder.TOOL_DOOR, doorway, doorway)
		for piece in places:
			_build(StockadeOrder.TOOL_FURNISH, places[piece], places[piece], piece)
		var room := _stage.world.get_room_at(_corner)
		if room != null and room.problems.is_empty():
			break
	_stage.view.cut_height = LOW_WALLS
	return AABB(Vector3(-0.7, 0.0, -0.7), Vector3(inside.x + 1.4, LOW_WALLS, inside.y + 1.4))


# A door that locks stands open by day, and then looks like an archway.
func _lock_up() -> void:
	var world := _stage.world
	for slot in world.get_kinds(StockadeOrder.TOOL_SCHEDULE):
		if not world.is_locked_up():
			world.schedule(0, slot.name, 24)
			world.step(0)


func _build(tool: StockadeOrder.Tool, from: Vector2i, to: Vector2i, kind := "") -> void:
	var start := _corner + Vector3i(from.x, 0, from.y)
	_stage.world.apply(StockadeOrder.make(tool, start, _corner + Vector3i(to.x, 0, to.y), kind))
