extends "../case.gd"
## What may be done on another thread, and what is refused there.

const BUILD_MODE = "res://addons/stockade/build_mode.tscn"
const REFUSAL = "a StockadeWorld works on the main thread only; use call_deferred"


func test_a_scene_made_on_a_thread_can_be_freed_there():
	var make_and_free = func():
		var scene = load(BUILD_MODE).instantiate()
		var has_world = scene.get_node("World").has_world()
		scene.free()
		return has_world
	equal(await on_a_thread(make_and_free), false)


func test_a_call_from_another_thread_says_so_and_changes_nothing():
	var world = StockadeWorld.new()
	world.create(Vector2i(16, 16))
	var field = world.get_field(PackedVector3Array([Vector3.ZERO]))
	world.submit_json('{"tool":"wall","from":[3,3]}')
	var before = world.state_hash()
	var refused = [
		[world.create.bind(Vector2i(8, 8)), false],
		[world.step.bind(1), false],
		[world.advance.bind(1.0), 0],
		[world.submit_json.bind('{"tool":"wall","from":[4,4]}'), false],
		[world.apply_submitted, []],
		[world.save_file.bind("user://never.stockade"), false],
		[world.get_tile.bind(Vector3i.ZERO), null],
		[world.find_path.bind(Vector3i.ZERO, Vector3i(5, 0, 5)), PackedVector3Array()],
		[world.take_arrivals, PackedInt64Array()],
		[field.get_distance.bind(Vector3i(5, 0, 5)), INF],
	]
	# A logged error would fail the run, so the log has a test of its own.
	Engine.print_error_messages = false
	for each in refused:
		var answer = await on_a_thread(func(): return [each[0].call(), world.get_error_message()])
		equal(answer, [each[1], REFUSAL], each[0].get_method())
	Engine.print_error_messages = true
	equal([world.get_error_message(), world.state_hash()], ["", before])
	equal(world.apply_submitted().size(), 1)


func test_the_refusal_is_logged_and_the_process_lives():
	var script = get_script().resource_path.get_base_dir().path_join("../wrong_thread.gd")
	var project = ProjectSettings.globalize_path("res://")
	var arguments = ["--headless", "--path", project, "--script", script, "--quit-after", "5"]
	var output = []
	equal(OS.execute(OS.get_executable_path(), arguments, output, true), 0)
	equal(output[0].count("ERROR"), 1)
	check(REFUSAL in output[0] and "tick 3" in output[0], "the log")
