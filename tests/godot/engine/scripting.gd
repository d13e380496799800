extends "../case.gd"
## A game's script: what it can ask of people, objects and tiles, and when it hears of things.

var node
var world


func set_up():
	node = StockadeWorldNode.new()
	node.create_on_ready = false
	add_child(node)
	node.set_process(false)
	world = node.world
	open_clinic(world)


## A walker that is sent back each time that it arrives. Returns its trips and the hash.
func shuttle(frames_a_second):
	world.create(Vector2i(16, 16))
	world.speed = 8
	var trips = [0]
	var send_on = func(walker):
		trips[0] += 1
		world.send_walker(walker, Vector3i(3 * (1 - trips[0] % 2), 0, 0))
	var stop = func(tick): world.paused = tick == 1000
	node.walker_arrived.connect(send_on)
	node.ticked.connect(stop)
	world.paused = false
	world.send_walker(world.spawn_walker(Vector3i.ZERO), Vector3i(3, 0, 0))
	while not world.paused:
		node._process(1.0 / frames_a_second)
	node.walker_arrived.disconnect(send_on)
	node.ticked.disconnect(stop)
	return [trips[0], world.get_tick(), world.state_hash()]


func test_a_walker_sent_on_from_its_signal_makes_as_many_trips_at_any_frame_rate():
	var expected = shuttle(144)
	equal(expected.slice(0, 2), [200, 1000])
	for rate in [60, 30, 5]:
		equal(shuttle(rate), expected, str(rate))


func test_each_order_is_told_before_the_next_is_applied_and_each_tick_before_the_next():
	var heard = []
	node.order_applied.connect(func(_plan): heard.append(world.get_objects("armchair").size()))
	node.object_added.connect(func(object): heard.append(object.cell.x))
	node.ticked.connect(func(tick): heard.append([tick, world.get_tick()]))
	for x in [20, 21]:
		world.submit_json('{"tool":"furnish","kind":"armchair","from":[%d,20]}' % x)
	world.step(2)
	equal(heard, [3, 20, 4, 21, [1, 1], [2, 2]])


func test_a_save_made_in_a_handler_loses_no_signal():
	world.create(Vector2i(16, 16))
	var heard = []
	var saves = []
	var note = func(what):
		heard.append(what)
		saves.append(world.to_bytes())
	node.walker_arrived.connect(note)
	node.ticked.connect(func(tick): note.call(-tick))
	for y in 3:
		world.send_walker(world.spawn_walker(Vector3i(0, 0, y)), Vector3i(1, 0, y))
	world.step(2)
	var all = heard.duplicate()
	equal(all, [-1, 1, 2, 3, -2])
	for at in all.size():
		heard.clear()
		world.load_bytes(saves[at])
		world.step(2 - world.get_tick())
		equal(heard, all.slice(at + 1))


func test_handlers_that_answer_themselves_hang_nothing():
	node.ticked.connect(func(_tick): world.step(3))
	node.order_applied.connect(func(_plan): world.set_intake_open(true))
	world.set_intake_open(true)
	world.step(5)
	equal(world.get_tick(), 20)


func test_an_object_is_heard_of_and_found_by_its_id_until_it_goes():
	var heard = []
	for what in ["added", "moved", "removed"]:
		node.connect(
			"object_" + what, func(one): heard.append([what, one.id, one.cell.x, one.data])
		)
	world.submit_json('{"tool":"furnish","kind":"desk","from":[20,20]}')
	world.step(0)
	var id = heard[0][1]
	check(world.set_object_data(id, {"wear": 3}))
	world.submit_json('{"tool":"move","from":[20,20],"to":[25,20]}')
	world.step(0)
	equal(world.get_object(id).cell, Vector3i(25, 0, 20))
	world.submit_json('{"tool":"demolish","from":[25,20]}')
	world.step(0)
	equal(world.get_object(id), null)
	world.submit_json('{"tool":"undo"}')
	world.step(0)
	var worn = {"wear": 3}
	equal(
		heard,
		[
			["added", id, 20, {}],
			["moved", id, 25, worn],
			["removed", id, 25, worn],
			["added", id, 25, worn]
		]
	)


func test_a_script_runs_a_person_and_all_of_it_is_saved_and_replayed():
	var heard = []
	node.person_arrived.connect(func(id): heard.append(world.get_person(id).cell))
	node.activity_ended.connect(func(id, what, at): heard.append([id, what, at]))
	world.set_intake_open(false)
	world.step(0)
	world.start_recording()
	var id = world.spawn_person("nurse", Vector3i(37, 0, 20))
	check(world.set_need(id, "energy", 70) and world.set_person_speed(id, 100))
	check(world.set_person_data(id, {"skill": 4}) and world.set_data({"day": "Monday"}))
	check(world.add_money(-30) and world.send_to_nearest(id, "armchair"))
	world.step(16)
	equal(heard, [Vector3i(38, 0, 5)])
	var chair = world.get_object_at(Vector3i(35, 0, 5)).id
	check(world.give_task(id, "napping", chair))
	world.step(100)
	equal(heard.slice(1), [Vector3i(35, 0, 5), [id, "napping", chair]])
	check(world.save_replay("user://script.replay"))
	var replayed = stockade(["replay", ProjectSettings.globalize_path("user://script.replay")])
	equal(replayed.hash, world.state_hash())
	world.load_bytes(world.to_bytes())
	var nurse = world.get_person(id)
	equal([nurse.speed, nurse.data, nurse.has_task], [100, {"skill": 4}, false])
	equal([world.get_data(), world.get_balance()], [{"day": "Monday"}, -30])
	check(id in world.get_people_of("nurse") and world.remove_person(id))
	equal(
		[world.send_person(id, Vector3i.ZERO), world.get_error_message()],
		[false, "There is no person %d" % id]
	)


func test_rooms_and_unpainted_spaces_give_their_cells_doors_and_objects():
	var room = world.get_room_at(Vector3i(16, 0, 8))
	equal([room.get_cells().size(), room.get_cells()[0]], [99, Vector3i(13, 0, 3)])
	equal(room.get_doors(), [Vector3i(17, 0, 14)])
	equal(room.get_objects().map(func(one): return one.kind), ["couch", "chart"])
	equal(
		world.get_spaces().map(func(one): return one.is_enclosed), [false, true, true, true, true]
	)
	equal(world.get_space_at(Vector3i.ZERO).get_doors().size(), 4)
	equal(world.get_space_at(Vector3i(2, 0, 2)), null)


func test_tiles_are_set_and_read_in_bulk():
	var area = Rect2i(10, 17, 3, 3)
	var ring = PackedByteArray([1, 1, 1, 1, 0, 2, 1, 1, 1])
	check(world.set_tiles(StockadeOrder.TOOL_WALL, area, ring))
	equal(world.get_tiles(StockadeOrder.TOOL_WALL, area), ring)
	equal(world.get_space_at(Vector3i(11, 0, 18)).tiles, 1)
	equal(world.find_path_toward(Vector3i(0, 0, 18), Vector3i(11, 0, 18))[-1], Vector3(9, 0, 18))
	check(world.set_cells(StockadeOrder.TOOL_DOOR, [Vector2i(10, 18)], "door"))
	check(Vector3i(10, 0, 18) in world.get_cells(StockadeOrder.TOOL_DOOR, "door"))
	check(world.can_reach(Vector3i(0, 0, 18), Vector3i(11, 0, 18)))


func test_a_setter_that_refuses_logs_why():
	var script = get_script().resource_path.get_base_dir().path_join("../refusals.gd")
	var project = ProjectSettings.globalize_path("res://")
	var output = []
	OS.execute(
		OS.get_executable_path(),
		["--headless", "--path", project, "--script", script],
		output,
		true
	)
	contains(output[0], "StockadeWorld.speed: the speed is one of")
	contains(output[0], "StockadeWorld.set_need: There is no person 9")
	contains(output[0], "StockadeWorld.set_tiles: `set_tiles`: 2 × 2 tiles need 4 numbers")


func test_skipping_runs_to_six_in_the_morning_unless_a_handler_stops_it():
	world.step(10)
	check(world.skip_to_morning() and world.is_skipping())
	while world.is_skipping():
		node._process(0.001)
	equal(world.get_time_text(), "Day 2, 06:00")
	node.hour_struck.connect(func(_hour): world.speed = 1)
	world.skip_to_morning()
	while world.is_skipping():
		node._process(0.001)
	equal(world.get_time_text(), "Day 2, 07:00")


func test_a_list_gives_its_rows_and_is_empty_once_its_world_is_replaced():
	var list = world.make_list(StockadeList.SUBJECT_STAFF)
	list.sort_by(1, true)
	check(list.refresh())
	equal(
		range(list.get_count()).map(func(at): return list.get_row(at)[1]),
		["Nurse", "Nurse", "Doctor"]
	)
	equal(list.get_cell(2), world.get_person(list.get_person(2)).cell)
	equal([world.get_needs()[0].label, world.get_needs()[0].met], ["Energy", 2])
	world.create(Vector2i(8, 8))
	equal([list.refresh(), list.get_count(), list.get_row(0).size()], [false, 0, 0])


func test_orders_that_wait_when_a_handler_saves_are_told_after_loading():
	var saves = []
	var charge = func(_plan):
		world.add_money(-10)
		saves.append(world.to_bytes())
	node.order_applied.connect(charge)
	for x in 3:
		world.submit_json('{"tool":"wall","from":[%d,20]}' % x)
	world.step(1)
	var live = [world.get_balance(), world.state_hash()]
	world.load_bytes(saves[0])
	world.step(1)
	equal([world.get_balance(), world.state_hash()], [-30, live[1]])


func test_a_handler_that_retries_a_stuck_task_does_so_once_a_tick():
	var tries = []
	var retry = func(id):
		tries.append(world.get_tick())
		world.send_to_nearest(id, "armchair")
	node.person_stuck.connect(retry)
	world.send_to_nearest(world.spawn_person("patient", Vector3i(1, 0, 20)), "armchair")
	world.step(3)
	equal(tries, [1, 2, 3])
