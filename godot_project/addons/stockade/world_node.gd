class_name StockadeWorldNode
extends Node
## Runs a [StockadeWorld]: each frame it applies the submitted orders, then the ticks that are due.
##
## Signals come order by order and tick by tick, so a handler sees the world as it was then, and
## what it orders is done before the next tick, at any frame rate.
##
## The addon's other nodes read the world through this one. To start afresh or load a save, call
## [method StockadeWorld.create] or [method StockadeWorld.load_file] on [member world].

# The world emits these.
@warning_ignore_start("unused_signal")
## An order has been applied, and no later one yet. [param plan] says what it did to each tile.
signal order_applied(plan: StockadePlan)
## Some room may have appeared, gone or changed.
signal rooms_changed
## A tick has run, and all its other signals have come. [param tick] is the world's tick now.
signal ticked(tick: int)
## A walker has reached its goal.
signal walker_arrived(walker: int)
## A walker has no way to its goal. It sets out by itself once one opens.
signal walker_stranded(walker: int)
## Someone has come into the world.
signal person_added(person: int)
## Someone has gone from it, so [method StockadeWorld.get_person] no longer finds them.
signal person_removed(person: int)
## Someone has reached the place that they were sent to, or that of their task.
signal person_arrived(person: int)
## They cannot get there for now, and keep trying. Their [member StockadePerson.trouble] says why.
signal person_stuck(person: int)
## Someone has begun an activity. [param object] is the id of the furniture that it is at, or 0.
signal activity_began(person: int, activity: String, object: int)
## They have seen it through, and paid any fee.
signal activity_ended(person: int, activity: String, object: int)
## They have given up waiting for it. [param object] is 0.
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
@warning_ignore_restore("unused_signal")

## Whether to make a world from the settings below on entering the scene.
@export var create_on_ready := true
## Tiles from west to east and from north to south, each 8 to 1024.
@export var size := Vector2i(64, 64)
## How many levels the map has.
@export_range(1, 8) var levels := 4
## Whether the land is wild, with lakes, villages and wildlife, rather than an empty grid.
@export var wild := false
## Any text. The same seed and orders give the same world.
@export var world_seed := ""
## A game's own kinds. Add [code]*.toml[/code] to the export preset's include filter.
@export_file_path("*.toml") var catalog_path := ""
## Whether to record each world from its start, for [method StockadeWorld.save_replay].
@export var record := false
## The time that ticks may take in one frame. Beyond it the world slows down.
@export_range(1.0, 100.0, 0.5, "suffix:ms") var tick_budget := 8.0

## The world. It is the same object for as long as the node lives.
var world := StockadeWorld.new()
## How long the latest piece of each kind of work took, in microseconds.
var timings: Dictionary[StringName, int] = {}


func _init() -> void:
	# A frame runs orders and ticks, then the camera, then the preview, then drawing.
	process_priority = -30
	world.report_to(self)
	world_replaced.connect(_on_world_replaced)


func _ready() -> void:
	if create_on_ready and not _create():
		push_error("StockadeWorldNode: " + world.get_error_message())


func _process(delta: float) -> void:
	flush()
	if not has_world():
		return
	var started := Time.get_ticks_usec()
	if world.advance(delta, tick_budget) > 0:
		note_time(&"ticks", started)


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


func _create() -> bool:
	if not wild:
		return world.create(size, levels, world_seed, catalog_path)
	var land := StockadeWildLand.new()
	land.size = size
	land.levels = levels
	land.world_seed = world_seed
	land.catalog_path = catalog_path
	return world.adopt(land.start())
