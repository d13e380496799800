extends "../case.gd"
## The prison as a game's script sees it.

var world = StockadeWorld.new()


func test_a_demo_runs_to_the_same_hash_and_census_as_on_the_command_line():
	var file = ProjectSettings.globalize_path("user://demo.stockade")
	stockade(["demo", "--people", "120", "--seed", "both", "-o", file])
	var expected = stockade(["run", file, "--ticks", "900"])
	check(world.create_demo(120, "both") and world.step(900))
	equal(world.state_hash(), expected.hash)
	var census = world.get_census()
	for key in expected.census:
		equal(census.get(key), int(expected.census[key]), key)
	equal([census.meals_served, census.beds, world.get_time_text()], [120, 120, "Day 1, 09:00"])


func test_a_person_has_a_name_needs_and_a_route_and_is_null_once_gone():
	world.create_demo(30)
	world.step(45)
	var inmates = world.get_people(StockadePerson.KIND_INMATE)
	var person = world.get_person(inmates[29])
	equal([inmates.size(), person.doing, person.needs.size()], [30, "Going to eat", 10])
	check(" " in person.name and person.has_bed, person.name)
	equal(world.get_tile(Vector3i(person.route[-1])).furniture, "table")
	var drawing = StockadeDrawing.of(world)
	drawing.compose_people(person.cell.y, Rect2i(0, 0, 1024, 1024), false)
	var point = Vector2(person.position.x, person.position.z)
	var thing = drawing.pick(person.cell.y, point, Vector2.ZERO, 0.0, world.get_tick_fraction())
	equal([thing.number, world.get_card(thing.kind, thing.number).name], [person.id, person.name])

	var guard = world.get_people(StockadePerson.KIND_GUARD)[-1]
	world.lay_off_guards()
	world.step(400)
	world.hire_guards()
	world.step(1)
	for id in [guard, 0, -1]:
		equal(world.get_person(id), null)


func test_bad_orders_and_sizes_are_refused_with_their_cause():
	check(not world.create_demo(0))
	contains(world.get_error_message(), "1 to 100800 inmates")
	equal([world.get_census(), world.get_alerts().size(), world.hire_guards()], [null, 0, false])
	world.create_demo(5)
	var before = world.state_hash()
	var faults = {
		"`hour` from 0 to 23": world.schedule.bind(24, "eat"),
		"its kinds are sleep, eat": world.schedule.bind(3, "nap"),
		"`count` from 1 to 24": world.schedule.bind(3, "eat", 25),
		"`count` from 1 to 1000000": world.hire_guards.bind(-2),
	}
	for fault in faults:
		check(not faults[fault].call())
		contains(world.get_error_message(), fault)
	world.step(0)
	equal(world.state_hash(), before)


func test_the_central_demo_is_that_of_the_command_line():
	var file = ProjectSettings.globalize_path("user://central.stockade")
	stockade(["demo", "--people", "60", "--seed", "both", "--layout", "central", "-o", file])
	check(world.create_demo(60, "both", "central") and world.step(100) and world.has_prison())
	equal(world.state_hash(), stockade(["run", file, "--ticks", "100"]).hash)
	var people = Array(world.get_people()).map(world.get_person)
	check(people.any(func(person): return person.carried == "tray"), "someone with a tray")
	check(not world.create_demo(60, "", "round"))
	contains(world.get_error_message(), '"blocks" or "central"')
