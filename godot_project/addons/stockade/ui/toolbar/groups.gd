extends RefCounted
## What the toolbar offers in each of its groups, of the controller's tools and its world's kinds.

const Entry := preload("entry.gd")
const BLUEPRINT_ENDING := ".txt"
## Each group's tools. The first gives it its icon.
const TOOLS: Dictionary[String, Array] = {
	"Build":
	[
		StockadeOrder.TOOL_BUILDING,
		StockadeOrder.TOOL_FLOOR,
		StockadeOrder.TOOL_WALL,
		StockadeOrder.TOOL_DOOR,
		StockadeOrder.TOOL_STAIRS
	],
	"Rooms":
	[
		StockadeOrder.TOOL_ROOM,
		StockadeOrder.TOOL_PAINT,
		StockadeOrder.TOOL_FILL,
		StockadeOrder.TOOL_ERASE
	],
	"Objects": [StockadeOrder.TOOL_FURNISH, StockadeOrder.TOOL_MOVE],
	"Blueprints": [StockadeOrder.TOOL_STAMP, StockadeOrder.TOOL_COPY],
	"Staff": [StockadeOrder.TOOL_HIRE],
	"Land":
	[
		StockadeOrder.TOOL_TREE,
		StockadeOrder.TOOL_FLOWERS,
		StockadeOrder.TOOL_VILLAGER,
		StockadeOrder.TOOL_TOUCH
	],
	"Plans": [StockadeOrder.TOOL_SKETCH, StockadeOrder.TOOL_HURRY, StockadeOrder.TOOL_CANCEL],
	"Demolish": [StockadeOrder.TOOL_DEMOLISH],
}
## The tools that have an entry for each kind, with the caption of those.
const SECTIONS: Dictionary[StockadeOrder.Tool, String] = {
	StockadeOrder.TOOL_FLOOR: "Floors",
	StockadeOrder.TOOL_WALL: "Walls",
	StockadeOrder.TOOL_DOOR: "Doors",
	StockadeOrder.TOOL_FURNISH: "Objects",
	StockadeOrder.TOOL_HIRE: "Staff",
	StockadeOrder.TOOL_TREE: "Trees",
	StockadeOrder.TOOL_FLOWERS: "Flowers",
}
## Those that have one entry.
const SINGLES: Array[StockadeOrder.Tool] = [
	StockadeOrder.TOOL_BUILDING, StockadeOrder.TOOL_STAIRS, StockadeOrder.TOOL_VILLAGER
]
## These share the entries for rooms.
const ROOM_MAKERS: Array[StockadeOrder.Tool] = [
	StockadeOrder.TOOL_ROOM, StockadeOrder.TOOL_PAINT, StockadeOrder.TOOL_FILL
]

## The kind of room whose objects come first, or a blank.
var room := ""
var blueprint_folders := PackedStringArray()

var _controller: StockadeBuildController
var _world: StockadeWorld
## Read when first wanted, and null until then.
var _blueprints: Variant


func _init(controller: StockadeBuildController) -> void:
	_controller = controller
	_world = controller.view.world_node.world


## The group that has a tool, or a blank.
static func find(tool: StockadeOrder.Tool) -> String:
	for group in TOOLS:
		if tool in TOOLS[group]:
			return group
	return ""


## Whether a tool's kinds are entries, rather than plain buttons.
static func has_entries(tool: StockadeOrder.Tool) -> bool:
	return tool in SECTIONS or tool in ROOM_MAKERS


## Those of a group's tools that are on offer.
func get_tools(group: String) -> Array[StockadeOrder.Tool]:
	var offered := _controller.get_tools()
	var hire := StockadeOrder.TOOL_HIRE
	if hire not in _controller.withheld_tools and not _world.get_kinds(hire).is_empty():
		offered.append(hire)
	var tools: Array[StockadeOrder.Tool] = []
	tools.assign((TOOLS.get(group, []) as Array).filter(offered.has))
	return tools


## Those that no entry stands for, and so need a button.
func get_plain_tools(group: String) -> Array[StockadeOrder.Tool]:
	return get_tools(group).filter(
		func(tool: StockadeOrder.Tool) -> bool:
			return not (tool in SECTIONS or tool in SINGLES or tool == StockadeOrder.TOOL_DEMOLISH)
	)


func get_entries(group: String) -> Array[Entry]:
	var entries: Array[Entry] = []
	for tool in get_tools(group):
		if tool in SINGLES:
			entries.append(Entry.new(tool, ""))
		elif tool == StockadeOrder.TOOL_STAMP:
			entries.append_array(_get_blueprints())
		elif tool in SECTIONS or (tool in ROOM_MAKERS and entries.is_empty()):
			for kind in _world.get_kinds(tool):
				entries.append(Entry.new(tool, SECTIONS.get(tool, "Rooms") as String, kind))
	return _put_the_rooms_first(_by_section(entries)) if group == "Objects" else entries


## The entries of every group that have all of some words. Those whose label has them come first.
func search(text: String) -> Array[Entry]:
	var words := Array(text.split(" ", false))
	var named: Array[Entry] = []
	var others: Array[Entry] = []
	for group in TOOLS:
		for entry in get_entries(group):
			entry.section = SECTIONS.get(entry.tool, group)
			var all_said := "%s %s %s" % [entry.label, entry.section, entry.note]
			if words.all(func(word: String) -> bool: return entry.label.containsn(word)):
				named.append(entry)
			elif words.all(func(word: String) -> bool: return all_said.containsn(word)):
				others.append(entry)
	return named + others


## Has the folders read again.
func forget_blueprints() -> void:
	_blueprints = null


# Sections keep the order in which the catalog first names them.
static func _by_section(entries: Array[Entry]) -> Array[Entry]:
	var sections: Dictionary[String, Array] = {}
	for entry in entries:
		(sections.get_or_add(entry.section, []) as Array).append(entry)
	var sorted: Array[Entry] = []
	for section in sections:
		sorted.append_array(sections[section])
	return sorted


func _put_the_rooms_first(objects: Array[Entry]) -> Array[Entry]:
	var needed := _world.get_room_furniture(room)
	var first: Array[Entry] = objects.filter(func(one: Entry) -> bool: return one.kind in needed)
	for kind in _world.get_kinds(StockadeOrder.TOOL_PAINT):
		for entry: Entry in first if kind.name == room else []:
			entry.section = "%s needs" % kind.label
			objects.erase(entry)
	return first + objects


# One that does not suit this world is left out.
func _get_blueprints() -> Array[Entry]:
	if _blueprints == null:
		_blueprints = []
		for folder in blueprint_folders:
			for file: String in list_blueprints(folder):
				var entry := Entry.new(StockadeOrder.TOOL_STAMP, "")
				entry.blueprint = _world.load_blueprint(folder.path_join(file))
				entry.label = get_blueprint_title(folder.path_join(file))
				if entry.blueprint != null:
					entry.note = "%d × %d" % [entry.blueprint.size.x, entry.blueprint.size.z]
					(_blueprints as Array).append([entry, folder.begins_with("res://")])
	var entries: Array[Entry] = []
	for found: Array in _blueprints:
		entries.append(found[0])
		entries[-1].section = "Built in" if found[1] else "Yours"
	return entries


## The names of the blueprints' files in a folder, which need not exist.
static func list_blueprints(folder: String) -> Array:
	var files := (
		Array(DirAccess.get_files_at(folder)) if DirAccess.dir_exists_absolute(folder) else []
	)
	return files.filter(
		func(file: String) -> bool: return file.to_lower().ends_with(BLUEPRINT_ENDING)
	)


## A player's is called as they named it. One of the game's own is in snake case.
static func get_blueprint_title(path: String) -> String:
	var title := path.get_file().get_basename()
	if not path.begins_with("res://"):
		return title
	return title.left(1).to_upper() + title.substr(1).replace("_", " ")
