extends Node3D
## A builder with its own catalog and looks, which keeps the world inside a save of its own.

const SAVE := "user://hospital.save"

var funds := 10000

@onready var _world := ($World as StockadeWorldNode).world


func _ready() -> void:
	_world.submit_json(FileAccess.get_file_as_string("res://first_ward.jsonl"))


func save_game() -> void:
	var file := FileAccess.open(SAVE, FileAccess.WRITE)
	file.store_var({"funds": funds, "world": _world.to_bytes()})


func load_game() -> void:
	var saved: Dictionary = FileAccess.open(SAVE, FileAccess.READ).get_var()
	if _world.load_bytes(saved.world as PackedByteArray):
		funds = saved.funds
	else:
		push_error(_world.get_error_message())


func _on_world_order_applied(plan: StockadePlan) -> void:
	funds -= 10 * plan.get_change_count()
