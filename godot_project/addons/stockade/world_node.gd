class_name StockadeWorldNode
extends Node
## Runs a [StockadeWorld]: each frame it applies the submitted orders, then the ticks that are due.
##
## The addon's other nodes read the world through this one. To start afresh or load a save, call
## [method StockadeWorld.create] or [method StockadeWorld.load_file] on [member world].

## An order has been applied. [param plan] says what it did to each tile.
signal order_applied(plan: StockadePlan)
## Some room may have appeared, gone or changed.
signal rooms_changed
## One or more ticks have run. [param tick] is the world's tick now.
signal ticked(tick: int)
## A walker has reached its goal.
signal walker_arrived(walker: int)
## A walker has no way to its goal. It sets out by itself once one opens.
signal walker_stranded(walker: int)
## The world has been made or loaded, so whatever was read from the old one is stale.
signal world_replaced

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

var _generation := 0
var _rooms_revision := 0


func _init() -> void:
	# A frame runs orders and ticks, then the camera, then the preview, then drawing.
	process_priority = -30
	# From this first call on, the world keeps what each order did until it is collected.
	world.apply_submitted()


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
		ticked.emit(world.get_tick())
	for walker in world.take_arrivals():
		walker_arrived.emit(walker)
	for walker in world.take_strandings():
		walker_stranded.emit(walker)


## Whether a world has been made or loaded.
func has_world() -> bool:
	return world.get_generation() != 0


## Applies the submitted orders and emits what is due, without waiting for the next frame.
func flush() -> void:
	if world.get_generation() != _generation:
		_generation = world.get_generation()
		_rooms_revision = 0
		if record:
			world.start_recording()
		world_replaced.emit()
	var started := Time.get_ticks_usec()
	var plans := world.apply_submitted()
	if not plans.is_empty():
		note_time(&"orders", started)
	for plan in plans:
		order_applied.emit(plan)
	if world.get_rooms_revision() != _rooms_revision:
		_rooms_revision = world.get_rooms_revision()
		rooms_changed.emit()


## Enters in [member timings] some work that began at [param started_usec].
func note_time(work: StringName, started_usec: int) -> void:
	timings[work] = Time.get_ticks_usec() - started_usec


func _create() -> bool:
	if not wild:
		return world.create(size, levels, world_seed, catalog_path)
	var land := StockadeWildLand.new()
	land.size = size
	land.levels = levels
	land.world_seed = world_seed
	land.catalog_path = catalog_path
	return world.adopt(land.start())
