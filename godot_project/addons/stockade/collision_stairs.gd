@tool
extends Node3D
## Carries characters up and down the stairs of a [StockadeCollision]. A flight rises a whole level
## within one tile, which no [CharacterBody3D] would climb by itself.

signal taken(body: CharacterBody3D, level: int)

const MIDDLE := Vector3(0.5, 0.0, 0.5)
## A character must go this far from the middle of the stairs before they carry it again.
const CLEAR := 0.8


class Ride:
	var body: CharacterBody3D
	var from: Vector3
	var to: Vector3
	var level: int
	var share := 0.0


var world: StockadeWorld
var seconds := 1.0

var _rides: Dictionary[int, Ride] = {}


func _init() -> void:
	# After the character's own move, which a ride overrules.
	process_physics_priority = 100


func _physics_process(delta: float) -> void:
	for id: int in _rides.keys():
		var ride := _rides[id]
		if not is_instance_valid(ride.body) or not ride.body.is_inside_tree():
			_rides.erase(id)
		elif ride.share < 1.0:
			ride.share = minf(ride.share + delta / maxf(seconds, delta), 1.0)
			ride.body.global_position = to_global(ride.from.lerp(ride.to, ride.share))
			ride.body.velocity = Vector3.ZERO
			if ride.share == 1.0:
				taken.emit(ride.body, ride.level)
		elif to_local(ride.body.global_position).distance_to(ride.to) > CLEAR:
			_rides.erase(id)


## The north-west corner of a cell's base, in metres.
static func base_of(cell: Vector3i) -> Vector3:
	return Vector3(cell.x, cell.y * StockadeDrawing.get_level_height(), cell.z)


## What notices a character at one end of a flight, placed on the map.
func make_sensor(cell: Vector3i, mask: int) -> Area3D:
	var box := BoxShape3D.new()
	box.size = Vector3(0.3, 0.8, 0.3)
	var shape := CollisionShape3D.new()
	shape.shape = box
	var sensor := Area3D.new()
	sensor.collision_layer = 0
	sensor.collision_mask = mask
	sensor.position = base_of(cell) + MIDDLE + Vector3.UP * 0.6
	sensor.add_child(shape)
	sensor.body_entered.connect(_on_body_entered.bind(cell))
	return sensor


func _on_body_entered(body: Node3D, cell: Vector3i) -> void:
	var tile := world.get_tile(cell)
	if body is not CharacterBody3D or _rides.has(body.get_instance_id()) or tile == null:
		return
	var ride := Ride.new()
	ride.body = body
	ride.from = to_local(body.global_position)
	var middle := base_of(cell) + MIDDLE
	# Where one flight ends and the next begins, the way down is from the north, as it is drawn.
	var is_from_north := middle.z - ride.from.z > absf(middle.x - ride.from.x)
	var rise := 1 if tile.stairs_up and not (tile.stairs_down and is_from_north) else -1
	ride.level = cell.y + rise
	ride.to = Vector3(middle.x, ride.from.y + rise * StockadeDrawing.get_level_height(), middle.z)
	_rides[body.get_instance_id()] = ride
