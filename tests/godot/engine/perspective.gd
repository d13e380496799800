extends "../looks_case.gd"
## Perspective cameras, down to a person's own eyes.


func set_up():
	await super()
	view.full_walls = true


func labels():
	await frames(3)
	var shown = Array(view.find_child("RoomLabels", true, false).shown)
	shown.sort()
	return shown


func picked_at(place):
	await frames()
	var thing = view.get_thing_at(camera.unproject_position(place))
	return 0 if thing == null else thing.walker


func test_the_visible_tiles_reach_the_horizon_and_not_behind():
	look(Vector3(20, 1.7, 20), Vector3(40, 4, 20))
	equal(view.get_visible_tiles(), Rect2i(18, 0, 30, 24))
	check(view.get_focus().distance_to(Vector2(20, 20)) < 4.0)
	check(not view.get_screen_position(Vector2(10, 20)).is_finite())
	equal(
		view.get_cell_at(camera.unproject_position(Vector3(30.5, 0.1, 19.5))), Vector3i(30, 0, 19)
	)
	look(Vector3(20, 10, 20), Vector3(21, 30, 20))
	equal(view.get_visible_tiles(), Rect2i())


func test_the_nearest_walker_in_sight_is_picked():
	var walkers = [[7, 20], [7, 17], [5, 10], [7, 22]].map(
		func(tile): return world.spawn_walker(Vector3i(tile[0], 0, tile[1]))
	)
	equal(await picked_at(Vector3(5.5, 1, 10.5)), walkers[2], "from above")
	look(Vector3(7.5, 1, 21.5), Vector3(7.5, 1, 0))
	equal(await picked_at(Vector3(7.5, 1, 17.5)), walkers[0], "on the horizon")
	equal(await picked_at(Vector3(7.5, 1.2, 20.5)), walkers[0], "above it")
	look(Vector3(4.5, 1.7, 21.5), Vector3(4.5, 1.7, 0))
	equal(await picked_at(Vector3(5.5, 1, 10.5)), 0, "behind a wall")
	equal(view.get_wall_at(camera.unproject_position(Vector3(3.5, 2.5, 15))), Vector3i(3, 0, 14))

	camera.projection = Camera3D.PROJECTION_ORTHOGONAL
	camera.size = 30.0
	look(Vector3(7, 30, 40), Vector3(7, 0, 17))
	equal(await picked_at(Vector3(7.5, 0.6, 17.5)), walkers[1])
	var inspector = StockadeInspector.new()
	inspector.view = view
	add_child(inspector)
	inspector.pick_at(camera.unproject_position(Vector3(7.5, 0.6, 17.5)))
	equal(inspector.person.cell, Vector3i(7, 0, 17))


func test_labels_neither_vanish_nor_show_through_walls():
	var all = ["Pharmacy", "Reception", "Staff room", "Surgery"]
	equal(await labels(), all)
	look(Vector3(22, 5, 24), Vector3(22, 0, 8))
	equal(await labels(), all, "from just above the walls")
	look(Vector3(22, 1.7, 23), Vector3(22, 1.7, 0))
	equal(await labels(), [], "from outside")
	look(Vector3(13.5, 1.7, 8.5), Vector3(40, 1.7, 8.5))
	equal(await labels(), ["Surgery"], "from inside")


func test_a_camera_in_another_viewport_is_used():
	var other = SubViewport.new()
	other.size = Vector2i(200, 100)
	view.camera = Camera3D.new()
	other.add_child(view.camera)
	add_child(other)
	view.camera.look_at_from_position(Vector3(30.5, 5.1, 25.5), Vector3(30.5, 0.1, 20.5))
	await frames()
	equal(view.get_cell_at(Vector2(100, 50)), Vector3i(30, 0, 20))
	other.free()
	await frames()
	equal(view.get_active_camera(), camera)
