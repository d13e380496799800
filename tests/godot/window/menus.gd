extends "../game_case.gd"
## Menus, saves and settings.


func test_escape_closes_each_dialog_and_a_blank_seed_is_picked_and_shown():
	var main_menu = menus.top()
	for label in ["New game", "Load", "Settings"]:
		await click_button(label)
		check(menus.top() != main_menu)
		await key("Escape")
		equal(menus.top(), main_menu)
	await new_game("", "256")
	equal(world.get_size(), Vector3i(256, 4, 256))
	check(world.get_seed().length() > 4)
	contains(game.get_node("%Hud").get_node("%NoticeText").text, world.get_seed())
	await key("Escape")
	contains(dialog_text(), "Paused")
	check(button("Quit") != null and button("Main menu") != null)
	await key("Escape")
	equal(menus.top(), null)


func test_a_named_save_continues_after_a_restart_and_another_is_not_overwritten_unasked():
	await new_game()
	await build_wall(30)
	await save_as("../監獄/А")
	var saved_hash = world.state_hash()
	var info = SaveFolder.newest().info
	var picture = Image.new()
	picture.load_png_from_buffer(info.thumbnail)
	equal(
		[info.title, info.path.get_base_dir(), picture.get_size()],
		["../監獄/А", "user://saves", Vector2i(256, 144)]
	)
	check(picture.get_pixel(100, 100).g > 0.4, "the thumbnail shows grass")

	await start_game()
	await new_game()
	await save_as("../監獄/А")
	contains(dialog_text(), "already a save called “../監獄/А”")
	await click_button("Cancel")

	await start_game()
	await click_button("Continue")
	equal([world.state_hash(), menus.top()], [saved_hash, null])


func test_unsaved_work_is_asked_about_before_quitting_loading_or_starting_anew():
	await new_game()
	await key("F5")
	await saved()
	await build_wall(30)
	var unsaved_hash = world.state_hash()
	game.notification(NOTIFICATION_WM_CLOSE_REQUEST)
	contains(dialog_text(), "Save first?")
	await key("Escape")
	await click_button("Menu")
	await new_game()
	contains(dialog_text(), "Save first?")
	await click_button("Cancel")
	await click_button("Resume")
	await key("F9")
	equal(world.state_hash(), unsaved_hash)
	await click_button("Save")
	await key("Return")
	await saved()
	equal([wall_at(30, 30), menus.top()], ["", null])
	equal(game.get_node("%Saves").title, world.get_seed())
	check(world.load_file(SaveFolder.find(StockadeSaveInfo.get_file_stem(world.get_seed()))))
	equal(world.state_hash(), unsaved_hash)


func test_a_bad_file_or_folder_says_so_and_changes_nothing():
	await new_game()
	await build_wall(30)
	var before = world.state_hash()
	var quick = SaveFolder.path_for("quick", game.get_node("%Saves")._prison_id)
	DirAccess.make_dir_recursive_absolute(quick + "/in the way")
	await key("F5")
	await saved()
	contains(dialog_text(), "Could not save")
	await key("Escape")
	check(game.get_node("%Saves").has_unsaved_work())
	DirAccess.remove_absolute(quick + "/in the way")
	DirAccess.remove_absolute(quick)
	write(quick, "STOCKADE")
	await key("F9")
	contains(dialog_text(), "truncated")
	equal(world.state_hash(), before)


func test_only_the_latest_name_is_written_again_unasked():
	await new_game()
	for title in ["Checkpoint", "Later", "Later"]:
		await save_as(title)
		equal(menus.top(), null)
	await save_as("Checkpoint")
	contains(dialog_text(), "Replace it?")


func test_settings_and_keys_outlast_a_restart():
	await click_button("Settings")
	await click_button("125%")
	await move(menus.top().get_node("%Volume").get_global_rect().get_center())
	await click()
	await click_button("1")
	await key("2")
	await click_button("3")
	await key("Escape")
	contains(dialog_text(), "Settings")
	AudioServer.set_bus_volume_linear(0, 1.0)
	get_window().content_scale_factor = 1.0

	await start_game()
	equal(get_window().content_scale_factor, 1.25)
	check(is_equal_approx(AudioServer.get_bus_volume_linear(0), 0.5))
	await new_game()
	await key("1")
	await click_tile(33, 31)
	equal(wall_at(33, 31), "wall", "the two keys have changed places")
	contains(button("Wood").tooltip_text, "Floor (2)")
	await click_button("Menu")
	await click_button("Settings")
	await click_button("Reset keys")
	equal(StockadeActions.key_name(&"stockade_floor"), "1")
