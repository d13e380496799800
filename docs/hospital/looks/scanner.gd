extends Node3D
## Shows a scanner's condition above it, in words that turn red as it wears.

var _world: StockadeWorld
var _id := 0


func _stand_for(world: StockadeWorld, id: int, _cell: Vector3i) -> void:
	_world = world
	_id = id


func _process(_delta: float) -> void:
	var machine := _world.get_object(_id) if _world != null else null
	var condition: int = machine.stock.get("condition", 0) if machine != null else 0
	($Gauge as Label3D).text = "Broken" if condition == 0 else "%d of 8" % condition
	($Gauge as Label3D).modulate = Color.RED.lerp(Color.GREEN, condition / 8.0)
