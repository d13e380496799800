extends "../case.gd"
## The addon's nodes, without a window.

const BLOCK = """{"tool":"wall","from":[60,60],"to":[70,70]}
{"tool":"floor","level":1,"from":[60,60],"to":[70,70]}"""

var node
var view


func set_up():
	var scene = load("res://addons/stockade/build_mode.tscn").instantiate()
	node = scene.get_node("World")
	view = scene.get_node("View")
	node.size = Vector2i(200, 130)
	add_child(scene)
	await built(BLOCK)


## Returns how many meshes some orders rebuild.
func built(orders):
	var before = view.mesh_builds
	check(node.world.submit_json(orders))
	await frames()
	await until(func(): return view.get_waiting_meshes() == 0)
	return view.mesh_builds - before


func test_painting_rebuilds_no_mesh_and_one_wall_tile_rebuilds_one():
	equal(view.mesh_builds, 4 * 3 + 4)
	equal(await built('{"tool":"paint","from":[0,0],"to":[199,129]}'), 0)
	equal(await built('{"tool":"fill","from":[65,65],"kind":"canteen"}'), 0)
	equal(await built('{"tool":"wall","from":[63,64]}'), 1)


func test_moving_through_four_levels_and_toggling_walls_rebuilds_no_mesh():
	var before = view.mesh_builds
	for level in [1, 2, 3, 0]:
		view.level = level
		view.full_walls = not view.full_walls
		await frames()
		var chunks = view.find_children("*", "MeshInstance3D", true, false).filter(
			func(mesh): return mesh.mesh is ArrayMesh and mesh.is_visible_in_tree()
		)
		equal(chunks.size(), 12 if level == 0 else 16, "the meshes on show")
		check(chunks.all(func(mesh): return mesh.material_override == chunks[0].material_override))
	equal(view.mesh_builds, before)
	view.level = 9
	equal(view.level, 3)


func test_a_spent_budget_still_finishes_one_mesh_a_frame():
	view.mesh_budget = 0.0
	var before = view.mesh_builds
	node.world.submit_json('{"tool":"floor","from":[0,0],"to":[199,129]}')
	await frames(5)
	equal(view.mesh_builds - before, 5)
	equal(view.get_waiting_meshes(), 7)


func test_the_node_emits_its_signals_and_a_handler_may_call_back():
	var heard = []
	node.order_applied.connect(func(plan): heard.append([plan.get_tool(), rooms_of(node.world)]))
	node.rooms_changed.connect(func(): heard.append("rooms"))
	node.world.paused = true
	await built('{"tool":"fill","from":[65,65]}')
	equal(heard, [[StockadeOrder.TOOL_FILL, [["cell", 0, 81, 1]]], "rooms"])
	node.world.submit_json('{"tool":"erase","from":[65,65]}')
	node.world.to_bytes()
	await frames()
	equal(heard[2][0], StockadeOrder.TOOL_ERASE, "an order that a save applied is heard too")
	node.world.paused = false
	equal(await node.ticked, node.world.get_tick())


func test_a_smaller_world_replaces_all_that_was_drawn():
	view.level = 3
	check(node.world.create(Vector2i(8, 8), 1))
	await frames()
	equal(view.level, 0)
	equal(
		(
			view
			. find_children("*", "MeshInstance3D", true, false)
			. filter(func(m): return m.mesh is ArrayMesh)
			. size()
		),
		1
	)


func test_the_addon_never_names_the_game():
	var folders = ["res://addons/stockade"]
	var game_classes = ProjectSettings.get_global_class_list().filter(
		func(c): return "/game/" in c.path
	)
	var pattern = RegEx.create_from_string(
		"res://game|\\b(%s)\\b" % "|".join(game_classes.map(func(entry): return entry["class"]))
	)
	for folder in folders:
		folders.append_array(Array(DirAccess.get_directories_at(folder)).map(folder.path_join))
		for file in DirAccess.get_files_at(folder):
			if file.get_extension() in ["gd", "tscn"]:
				equal(
					pattern.search(FileAccess.get_file_as_string(folder.path_join(file))),
					null,
					file
				)


func test_a_walker_is_drawn_on_its_way_and_its_arrival_is_heard():
	var world = node.world
	equal(world.spawn_walker(Vector3i(60, 0, 60)), 0)
	contains(world.get_error_message(), "in the way")
	check(not world.send_walker(9, Vector3i.ZERO))
	var walker = world.spawn_walker(Vector3i(2, 0, 2), StockadeWorld.ROLE_INMATE)
	check(world.send_walker(walker, Vector3i(8, 0, 2)))
	world.speed = 8
	get_viewport().get_camera_3d().focus = Vector2(5, 2)
	equal(await node.walker_arrived, walker)
	equal(world.get_walker(walker).status, StockadeWalker.STATUS_IDLE)
	await frames()
	var drawn = view.find_children("*", "MultiMeshInstance3D", true, false)[0].multimesh.buffer
	check(Vector3(drawn[3], drawn[7], drawn[11]).is_equal_approx(Vector3(8.5, 0.1, 2.5)))
	check(world.dismiss_walker(walker) and world.get_walker(walker) == null)


func test_a_plan_counts_by_kind_and_a_walker_finds_a_place_or_is_stranded():
	var world = node.world
	var cell = world.load_blueprint("res://game/blueprints/built_in/cell.txt")
	var order = cell.make_stamp_at(Vector3i(10, 0, 10))
	var plan = world.preview(order)
	equal(plan.get_bounds(), Rect2i(10, 10, 4, 5))
	equal(plan.get_added(StockadeOrder.TOOL_WALL), {"wall": 13})
	equal(plan.get_added(StockadeOrder.TOOL_FURNISH), {"bed": 1, "toilet": 1})
	world.submit(order)
	await built('{"tool":"stairs","from":[61,61]}')
	var undo = world.preview(
		StockadeOrder.make(StockadeOrder.TOOL_UNDO, Vector3i.ZERO, Vector3i.ZERO)
	)
	equal(
		[undo.get_removed(StockadeOrder.TOOL_STAIRS), undo.get_added(StockadeOrder.TOOL_STAIRS)],
		[{"stairs": 1}, {}]
	)
	equal(
		[
			world.get_tile(Vector3i(61, 0, 61)).stairs_up,
			world.get_tile(Vector3i(61, 1, 61)).stairs_down
		],
		[true, true]
	)

	var way = world.get_room_field("cell").get_path(Vector3i.ZERO)
	equal(way[-1], Vector3(12, 0, 13))
	equal(world.get_places_at(way[-1]), PackedVector3Array([Vector3(11, 0, 11)]))
	var stranded = []
	node.walker_stranded.connect(stranded.append)
	var walker = world.spawn_walker(Vector3i.ZERO)
	check(world.send_walker(walker, Vector3i(65, 0, 65)))
	await until(func(): return not stranded.is_empty())
	equal(stranded, [walker])


func test_the_wheel_zooms_by_its_factor():
	var camera = get_viewport().get_camera_3d()
	var turn = func(button, factor, times):
		camera.zoom = 30.0
		for each in times:
			var event = InputEventMouseButton.new()
			event.button_index = button
			event.factor = factor
			event.pressed = true
			camera._unhandled_input(event)
		return roundi(camera.zoom * 100.0)
	equal(turn.call(MOUSE_BUTTON_WHEEL_DOWN, 1.0, 1), 3600)
	equal(turn.call(MOUSE_BUTTON_WHEEL_DOWN, 0.05, 20), 3600, "a touchpad's notch")
	equal(turn.call(MOUSE_BUTTON_WHEEL_UP, 0.05, 20), 2500)
	equal(turn.call(MOUSE_BUTTON_WHEEL_UP, 0.0, 1), 2500, "a system that gives no factor")
