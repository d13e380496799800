@tool
@icon("res://addons/stockade/icons/collision.svg")
class_name StockadeCollision
extends Node3D
## Makes a world solid: its floors, walls and the furniture that blocks. Doorways are open, and
## stairs carry a [CharacterBody3D] that steps on them to their other end.
##
## Put it where the view is. A chunk's shapes are made again in the frame in which it changes.

## Stairs have brought a body to another level.
signal stairs_taken(body: CharacterBody3D, level: int)

const Stairs := preload("collision_stairs.gd")
const Warnings := preload("view/warnings.gd")

## The node that runs the world.
@export var world_node: StockadeWorldNode:
	set(value):
		world_node = value
		_made_for = []
		update_configuration_warnings()
## Whether land bears a body, and water stops it. Clear it if the game has ground of its own.
@export var with_land := true
## The physics layers that the shapes are in.
@export_flags_3d_physics var collision_layer := 1
## The layers of the characters whom stairs carry. With none, stairs are plain floor.
@export_flags_3d_physics var stairs_mask := 1
## How long a flight takes.
@export_range(0.0, 5.0, 0.1, "suffix:s") var stairs_seconds := 0.8

var _colliders: StockadeColliders
var _made_for := []
var _bodies: Dictionary[Vector3i, StaticBody3D] = {}
var _stairs := Stairs.new()


func _init() -> void:
	# Just after the world node has applied its orders, and before any character moves.
	process_priority = -29
	process_physics_priority = -29
	_stairs.taken.connect(stairs_taken.emit)
	add_child(_stairs, false, INTERNAL_MODE_FRONT)


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.if_unset(world_node, "World Node")


func _process(_delta: float) -> void:
	refresh()


func _physics_process(_delta: float) -> void:
	refresh()


## Brings the shapes up to date, without waiting for the next frame.
func refresh() -> void:
	if Engine.is_editor_hint():
		return
	var world := world_node.world if is_instance_valid(world_node) else null
	var generation := 0 if world == null else world.get_generation()
	var wanted := [generation, with_land, collision_layer, stairs_mask]
	if wanted != _made_for:
		_made_for = wanted
		_colliders = StockadeColliders.of(world, with_land)
		for corner: Vector3i in _bodies.keys():
			_remove(corner)
	_stairs.world = world
	_stairs.seconds = stairs_seconds
	for chunk: StockadeChunkCollider in [] if _colliders == null else _colliders.take_changes():
		_remove(chunk.corner)
		if not chunk.faces.is_empty():
			_add(chunk)


func _remove(corner: Vector3i) -> void:
	if _bodies.has(corner):
		remove_child(_bodies[corner])
		_bodies[corner].queue_free()
		_bodies.erase(corner)


func _add(chunk: StockadeChunkCollider) -> void:
	var solid := ConcavePolygonShape3D.new()
	solid.set_faces(chunk.faces)
	var shape := CollisionShape3D.new()
	shape.shape = solid
	var body := StaticBody3D.new()
	body.collision_layer = collision_layer
	body.position = Stairs.base_of(chunk.corner)
	body.add_child(shape)
	for cell in chunk.stairs:
		var sensor := _stairs.make_sensor(cell, stairs_mask)
		sensor.position -= body.position
		body.add_child(sensor)
	_bodies[chunk.corner] = body
	add_child(body, false, INTERNAL_MODE_BACK)
