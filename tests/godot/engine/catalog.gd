extends "../case.gd"
## What a game's own catalog gives its scripts: kinds, roles, staff and objects.

const DESK = Vector3i(7, 0, 5)
const LATER_KINDS = """
add_to = ["walls"]

[walls.glass]
label = "Glass"
color = "#a8dcec"

[agents.janitor]
label = "Janitor"
color = "#808080"
role = "staff"
hired = true
"""

var world = StockadeWorld.new()


func kinds(tool):
	var by_name = {}
	for kind in world.get_kinds(tool):
		by_name[kind.name] = kind
	return by_name


func set_data(cell, data):
	var order = StockadeOrder.make(StockadeOrder.TOOL_SET_DATA, cell, cell)
	order.data = data
	return world.submit(order) and world.step(0)


func test_kinds_have_their_price_and_data():
	open_clinic(world)
	var furniture = kinds(StockadeOrder.TOOL_FURNISH)
	equal([furniture.desk.price, furniture.desk.data], [200, {}])
	equal([furniture.chart.price, furniture.chart.data], [0, {"letters": 28}])
	equal(kinds(StockadeOrder.TOOL_HIRE).doctor.price, 900)
	equal(kinds(StockadeOrder.TOOL_DEMOLISH).all.price, 0)


func test_any_kind_of_staff_is_hired_and_laid_off_and_patients_pay():
	open_clinic(world)
	check(not world.has_prison())
	check(world.hire("doctor", 2) and world.lay_off("doctor") and world.step(0))
	equal(["doctor", "nurse", "guard"].map(world.get_headcount), [2, 2, 0])
	check(not world.hire("patient"))
	contains(world.get_error_message(), "its kinds are nurse, doctor")
	world.step(1500)
	check(world.get_balance() >= 58, "the fees")
	var nurse = world.get_person(world.get_people(StockadePerson.KIND_PLAIN)[0])
	equal([nurse.kind_name, nurse.activity], ["nurse", StockadePerson.ACTIVITY_OTHER])
	equal([nurse.needs.keys(), Array(nurse.need_labels)], [["energy"], ["Energy"]])
	check(nurse.activity_name in ["receiving", "dispensing", "napping"], nurse.activity_name)


func test_a_catalogs_own_role_has_a_number_for_paths_and_walkers():
	open_clinic(world)
	var patient = world.get_role("patient")
	equal([world.get_role("inmate"), patient], [StockadeWorld.ROLE_INMATE, 6])
	var outside = Vector3i(0, 0, 20)
	check(world.can_reach(outside, Vector3i(7, 0, 9), patient), "reception")
	check(not world.can_reach(outside, Vector3i(37, 0, 9), patient), "the staff room")
	equal(world.get_walker(world.spawn_walker(outside, patient)).role, patient)
	equal(world.spawn_walker(outside, patient + 1), 0)
	equal(world.get_role("ghost"), 0)
	contains(world.get_error_message(), 'no role "ghost"')


func test_an_object_keeps_its_id_and_data_through_moving_undo_and_saving():
	open_clinic(world)
	var data = {"owner": "Ada", "uses": 3, "wear": 0.5, "log": [true, null, {"at": [1, 2]}]}
	var typed: Dictionary[StringName, Array] = {&"tags": Array([1, 2], TYPE_INT, &"", null)}
	check(set_data(DESK, typed))
	equal(world.get_object_at(DESK).data, {"tags": [1, 2]})
	check(set_data(DESK, data))
	var desk = world.get_object_at(DESK)
	equal([desk.kind, desk.cell, desk.id], ["desk", DESK, world.get_tile(DESK).object])
	var there = DESK + Vector3i(2, 0, 1)
	world.submit(StockadeOrder.make(StockadeOrder.TOOL_MOVE, DESK, there))
	world.submit_json('{"tool":"demolish","from":[9,6],"kind":"all"}\n{"tool":"undo"}')
	check(world.load_bytes(world.to_bytes()))
	equal([world.get_object_at(there).id, world.get_object_at(there).data], [desk.id, data])
	for cell in [DESK, Vector3i(-1, 0, 0), Vector3i(0, 9, 0)]:
		equal(world.get_object_at(cell), null)
	check(set_data(there, {}))
	equal(world.get_object_at(there).data, {})


func test_objects_are_listed_with_their_stock():
	open_clinic(world)
	equal(["", "armchair", "bed"].map(func(kind): return world.get_objects(kind).size()), [6, 2, 0])
	check(world.get_objects("cabinet")[0].stock.is_empty())
	world.set_intake_open(false)
	world.step(600)
	var stock = world.get_objects("cabinet")[0].stock
	equal([stock.keys(), stock.values()], [["pills"], [6]])


func test_data_that_cannot_be_saved_is_refused_with_its_cause():
	open_clinic(world)
	var endless = {}
	endless.again = endless
	var faults = {
		"needs `data`": null,
		"a dictionary, not 3": 3,
		"only strings as keys": {1: 2},
		"only finite numbers": {"wear": INF},
		"arrays and dictionaries, not (1.0, 1.0)": {"at": [Vector2.ONE]},
		"more than 32 deep": endless,
		"at most 64 KB": {"log": "x".repeat(70000)},
	}
	var before = world.state_hash()
	for fault in faults:
		check(not set_data(DESK, faults[fault]))
		contains(world.get_error_message(), fault)
	endless.clear()
	equal(world.state_hash(), before)


func test_a_saved_world_gains_the_kinds_of_a_later_catalog():
	world.create_demo(5)
	var generation = world.get_generation()
	check(world.upgrade_catalog())
	check(not world.upgrade_catalog("user://missing.toml"))
	contains(world.get_error_message(), "missing.toml")
	equal(world.get_generation(), generation, "nothing was added")
	check(world.upgrade_catalog(write("user://later.toml", LATER_KINDS)), "the upgrade")
	check(world.get_generation() != generation, "views start afresh")
	equal(kinds(StockadeOrder.TOOL_WALL).keys(), ["wall", "fence", "glass"])
	check(world.hire("janitor") and world.step(900))
	equal([world.get_headcount("janitor"), world.get_census().meals_served], [1, 5])
