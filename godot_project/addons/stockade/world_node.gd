@tool
@icon("res://addons/stockade/icons/world_node.svg")
class_name StockadeWorldNode
extends Node
## Runs a [StockadeWorld]: each frame it applies the submitted orders, then the ticks that are due.
##
## Signals come order by order and tick by tick, so a handler sees the world as it was then, and
## what it orders is done before the next tick, at any frame rate.
##
## The addon's other nodes read the world through this one. To start afresh or load a save, call
## [method new_world], or [method StockadeWorld.load_file] on [member world]. In the editor it shows
## its starting level, and never ticks.

# The world emits these.
@warning_ignore_start("unused_signal")
## An order has been applied, and no later one yet. [param plan] says what it did to each tile.
signal order_applied(plan: StockadePlan)
## Some room may have appeared, gone or changed.
signal rooms_changed
## A tick has run, and all its other signals have come. [param tick] is the world's tick now.
signal ticked(tick: int)
## The clock has come to an hour, from 0 to 23.
signal hour_struck(hour: int)
## A walker has reached its goal.
signal walker_arrived(walker: int)
## A walker has no way to its goal. It sets out by itself once one opens.
signal walker_stranded(walker: int)
## Someone has come into the world.
signal person_added(person: int)
## Someone has gone from it, so [method StockadeWorld.get_person] no longer finds them.
## [param kind] and [param data] are what they had.
signal person_removed(person: int, kind: String, data: Dictionary)
## Someone has reached the place that they were sent to, or that of their task.
signal person_arrived(person: int)
## They cannot get there for now, and keep trying. Their [member StockadePerson.trouble] says why.
signal person_stuck(person: int)
## Someone has begun an activity. [param object] is the id of the furniture that it is at, or 0.
signal activity_began(person: int, activity: String, object: int)
## They have seen it through, and paid any fee.
signal activity_ended(person: int, activity: String, object: int)
## They have given it up. [param object] is the one that their task named, or 0.
signal activity_failed(person: int, activity: String, object: int)
## They have done an activity that [code]asks[/code]. Answer with [method StockadeWorld.give_task],
## or they go on as the catalog says.
signal decision_needed(person: int, activity: String, object: int)
## Furniture has been built, or put back by undo.
signal object_added(object: StockadeObject)
## Furniture has been moved or turned.
signal object_moved(object: StockadeObject)
## Furniture has been taken away. [param object] is as it was last.
signal object_removed(object: StockadeObject)
## An event has been entered in the world's log.
signal event_logged(event: StockadeEvent)
## The world has been made or loaded, so whatever was read from the old one is stale.
signal world_replaced
## In the editor, the world has been made again for a changed setting, or that has failed.
signal refreshed
@warning_ignore_restore("unused_signal")

## Whether to make a world from the settings below on entering the scene.
@export var create_on_ready := true
## Tiles from west to east and from north to south, each 8 to 1024.
@export var size := Vector2i(64, 64):
	set(value):
		size = value
		queue_refresh()
## How many levels the map has.
@export_range(1, 8) var levels := 4:
	set(value):
		levels = value
		queue_refresh()
## Whether the land is wild, with lakes, villages and wildlife, rather than an empty grid.
@export var wild := false:
	set(value):
		wild = value
		queue_refresh()
## Any text. The same seed and orders give the same world.
@export var world_seed := "":
	set(value):
		world_seed = value
		queue_refresh()
## A game's own kinds. Exports include the file by themselves.
@export_file_path("*.toml") var catalog_path := "":
	set(value):
		catalog_path = value
		queue_refresh()
## What is built before play begins. It is no order, and cannot be undone. To edit it, select this
## node and build in the 3D viewport.
@export var starting_level: StockadeLevel:
	set(value):
		if starting_level != null:
			starting_level.changed.disconnect(_on_level_changed)
		starting_level = value
		if starting_level != null:
			starting_level.changed.connect(_on_level_changed)
		_on_level_changed()
## Whether to record each world from its start, for [method StockadeWorld.save_replay].
@export var record := false
## The time that ticks may take in one frame. Beyond it the world slows down.
@export_range(1.0, 100.0, 0.5, "suffix:ms") var tick_budget := 8.0

## The world. It is the same object for as long as the node lives.
var world := StockadeWorld.new()
## How long the latest piece of each kind of work took, in microseconds.
var timings: Dictionary[StringName, int] = {}

var _fault := ""
var _is_stale := true


func _init() -> void:
	# A frame runs orders and ticks, then the camera, then the preview, then drawing.
	if not Engine.is_editor_hint():
		process_priority = -30
	world.report_to(self)
	world_replaced.connect(_on_world_replaced)


func _ready() -> void:
	if Engine.is_editor_hint():
		add_to_group(&"stockade_world_nodes")
		_refresh()
	elif create_on_ready and not new_world():
		push_error("StockadeWorldNode: " + _fault)


func _get_configuration_warnings() -> PackedStringArray:
	return [] if _fault.is_empty() else [_fault]


func _process(delta: float) -> void:
	if Engine.is_editor_hint():
		_refresh()
		return
	flush()
	if not has_world():
		return
	var started := Time.get_ticks_usec()
	if world.advance(delta, tick_budget) > 0:
		note_time(&"ticks", started)


## Replaces the world with one made from this node's settings and [member starting_level], as for a
## New Game button. If that level does not fit, the land is left bare and the result is false.
func new_world() -> bool:
	var is_made := _create() and (starting_level == null or world.build_level(starting_level))
	_fault = "" if is_made else world.get_error_message()
	return is_made


## Why the latest [method new_world] failed. Blank if it did not.
func get_fault() -> String:
	return _fault


## In the editor, has the world made again at the next frame. In a game it does nothing.
func queue_refresh() -> void:
	_is_stale = true


## Whether a world has been made or loaded.
func has_world() -> bool:
	return world.get_generation() != 0


## Applies the submitted orders and emits what is due, without waiting for the next frame.
func flush() -> void:
	var started := Time.get_ticks_usec()
	if world.flush():
		note_time(&"orders", started)


## Enters in [member timings] some work that began at [param started_usec].
func note_time(work: StringName, started_usec: int) -> void:
	timings[work] = Time.get_ticks_usec() - started_usec


func _on_world_replaced() -> void:
	if record:
		world.start_recording()


func _refresh() -> void:
	if _is_stale:
		_is_stale = false
		new_world()
		flush()
		update_configuration_warnings()
		refreshed.emit()


func _on_level_changed() -> void:
	# After a drag in the viewport, the world already is what its level says.
	if Engine.is_editor_hint() and not _is_stale:
		var text := "" if starting_level == null else starting_level.text
		_is_stale = not _fault.is_empty() or text != world.capture_level().text


func _create() -> bool:
	if not wild:
		return world.create(size, levels, world_seed, catalog_path)
	var land := StockadeWildLand.new()
	land.size = size
	land.levels = levels
	land.world_seed = world_seed
	land.catalog_path = catalog_path
	return world.adopt(land.start())
