extends "../game_case.gd"
## Copying, stamping, the library, the eyedropper and importing.

const ONE_CELL = """{"tool":"floor","from":[1,26],"to":[4,32]}
{"tool":"wall","from":[1,26],"to":[4,30]}
{"tool":"door","from":[3,30],"kind":"cell"}
{"tool":"fill","from":[2,27]}
{"tool":"furnish","from":[2,27],"facing":"north"}
{"tool":"furnish","from":[3,27],"kind":"toilet"}"""


func working_rooms():
	return world.get_rooms().filter(func(room): return room.works).size()


func notice():
	return game.get_node("%Hud").get_node("%NoticeText").text


func test_one_drag_makes_forty_working_cells_from_one_and_one_undo_takes_them_back():
	await new_game("stamps", "128")
	world.submit_json(ONE_CELL)
	await click_button("Top-down")
	camera.focus = Vector2(32, 34)
	camera.zoom = 48.0
	await settled()
	await choose("Blueprints", "Copy area")
	await drag(0, 25, 6, 33)
	equal([builder.tool, builder.blueprint.size], [StockadeOrder.TOOL_STAMP, Vector3i(4, 1, 7)])
	contains(DisplayServer.clipboard_get(), "####\n#BT#\n#B.#\n#..#\n##+#\n")
	await start_drag(2, 29, 59, 36)
	contains(cursor_text(), "40 copies")
	await release()
	equal([working_rooms(), world.get_census().beds], [40, 40])
	await key("ctrl+z")
	equal(working_rooms(), 1)

	await click_button("Pick")
	await click_tile(2, 28)
	equal([builder.tool, builder.kind], [StockadeOrder.TOOL_FURNISH, "bed"])
	await click_button("Turn")
	await click_tile(20, 30)
	equal(world.get_tile(Vector3i(20, 0, 30)).facing, StockadeOrder.FACING_EAST)


func test_a_blueprint_is_pasted_turned_kept_in_the_library_and_used_again():
	await new_game()
	await key("k")
	await point_at(30, 30)
	contains(cursor_text(), "Nothing to stamp")
	DisplayServer.clipboard_set("###\r\n#?")
	await key("ctrl+v")
	contains(notice(), "line 2, column 2")
	DisplayServer.clipboard_set("###\r\n#")
	await key("ctrl+v")
	await key("r")
	await click_button("Mirror")
	contains(builder.blueprint.text, "##\n#.\n#.\n")
	await click_button("Library")
	menus.top().get_node("%Name").text = "../hook: 1"
	await click_button("Keep it")
	contains(dialog_text(), "cannot start with a dot")
	equal(menus.top().get_node("%List").get_item_text(0), "The one in hand")
	menus.top().get_node("%Name").text = "Höök 1.5"
	await click_button("Keep it")
	equal(DirAccess.get_files_at("user://blueprints"), PackedStringArray(["Höök 1.5.txt"]))
	await key("Escape")
	builder.blueprint = world.read_blueprint("#\n[level 1]\n#")
	await frames()
	await click_button("Library")
	await click_button("Level 0")
	equal(menus.top().get_node("%Picture").view.level, 1)
	await key("Escape")

	await start_game()
	await new_game()
	await choose("Blueprints", "Höök 1.5")
	await click_tile(30, 30)
	equal(
		[wall_at(30, 29), wall_at(31, 29), wall_at(30, 31), wall_at(31, 31)],
		["wall", "wall", "wall", ""]
	)


func test_a_dropped_prison_architect_save_opens_with_its_summary_and_a_broken_one_changes_nothing():
	var text = """NumCellsX 30 NumCellsY 20 BEGIN Cells BEGIN "3 4" Mat Fence END END
		BEGIN Objects BEGIN o Type Capacitor END END"""
	var path = write("user://Dropped.PRISON", text)
	get_window().files_dropped.emit(PackedStringArray([path]))
	await frames()
	contains(dialog_text(), "no equivalent: 1 Capacitor")
	await click_button("Play")
	equal(
		[world.get_size(), wall_at(3, 4), FileAccess.get_file_as_string(path)],
		[Vector3i(30, 4, 20), "fence", text]
	)

	await key("Escape")
	await click_button("Load")
	await click_button("Import…")
	var chooser = game.get_node("%Files").get_child(0)
	check(chooser.visible)
	chooser.hide()
	chooser.file_selected.emit(write("user://cut.prison", text.left(-4)))
	await frames()
	contains(dialog_text(), "truncated")
	equal(wall_at(3, 4), "fence")
