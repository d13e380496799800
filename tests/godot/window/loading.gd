extends "../hands.gd"
## The addon behind a loading screen.


func test_a_build_mode_instanced_on_a_thread_builds_with_the_mouse():
	var scene = await on_a_thread(
		func(): return load("res://addons/stockade/build_mode.tscn").instantiate()
	)
	add_child(scene)
	view = scene.get_node("View")
	await until(func(): return view.mesh_builds > 0, "a mesh")
	await choose("Build", "Wall")
	await drag(30, 30, 33, 33)
	equal(scene.get_node("World").world.get_tile(Vector3i(33, 0, 30)).wall, "wall")
	await click_button("LevelUp")
	equal([view.level, button("LevelUp").get_parent().get_child(1).text], [1, "Level 1"])
