extends Node3D
## A builder with its own catalog and looks, which keeps the world inside a save of its own.

const SAVE := "user://hospital.save"
## For each tool, the price of each kind.
const PRICES: Dictionary[StockadeOrder.Tool, Dictionary] = {
	StockadeOrder.TOOL_WALL: {"plaster": 10, "glass": 40},
	StockadeOrder.TOOL_DOOR: {"swing": 100},
}

var funds := 10000

@onready var _world := ($World as StockadeWorldNode).world


func _ready() -> void:
	_world.submit_json(FileAccess.get_file_as_string("res://first_ward.jsonl"))
	var builder: StockadeBuildController = $Builder
	builder.remarker = func(plan: StockadePlan) -> String: return "$%d" % cost_of(plan)
	builder.objector = func(plan: StockadePlan) -> String:
		return "You have only $%d" % funds if cost_of(plan) > funds else ""


## What is demolished, replaced or undone is refunded.
func cost_of(plan: StockadePlan) -> int:
	var cost := 0
	for tool in PRICES:
		var added := plan.get_added(tool)
		var removed := plan.get_removed(tool)
		for kind: String in PRICES[tool]:
			cost += PRICES[tool][kind] * (added.get(kind, 0) - removed.get(kind, 0))
	return cost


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
	funds -= cost_of(plan)
