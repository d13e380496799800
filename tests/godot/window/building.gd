extends "../game_case.gd"
## Building with the mouse.

const PRISON = """{"tool":"floor","from":[24,26],"to":[36,34]}
{"tool":"wall","from":[24,26],"to":[36,34]}
{"tool":"wall","from":[24,26],"to":[28,29]}
{"tool":"wall","from":[30,26],"to":[30,34]}
{"tool":"wall","from":[36,28],"to":[42,34],"kind":"fence"}
{"tool":"door","from":[30,31]}
{"tool":"door","from":[36,31],"facing":"south"}
{"tool":"door","from":[26,29],"kind":"cell"}
{"tool":"stairs","from":[26,32]}
{"tool":"fill","from":[26,27],"kind":"cell"}
{"tool":"fill","from":[33,30],"kind":"canteen"}
{"tool":"paint","from":[37,29],"to":[41,33],"kind":"yard"}
{"tool":"erase","from":[37,29],"to":[41,29]}
{"tool":"floor","level":1,"from":[24,26],"to":[30,34]}
{"tool":"wall","level":1,"from":[24,26],"to":[30,34]}
{"tool":"wall","level":1,"from":[24,26],"to":[30,29]}
{"tool":"door","level":1,"from":[27,29],"kind":"cell"}
{"tool":"fill","level":1,"from":[27,27],"kind":"cell"}
{"tool":"demolish","level":1,"from":[27,34]}"""


func test_a_two_level_prison_has_the_hash_of_the_same_orders_on_the_command_line():
	await new_game("mouse")
	await choose("Build", "Concrete")
	await drag(24, 26, 36, 34)
	await click_button("Wall")
	await drag(36, 34, 24, 26)
	await drag(24, 29, 28, 26)
	await start_drag(30, 26, 32, 34)
	await send(["keydown", "shift"], 1)
	equal(cursor_text(), "Build 7 walls")
	await release()
	await send(["keyup", "shift"], 1)
	await click_button("Fence")
	await drag(36, 28, 42, 34)
	await key("3")
	await click_tile(30, 31)
	await point_at(36, 31)
	await key("r")
	await click()
	await key("Tab")
	await click_tile(26, 29)
	await click_button("Stairs")
	await click_tile(26, 32)
	await choose("Rooms", "Fill room")
	await click_tile(26, 27)
	await click_button("Canteen")
	await click_tile(33, 30)
	await click_button("Paint room")
	await click_button("Yard")
	await drag(37, 29, 41, 33)
	await click_button("Erase room")
	await drag(37, 29, 41, 29)
	await _build_upstairs()

	var path = ProjectSettings.globalize_path("user://same.stockade")
	stockade(["new", "-o", path, "--seed", "mouse"])
	equal(
		world.state_hash(), stockade(["run", path, "--orders", write("user://same", PRISON)]).hash
	)
	equal(
		rooms_of(world),
		[["cell", 0, 6, 0], ["canteen", 0, 35, 0], ["yard", 0, 20, 0], ["cell", 1, 10, 0]]
	)

	await click_button("Menu")
	await click_button("Save a replay")
	var replay = Array(dialog_text().split("\n")).back()
	equal(stockade(["replay", replay]).hash, world.state_hash())


func _build_upstairs():
	await click_button("1")
	await settled()
	await key("1")
	await drag(24, 26, 30, 34)
	await key("2")
	await key("Tab")
	await drag(24, 26, 30, 34)
	await drag(24, 26, 30, 29)
	await key("3")
	await click_tile(27, 29)
	await key("6")
	await click_button("Cell")
	await click_tile(27, 27)
	await key("8")
	await click_tile(27, 34)


func test_picking_and_drawing_agree_at_every_turn_tilted_and_from_above():
	await new_game()
	await key("1")
	await click_button("Wood")
	for pose in 8:
		var tile = Vector2(28 + pose, 27 + 2 * (pose % 4))
		var yaw = rad_to_deg(camera.global_rotation.y) if pose < 4 else 0.0
		check(
			pose >= 4 or is_zero_approx(wrapf(yaw - 30.0 - 90.0 * pose, -180.0, 180.0) / 100.0),
			"an exact turn"
		)
		await move(on_screen(tile + Vector2(0.15, 0.85)))
		await click()
		equal(world.get_tile(Vector3i(tile.x, 0, tile.y)).floor, "wood", "pose %d" % pose)
		await move(Vector2(5, 400))
		var drawn = (await screen_image()).get_pixelv(on_screen(tile + Vector2(0.5, 0.5)))
		check(drawn.r > drawn.g + 0.1, "wood is drawn where it was clicked, not %s" % drawn)
		await key("q")
		if pose == 3:
			await key("t")
		await settled()


func test_the_ghost_shows_each_verdict_and_is_not_asked_for_again_while_nothing_changes():
	await new_game("", "128")
	world.submit_json('{"tool":"wall","from":[55,64]}\n{"tool":"floor","level":1,"from":[62,64]}')
	await key("Prior")
	await settled()
	await key("1")
	var before = world.state_hash()
	await start_drag(62, 64, 66, 64)
	equal(
		cursor_text(),
		"Lay a tile of concrete\nNothing holds it up: build walls below first (3 tiles)"
	)
	var image = await screen_image()
	var green = image.get_pixelv(on_screen(Vector2(63.5, 64.5)))
	var red = image.get_pixelv(on_screen(Vector2(64.5, 64.15)))
	check(green.g > green.r + 0.3 and red.r > red.g + 0.2, "%s and %s" % [green, red])
	equal(world.state_hash(), before, "nothing is sent before release")

	var previews = world.get_preview_count()
	world.paused = false
	await move(on_screen(Vector2(66.3, 64.4)))
	await game.get_node("%World").ticked
	await frames(5)
	equal(world.get_preview_count(), previews)
	world.submit_json('{"tool":"wall","from":[70,64]}')
	await frames()
	equal([world.get_preview_count(), cursor_text()], [previews + 1, "Lay 4 tiles of concrete"])
	await release()


func test_nothing_is_sent_when_nothing_would_change_and_the_label_points_to_the_right_mode():
	await new_game()
	world.submit_json('{"tool":"floor","from":[30,30]}')
	await key("8")
	var sent = []
	game.get_node("%World").order_applied.connect(sent.append)
	await click_tile(30, 30)
	contains(cursor_text(), "Choose “Floors”")
	equal(sent, [])
	await click_button("Floors")
	await click_tile(30, 30)
	equal(sent.size(), 1)
	await key("ctrl+z")
	equal(world.get_tile(Vector3i(30, 0, 30)).floor, "concrete")
	await click_button("Redo")
	equal(world.get_tile(Vector3i(30, 0, 30)).floor, "")


func test_building_works_in_ascii_with_one_draw_call_and_a_faulty_room_says_why():
	await new_game()
	await key("v")
	await key("v")
	await settled()
	await key("2")
	await drag(30, 30, 33, 33)
	await key("6")
	await click_tile(31, 31)
	await click(3)
	var rows = Array(view.drawing.get_ascii_text().split("\n"))
	var top = rows.find_custom(func(row): return "╔" in row)
	var box = rows.slice(top, top + 4).map(func(row): return row.substr(rows[top].find("╔"), 4))
	equal(box, ["╔══╗", "║cc║", "║cc║", "╚══╝"])
	equal(
		get_viewport().get_render_info(
			Viewport.RENDER_INFO_TYPE_VISIBLE, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME
		),
		1
	)
	var labels = view.find_child("RoomLabels", true, false)
	equal(labels.shown, ["Cell"], "the label under the cursor")
	equal(
		cursor_text(),
		"Cell, 4 tiles\nToo small: needs 6 tiles\nNeeds a door\nLacks: floor, bed, toilet"
	)
	await move(Vector2(900, 200))
	await frames()
	equal(labels.shown, ["Cell\nToo small: needs 6 tiles\nNeeds a door\nLacks: floor, bed, toilet"])
	await key("v")
	check(not camera.top_down and view.show_shapes)


func test_a_click_on_the_top_of_a_wall_means_that_wall():
	await new_game()
	world.submit_json('{"tool":"wall","from":[28,30],"to":[36,30]}')
	await key("c")
	for tool_and_x in [["3", 30], ["8", 33]]:
		await key(tool_and_x[0])
		await move(camera.unproject_position(Vector3(tool_and_x[1] + 0.5, 3.0, 30.5)))
		await click()
	equal(
		[world.get_tile(Vector3i(30, 0, 30)).door, wall_at(32, 30), wall_at(33, 30)],
		["door", "wall", ""]
	)
