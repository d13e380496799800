extends "../hands.gd"
## The addon's zip in a project that holds nothing else but the example in docs/hospital.

var hospital
var world


func set_up():
	hospital = load("res://hospital.tscn").instantiate()
	add_child(hospital)
	view = hospital.get_node("View")
	world = hospital.get_node("World").world
	await frames(3)


func test_the_mouse_builds_a_room_of_the_games_own_kind():
	await key("2")
	await drag(26, 20, 31, 25)
	await key("3")
	await click_tile(28, 25)
	await key("6")
	await click_tile(28, 22)
	equal(rooms_of(world)[0], ["ward", 0, 16, 0])
	equal(world.get_tile(Vector3i(26, 0, 20)).wall, "plaster")


func test_kinds_take_the_games_own_materials_and_meshes():
	var glass = view.find_children("*", "MeshInstance3D", true, false).filter(
		func(node): return node.mesh is ArrayMesh and node.material_override is StandardMaterial3D
	)
	equal(glass.size(), 1)
	check(is_equal_approx(glass[0].global_basis.get_scale().y, 1.0 / 3.0), "it is pressed down too")
	var doors = view.find_children("*", "MultiMeshInstance3D", true, false)[0].multimesh
	check(doors.mesh is PrismMesh)
	equal(
		doors.get_instance_transform(0),
		Transform3D(Basis(Vector3.FORWARD, Vector3.UP, Vector3.RIGHT), Vector3(34.5, 0, 31.5))
	)


func test_the_world_lives_inside_the_games_own_save():
	world.paused = true
	var before = [world.state_hash(), hospital.funds]
	hospital.save_game()
	world.submit_json('{"tool":"demolish","from":[0,0],"to":[63,63]}')
	await frames()
	equal(hospital.funds, 10000, "all is refunded")
	check(before[1] < 10000)
	hospital.load_game()
	equal([world.state_hash(), hospital.funds], before)


func test_what_cannot_be_paid_for_is_red_and_is_neither_built_nor_redone():
	hospital.funds = 250
	await key("g")
	equal(hospital.get_node("Builder").tool, StockadeOrder.TOOL_NONE, "trees are not on offer")
	await key("2")
	await start_drag(26, 20, 33, 26)
	contains(hospital.get_node("Label").get_text(), "26 to build\n$260\nYou have only $250")
	var pixel = (await screen_image()).get_pixelv(on_screen(Vector2(29.5, 20.25)))
	check(pixel.r > pixel.g + 0.2, "the ghost is red")
	await release()
	equal([hospital.funds, world.get_tile(Vector3i(26, 0, 20)).wall], [250, ""])
	await drag(26, 20, 31, 25)
	equal(hospital.funds, 50)
	await key("ctrl+z")
	equal(hospital.funds, 250)
	hospital.funds = 199
	await key("ctrl+y")
	equal([hospital.funds, world.get_tile(Vector3i(26, 0, 20)).wall], [199, ""])
