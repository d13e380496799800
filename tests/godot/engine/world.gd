extends "../case.gd"
## The extension's API.

const CELL = """{"tool":"wall","from":[2,2],"to":[9,6]}
{"tool":"door","from":[5,2]}
{"tool":"fill","from":[4,4],"kind":"cell"}"""

var world = StockadeWorld.new()


func set_up():
	world.create(Vector2i(70, 40), 2, "seed")
	world.submit_json(CELL)
	world.step(3)


func test_the_extension_and_the_command_line_agree():
	var path = ProjectSettings.globalize_path("user://cli.stockade")
	stockade(["new", "-o", path, "--size", "70x40", "--levels", "2", "--seed", "seed"])
	var run = stockade(
		["run", path, "--orders", write("user://cell", CELL), "--ticks", "3", "-o", path]
	)
	equal(world.state_hash(), run.hash)
	var loaded = StockadeWorld.new()
	check(loaded.load_file(path))
	equal(rooms_of(loaded), [["cell", 0, 18, 0]])
	equal(loaded.get_size(), Vector3i(70, 2, 40))


func test_a_plan_gives_each_verdict_and_reason():
	var plan = world.preview(
		StockadeOrder.make(StockadeOrder.TOOL_WALL, Vector3i(2, 0, 4), Vector3i(-1, 0, 4))
	)
	equal([plan.get_change_count(), plan.get_same_count(), plan.get_refused_count()], [2, 1, 1])
	equal(plan.get_verdict(Vector3i(0, 0, 4)), StockadePlan.VERDICT_CHANGE)
	equal(plan.get_verdict(Vector3i(0, 0, 5)), StockadePlan.VERDICT_NONE)
	equal(plan.get_reason(Vector3i(-1, 0, 4)), StockadePlan.REASON_OUT_OF_BOUNDS)
	equal(plan.get_bounds(), Rect2i(-1, 4, 4, 1))
	var change = StockadePlan.VERDICT_CHANGE
	equal(
		Array(plan.get_verdict_bytes(0)),
		[StockadePlan.VERDICT_REFUSED, change, change, StockadePlan.VERDICT_SAME]
	)
	check(world.is_plan_current(plan))
	world.create(Vector2i(70, 40))
	check(not world.is_plan_current(plan))


func test_a_wrong_argument_says_why_and_changes_nothing():
	var before = world.state_hash()
	var far = Vector3i(2147483647, 0, -2147483648)
	var wall = StockadeOrder.TOOL_WALL
	var faults = {
		"8 to 1024": world.create.bind(Vector2i(4, 64)),
		"1 to 8 levels": world.create.bind(Vector2i(64, 64), 1 << 40),
		"nowhere.toml": world.create.bind(Vector2i(64, 64), 1, "", "res://nowhere.toml"),
		"line 2": world.create.bind(Vector2i(64, 64), 1, "", write("user://c.toml", "\nx = 1")),
		"not -1": world.step.bind(-1),
		"order is null": world.submit.bind(null),
		"2147483647 is beyond": world.submit.bind(StockadeOrder.make(wall, far, far)),
		"not a choice of StockadeOrder.Tool": world.preview.bind(StockadeOrder.new()),
		"one level": world.submit.bind(StockadeOrder.make(wall, Vector3i.ZERO, Vector3i.UP)),
		'no kind "hedge"':
		world.submit.bind(StockadeOrder.make(wall, Vector3i.ONE, Vector3i.ONE, "hedge")),
		"line 2: not an order": world.submit_json.bind('{"tool":"wall","from":[20,20]}\nwall'),
		"No such file": world.load_file.bind("user://nowhere"),
		"is empty": world.load_file.bind(write("user://empty", "")),
		"not a Stockade save": world.load_file.bind("res://project.godot"),
		"truncated": world.load_bytes.bind(world.to_bytes().slice(0, 90)),
		"cannot write": world.save_file.bind("user://no/such/folder"),
		"start_recording": world.save_replay.bind("user://replay"),
	}
	for fault in faults:
		check(not faults[fault].call(), fault)
		contains(world.get_error_message(), fault)
	Engine.print_error_messages = false
	world.speed = 3
	Engine.print_error_messages = true
	equal(world.speed, 1)
	equal([world.get_tile(far), world.get_room_at(far), world.has_cell(far)], [null, null, false])
	check(world.step(0))
	equal([world.state_hash(), world.get_error_message()], [before, ""])


func test_before_there_is_a_world_everything_is_empty():
	var none = StockadeWorld.new()
	equal([none.state_hash(), none.get_rooms(), StockadeDrawing.of(none)], ["", [], null])
	check(not none.save_file("user://none") and not none.step(1))
	contains(none.get_error_message(), "no world yet")


func test_saving_keeps_orders_that_were_only_submitted():
	world.submit_json('{"tool":"wall","from":[20,20]}')
	var copy = StockadeWorld.new()
	check(copy.load_bytes(world.to_bytes()))
	equal(copy.get_tile(Vector3i(20, 0, 20)).wall, "wall")
	equal(copy.state_hash(), world.state_hash())


func test_a_background_save_holds_the_world_as_it_was():
	var before = world.state_hash()
	var job = world.save_in_background("user://later", "Блок/А", PackedByteArray([1, 2]))
	world.submit_json('{"tool":"demolish","from":[0,0],"to":[30,30]}')
	world.step(5)
	check(job.wait())
	var info = StockadeSaveInfo.read("user://later")
	equal([info.title, info.thumbnail, info.error_message], ["Блок/А", PackedByteArray([1, 2]), ""])
	check(absi(info.saved_at - int(Time.get_unix_time_from_system())) < 600)
	check(world.load_file("user://later"))
	equal(world.state_hash(), before)
	job = world.save_in_background("user://no/such/folder", "", PackedByteArray())
	check(not job.wait())
	contains(job.get_error_message(), "cannot write user://no/such/folder")


func test_speed_and_pause_set_the_ticks_and_a_spent_budget_slows_the_world():
	world.speed = 8
	equal(world.advance(0.25, 1000.0), 10)
	equal(world.advance(0.25, 0.0), 1)
	equal(world.advance(0.025, 1000.0), 1, "lost time is not made up for")
	equal(world.advance(NAN), 0)
	world.paused = true
	equal(world.advance(0.25), 0)


func test_paths_fields_and_reach_cross_levels_and_respect_roles():
	world.submit_json('{"tool":"stairs","from":[3,3]}\n{"tool":"door","from":[5,2],"kind":"cell"}')
	world.step(0)
	var outside = Vector3i(5, 0, 1)
	var upstairs = Vector3i(3, 1, 3)
	var path = world.find_path(outside, upstairs)
	equal(
		Array(path),
		[
			Vector3(5, 0, 1),
			Vector3(5, 0, 2),
			Vector3(5, 0, 3),
			Vector3(4, 0, 3),
			Vector3(3, 0, 3),
			Vector3(3, 1, 3)
		]
	)
	equal(
		world.find_paths([outside, Vector3(NAN, 0, 0)], [upstairs, upstairs]),
		[path, PackedVector3Array()]
	)
	equal(
		[world.get_path_length(outside, upstairs), world.find_path(outside, outside).size()],
		[5.0, 1]
	)
	check(world.can_reach(outside, upstairs, StockadeWorld.ROLE_INMATE))
	var faults = {
		"no way": world.find_path.bind(outside, upstairs, StockadeWorld.ROLE_PUBLIC),
		"the start is in a wall": world.find_path.bind(Vector3i(2, 0, 2), outside),
		"the goal is off the map": world.can_reach.bind(outside, Vector3i.MAX),
		"not a choice of StockadeWorld.Role": world.find_path.bind(outside, outside, 77),
		"1 starts and 0 goals": world.find_paths.bind([outside], []),
		"no room kind": world.get_room_field.bind("moat"),
	}
	for fault in faults:
		check(not faults[fault].call(), fault)
		contains(world.get_error_message(), fault)

	equal(world.get_field([upstairs]).get_direction(Vector3i(3, 0, 3)), Vector3i.UP)
	var to_cells = world.get_room_field("cell")
	equal(to_cells.get_distance(outside), INF, "the way to a cell that lacks furniture")
	world.submit_json('{"tool":"floor","from":[2,2],"to":[9,6]}\n{"tool":"furnish","from":[8,3]}')
	world.submit_json('{"tool":"furnish","from":[7,3],"kind":"toilet"}')
	world.step(0)
	equal([to_cells.get_direction(outside), to_cells.get_distance(outside)], [Vector3i.BACK, 2.0])
	world.submit_json('{"tool":"erase","from":[0,0],"to":[9,9]}')
	world.step(0)
	equal([to_cells.get_direction(outside), to_cells.get_distance(outside)], [Vector3i.ZERO, INF])


func test_too_much_text_is_refused_with_its_own_limit():
	var world = StockadeWorld.new()
	world.create(Vector2i(8, 8))
	var longest = "#" + " ".repeat((8 << 20) - 1)
	check(world.load_blueprint(write("user://long.txt", longest)) != null)
	equal(world.read_blueprint(longest + " "), null)
	equal(world.get_error_message(), "a blueprint's text may be at most 8 MB")
	equal(world.load_blueprint(write("user://long.txt", longest + " ")), null)
	equal(world.get_error_message(), "the file is larger than 8 MB")
	equal(world.create(Vector2i(8, 8), 1, "", "user://long.txt"), false)
	equal(world.get_error_message(), "user://long.txt: the file is larger than 1 MB")
