extends Node
## The hospital's rules. All that they keep is in the world, so its save is the game's.

const STAFF: Array[String] = ["nurse", "nurse", "doctor", "doctor", "doctor", "janitor"]
## Each illness, and the activity that cures it.
const CURES: Dictionary[String, String] = {
	"Hiccups": "dosing",
	"Purple tongue": "dosing",
	"Swallowed key": "scanning",
	"Gloom": "recovering"
}
const CURED_TO_WIN := 600
const LOST_TO_LOSE := 30
const ROAD := Vector3i(22, 0, 39)
const WORN := 4

@export var world_node: StockadeWorldNode

@onready var _world := world_node.world


func _ready() -> void:
	world_node.world_replaced.connect(_open)
	world_node.order_applied.connect(_pay_for)
	world_node.decision_needed.connect(_diagnose)
	world_node.activity_ended.connect(_on_activity_ended)
	world_node.activity_failed.connect(_on_activity_failed)
	world_node.hour_struck.connect(_on_hour_struck)


## Takes on one more of a kind of staff, if there is the money.
func hire(kind: StockadeKind) -> void:
	if _world.get_balance() >= kind.price and _world.spawn_person(kind.name, ROAD) != 0:
		_world.add_money(-kind.price)


# A world that was loaded has its data already.
func _open() -> void:
	if _world.get_data().is_empty():
		_world.set_data({"cured": 0, "lost": 0, "outcome": ""})
		_world.add_money(3000)
		_world.set_intake_open(true, true)  # The second keeps it out of the undo history.
		for kind in STAFF:
			_world.spawn_person(kind, ROAD)


func _pay_for(plan: StockadePlan) -> void:
	_world.add_money(-plan.get_price())


# Chance comes from the patient's id, so that every run of one game is the same.
func _diagnose(patient: int, _activity: String, _couch: int) -> void:
	var illness: String = CURES.keys()[rand_from_seed(patient)[0] % CURES.size()]
	_world.set_person_data(patient, {"illness": illness})
	_world.give_task(patient, CURES[illness])


func _on_activity_ended(_person: int, activity: String, _object: int) -> void:
	if activity in CURES.values():
		_count("cured")


func _on_activity_failed(_person: int, activity: String, _object: int) -> void:
	if activity != "repairing":
		_count("lost")


func _count(what: String) -> void:
	var score := _world.get_data()
	score[what] += 1
	if score.outcome == "" and (score.cured == CURED_TO_WIN or score.lost == LOST_TO_LOSE):
		score.outcome = "won" if score.cured == CURED_TO_WIN else "lost"
	_world.set_data(score)


# Each hour staff are paid and machines seen to, and each day more patients hear of the place.
func _on_hour_struck(_hour: int) -> void:
	for kind in _world.get_kinds(StockadeOrder.TOOL_HIRE):
		var wage: int = kind.data.wage
		_world.add_money(-wage * _world.get_headcount(kind.name))
	for machine in _world.get_objects("scanner"):
		if machine.stock.get("condition", 0) <= WORN:
			var janitor := _world.find_free_person("janitor", machine.cell)
			if janitor != 0:
				_world.give_task(janitor, "repairing", machine.id)
	for extra in 2 * _world.get_day() - 1:
		_world.spawn_person("patient", ROAD)
