@tool
extends RefCounted
## What the player holds besides the tool: a kind for each tool, a facing and a blueprint. It makes
## the order for a drag from those.

## [code]FACING_NONE[/code] until the player turns what is in hand.
var facing := StockadeOrder.FACING_NONE
var blueprint: StockadeBlueprint

var _kinds: Dictionary[StockadeOrder.Tool, String] = {}


## Blank until one is chosen.
func get_kind(tool: StockadeOrder.Tool) -> String:
	return _kinds.get(_kind_holder(tool), "")


func set_kind(tool: StockadeOrder.Tool, kind: String) -> void:
	# Other furniture turns to the walls again.
	if tool == StockadeOrder.TOOL_FURNISH and kind != get_kind(tool):
		facing = StockadeOrder.FACING_NONE
	_kinds[_kind_holder(tool)] = kind


## Forgets those that [param world] lacks.
func forget_kinds(world: StockadeWorld) -> void:
	for tool: StockadeOrder.Tool in _kinds.keys():
		var is_chosen := func(kind: StockadeKind) -> bool: return kind.name == _kinds[tool]
		if not world.get_kinds(tool).any(is_chosen):
			_kinds.erase(tool)


## Null for a stamp with no blueprint. [param straight] keeps a wall to one line.
func make_order(
	world: StockadeWorld, tool: StockadeOrder.Tool, start: Vector3i, to: Vector3i, straight: bool
) -> StockadeOrder:
	var from := to
	if tool == StockadeOrder.TOOL_STAMP:
		return null if blueprint == null else blueprint.make_stamp(start, to)
	if tool == StockadeOrder.TOOL_FURNISH:
		return world.make_furnishing(get_kind(tool), Vector3i(start.x, to.y, start.z), to, facing)
	if StockadeOrder.is_dragged(tool) or tool == StockadeOrder.TOOL_DOOR:
		from = Vector3i(start.x, to.y, start.z)
		if straight and tool == StockadeOrder.TOOL_WALL:
			var is_along_x := absi(to.x - from.x) >= absi(to.z - from.z)
			var across := Vector3i.AXIS_Z if is_along_x else Vector3i.AXIS_X
			to[across] = from[across]
	elif tool == StockadeOrder.TOOL_MOVE:
		from = start
		var tile := world.get_tile(from)
		if tile != null and tile.footprint.has_area():
			var corner := tile.footprint.position
			to += Vector3i(corner.x - from.x, 0, corner.y - from.z)
	var order := StockadeOrder.make(tool, from, to, get_kind(tool))
	order.facing = facing
	order.is_row = tool == StockadeOrder.TOOL_DOOR
	return order


# Paint, fill and room are three ways to use one kind.
func _kind_holder(tool: StockadeOrder.Tool) -> StockadeOrder.Tool:
	var paints := tool in [StockadeOrder.TOOL_FILL, StockadeOrder.TOOL_ROOM]
	return StockadeOrder.TOOL_PAINT if paints else tool
