@tool
class_name StockadeTools
extends RefCounted
## Every tool that a player can hold. The toolbar, the keys and the controller all read this.

## Each tool's name, label, default key and help. Its input action and its icon go by the name, so a
## new name loses the key that a player gave it.
const BUILDING: Dictionary[StockadeOrder.Tool, Array] = {
	StockadeOrder.TOOL_BUILDING:
	["building", "Building", KEY_U, "Drag a rectangle, for a floor with walls round it."],
	StockadeOrder.TOOL_FLOOR: ["floor", "Floor", KEY_1, "Drag a rectangle of floor."],
	StockadeOrder.TOOL_WALL: ["wall", "Wall", KEY_2, "Drag an outline. Shift makes it a line."],
	StockadeOrder.TOOL_DOOR: ["door", "Door", KEY_3, "Click a wall or a gap, or drag for a row."],
	StockadeOrder.TOOL_STAIRS:
	["stairs", "Stairs", KEY_4, "Click a tile to join it to the level above."],
	StockadeOrder.TOOL_ROOM:
	["room", "Build room", KEY_O, "Drag on open ground, or click inside walls."],
	StockadeOrder.TOOL_PAINT:
	["paint", "Paint room", KEY_5, "Drag to mark tiles as this room. It builds nothing."],
	StockadeOrder.TOOL_FILL:
	["fill", "Fill room", KEY_6, "Click inside walls to make a room of it."],
	StockadeOrder.TOOL_ERASE:
	["erase", "Erase room", KEY_7, "Drag to unmark a room. What is built stays."],
	StockadeOrder.TOOL_DEMOLISH: ["demolish", "Demolish", KEY_8, "Drag to remove what is built."],
	StockadeOrder.TOOL_FURNISH:
	["furnish", "Place object", KEY_9, "Click for one, or drag for a row."],
	StockadeOrder.TOOL_MOVE: ["move", "Move object", KEY_0, "Drag an object to a new place."],
	StockadeOrder.TOOL_PICK: ["pick", "Pick", KEY_P, "Click anything built, to build more of it."],
	StockadeOrder.TOOL_COPY:
	["copy", "Copy area", KEY_MASK_CTRL | KEY_C, "Drag over what you have built, to stamp it."],
	StockadeOrder.TOOL_STAMP: ["stamp", "Stamp", KEY_K, "Click for one copy, or drag for many."],
}
## The same for those that act on plans.
const PLANNING: Dictionary[StockadeOrder.Tool, Array] = {
	StockadeOrder.TOOL_SKETCH:
	["sketch", "Pencil", KEY_N, "Drag to sketch. It is free, and builds nothing."],
	StockadeOrder.TOOL_HURRY:
	["hurry", "Hurry", KEY_J, "Drag over plans, to have them built first."],
	StockadeOrder.TOOL_CANCEL:
	["cancel", "Cancel", KEY_L, "Drag over plans, to drop them and get their money back."],
}
## The same for those that join in the living world.
const HANDS: Dictionary[StockadeOrder.Tool, Array] = {
	StockadeOrder.TOOL_FLOWERS: ["flowers", "Flowers", KEY_F, "Click to scatter flowers."],
	StockadeOrder.TOOL_TREE: ["tree", "Tree", KEY_G, "Click to plant a tree."],
	StockadeOrder.TOOL_VILLAGER:
	["villager", "Villager", KEY_B, "Click to add someone to a village."],
	StockadeOrder.TOOL_NONE: ["inspect", "Inspect", KEY_I, "Click any creature or room."],
	StockadeOrder.TOOL_TOUCH:
	["interact", "Interact", KEY_H, "Click a tree, a fish, or anything alive."],
}
## The tools that do the work of others, and so are withheld with any of those.
const PARTS: Dictionary[StockadeOrder.Tool, Array] = {
	StockadeOrder.TOOL_BUILDING: [StockadeOrder.TOOL_FLOOR, StockadeOrder.TOOL_WALL],
	StockadeOrder.TOOL_ROOM:
	[
		StockadeOrder.TOOL_FLOOR,
		StockadeOrder.TOOL_WALL,
		StockadeOrder.TOOL_PAINT,
		StockadeOrder.TOOL_FILL
	],
}


static func get_all() -> Array[StockadeOrder.Tool]:
	var all: Array[StockadeOrder.Tool] = []
	all.assign(BUILDING.keys() + PLANNING.keys() + HANDS.keys())
	return all


static func get_label(tool: StockadeOrder.Tool) -> String:
	return _facts(tool)[1]


static func get_default_key(tool: StockadeOrder.Tool) -> int:
	return _facts(tool)[2]


static func get_icon(tool: StockadeOrder.Tool) -> Texture2D:
	return load("res://addons/stockade/ui/icons/%s.svg" % _facts(tool)[0])


static func get_help(tool: StockadeOrder.Tool) -> String:
	return _facts(tool)[3]


## The input action that picks it, such as [code]stockade_wall[/code].
static func get_action(tool: StockadeOrder.Tool) -> StringName:
	return "stockade_%s" % _facts(tool)[0]


## Its label, its key as that is now, and its help.
static func get_tooltip(tool: StockadeOrder.Tool) -> String:
	var key := StockadeActions.key_name(get_action(tool))
	return "%s%s\n%s" % [get_label(tool), " (%s)" % key if key else "", get_help(tool)]


## Whether it is among [param withheld], or does the work of one that is.
static func is_withheld(tool: StockadeOrder.Tool, withheld: Array[StockadeOrder.Tool]) -> bool:
	var parts: Array = PARTS.get(tool, [])
	return tool in withheld or parts.any(withheld.has)


static func _facts(tool: StockadeOrder.Tool) -> Array:
	return (
		BUILDING[tool] if tool in BUILDING else PLANNING[tool] if tool in PLANNING else HANDS[tool]
	)
