@tool
class_name StockadeTools
extends RefCounted
## Every tool that a player can hold. The toolbar, the keys and the controller all read this.

## Each tool's label, default key, icon and help, in the order of the toolbar. Its input action is
## named after its label, so a new label loses the key that a player gave it.
const BUILDING: Dictionary[StockadeOrder.Tool, Array] = {
	StockadeOrder.TOOL_FLOOR:
	["Floor", KEY_1, preload("ui/icons/floor.svg"), "Drag a rectangle of floor."],
	StockadeOrder.TOOL_WALL:
	["Wall", KEY_2, preload("ui/icons/wall.svg"), "Drag an outline. Shift makes it a line."],
	StockadeOrder.TOOL_DOOR:
	["Door", KEY_3, preload("ui/icons/door.svg"), "Click a wall, or a one-tile gap between two."],
	StockadeOrder.TOOL_STAIRS:
	[
		"Stairs",
		KEY_4,
		preload("ui/icons/stairs.svg"),
		"Click a tile to join it to the level above."
	],
	StockadeOrder.TOOL_PAINT:
	["Paint", KEY_5, preload("ui/icons/paint.svg"), "Drag a rectangle of room."],
	StockadeOrder.TOOL_FILL:
	["Fill", KEY_6, preload("ui/icons/fill.svg"), "Click inside walls to make a room of it."],
	StockadeOrder.TOOL_ERASE:
	["Erase", KEY_7, preload("ui/icons/erase.svg"), "Drag to clear room paint."],
	StockadeOrder.TOOL_DEMOLISH:
	["Demolish", KEY_8, preload("ui/icons/demolish.svg"), "Drag to remove what is built."],
	StockadeOrder.TOOL_FURNISH:
	["Furnish", KEY_9, preload("ui/icons/furnish.svg"), "Click to stand furniture."],
	StockadeOrder.TOOL_MOVE:
	["Move", KEY_0, preload("ui/icons/move.svg"), "Drag furniture to a new place."],
	StockadeOrder.TOOL_PICK:
	["Pick", KEY_P, preload("ui/icons/pick.svg"), "Click anything built, to build more of it."],
	StockadeOrder.TOOL_COPY:
	["Copy", KEY_MASK_CTRL | KEY_C, preload("ui/icons/copy.svg"), "Drag over what to stamp."],
	StockadeOrder.TOOL_STAMP:
	["Stamp", KEY_K, preload("ui/icons/stamp.svg"), "Click for one copy, or drag for many."],
}
## The same for those that join in the living world.
const HANDS: Dictionary[StockadeOrder.Tool, Array] = {
	StockadeOrder.TOOL_FLOWERS:
	["Flowers", KEY_F, preload("ui/icons/flowers.svg"), "Click to scatter flowers."],
	StockadeOrder.TOOL_TREE:
	["Tree", KEY_G, preload("ui/icons/tree.svg"), "Click to plant a tree."],
	StockadeOrder.TOOL_VILLAGER:
	["Villager", KEY_B, preload("ui/icons/villager.svg"), "Click to add someone to a village."],
	StockadeOrder.TOOL_NONE:
	["Inspect", KEY_I, preload("ui/icons/inspect.svg"), "Click any creature or room."],
	StockadeOrder.TOOL_TOUCH:
	["Interact", KEY_H, preload("ui/icons/touch.svg"), "Click a tree, a fish, or anything alive."],
}


static func get_all() -> Array[StockadeOrder.Tool]:
	var all: Array[StockadeOrder.Tool] = []
	all.assign(BUILDING.keys() + HANDS.keys())
	return all


static func get_label(tool: StockadeOrder.Tool) -> String:
	return _facts(tool)[0]


static func get_default_key(tool: StockadeOrder.Tool) -> int:
	return _facts(tool)[1]


static func get_icon(tool: StockadeOrder.Tool) -> Texture2D:
	return _facts(tool)[2]


static func get_help(tool: StockadeOrder.Tool) -> String:
	return _facts(tool)[3]


## The input action that picks it, such as [code]stockade_wall[/code].
static func get_action(tool: StockadeOrder.Tool) -> StringName:
	return "stockade_" + get_label(tool).to_lower()


static func _facts(tool: StockadeOrder.Tool) -> Array:
	return BUILDING[tool] if tool in BUILDING else HANDS[tool]
