extends "../game_case.gd"
## Autosaves, and the Load dialog.


func _autosave(x):
	await build_wall(x)
	await game.get_node("%Saves").autosave()


## Saves are dated to the second.
func _next_second():
	await get_tree().create_timer(1.05).timeout


## Writes the world as version 0.1.0 named its files.
func _write_old(stem, title):
	DirAccess.make_dir_recursive_absolute(SaveFolder.PATH)
	var path = SaveFolder.PATH + stem + ".stockade"
	check(world.save_in_background(path, title, PackedByteArray()).wait())
	return path


func _play_through_quick_loads(count):
	await key("F5")
	await saved()
	for spell in count:
		for x in 3:
			await _autosave(x)
		await key("F9")
		await click_button("Don’t save")


func _drop(path):
	get_window().files_dropped.emit([path])
	await frames()


func _autosaves():
	return SaveFolder.list().filter(func(save): return save.kind == SaveFile.Kind.AUTOSAVE)


func _rows(list):
	return menus.top().get_node(list).get_node("Rows").get_children()


func _titles(list):
	return _rows(list).map(func(row): return row.get_node("%Title").text)


func _click_row(list, index, clicks = 1):
	await move(_rows(list)[index].get_global_rect().get_center())
	await send(["click", "--repeat", clicks, "--delay", 20, 1], 2 * clicks)


func test_autosaves_rotate_and_skip_a_world_that_has_not_changed():
	await new_game()
	var saves = game.get_node("%Saves")
	await saves.autosave()
	equal(SaveFolder.list(), [])
	var hashes = []
	for x in 5:
		await build_wall(x)
		hashes.append(world.state_hash())
		saves.get_node("Autosave").timeout.emit()
		await saved()
	var kept = Array(SaveFolder.list()).map(
		func(info): return stockade(["run", ProjectSettings.globalize_path(info.path)]).hash
	)
	equal(hashes.map(func(each): return each in kept), [false, false, true, true, true])

	await start_game()
	await click_button("Continue")
	for idle_spell in 4:
		world.step(2000)
		await game.get_node("%Saves").autosave()
	equal(SaveFolder.list().size(), 6, "idling replaces no autosave of an earlier spell")


func test_a_world_from_an_autosave_is_unsaved_work_until_it_is_saved():
	await new_game("Precious")
	await _autosave(30)
	await start_game()
	await click_button("Continue")
	await game.get_node("%Saves").autosave()
	equal(SaveFolder.list().size(), 1, "it is not autosaved again unchanged")
	game.notification(NOTIFICATION_WM_CLOSE_REQUEST)
	await frames()
	contains(dialog_text(), "came from an autosave")
	await click_button("Cancel")
	await _drop(ProjectSettings.globalize_path(SaveFolder.newest().path))
	await click_button("Don’t save")
	await click_button("Menu")
	await click_button("Main menu")
	await click_button("Save")
	await key("Return")
	await saved()
	check(not game.get_node("%Saves").has_unsaved_work())
	equal(SaveFolder.list_by_prison().map(func(saves): return saves.size()), [2])


func test_a_prison_never_costs_another_of_the_same_name_its_autosave():
	await new_game("Precious")
	await _autosave(30)
	var others = [SaveFolder.newest().path]
	for spell in 8:
		others.append(_write_old("autosave_%012x_1" % spell, "Autosave of Precious"))
	await _next_second()
	await start_game()
	await new_game("Precious")
	await _play_through_quick_loads(11)
	equal(others.filter(func(path): return not FileAccess.file_exists(path)), [])
	equal(_autosaves().size(), others.size() + 9)
	equal(SaveFolder.list_by_prison().map(func(saves): return saves.size())[0], 10)


func test_pruning_spares_the_newest_autosave_under_each_name_and_what_it_cannot_read():
	await new_game()
	await save_as("First")
	var first = SaveFolder.newest()
	await _autosave(30)
	await _drop(first.path)
	await click_button("Don’t save")
	var unread = SaveFolder.path_for("autosave_0_1", first.prison_id)
	write(unread, "STOCKADE")
	await _next_second()
	await save_as("Second")
	await _play_through_quick_loads(4)
	var names = _autosaves().map(func(save): return save.prison_name)
	equal([names.count("First"), names.count("Second")], [1, 9])
	check(FileAccess.file_exists(unread))


func test_saves_without_an_id_are_listed_by_name_and_played_on():
	await new_game()
	var named = _write_old(StockadeSaveInfo.get_file_stem("Old"), "Old")
	_write_old("quick", "Quick save of Old")
	await _next_second()
	_write_old("autosave_0123456789ab_1", "Autosave of Old")
	await start_game()
	await click_button("Load")
	equal([_titles("%Prisons"), _titles("%Saves").size()], [["Old"], 3])
	await key("Return")
	check(game.get_node("%Saves").has_unsaved_work())
	await key("F9")
	await click_button("Don’t save")
	check(not game.get_node("%Saves").has_unsaved_work())
	await _drop(named)
	await save_as("Old")
	equal([menus.top(), SaveFolder.list().size()], [null, 3])


func test_a_replaced_save_goes_to_the_prison_that_replaced_it():
	await new_game("One")
	await _autosave(30)
	await save_as("Shared")
	await _next_second()
	await start_game()
	await new_game("Two")
	await _autosave(31)
	await _next_second()
	await save_as("Shared")
	await click_button("Replace")
	await saved()
	var names = SaveFolder.list_by_prison().map(
		func(saves): return saves.map(func(save): return save.prison_name)
	)
	equal(names, [["Shared", "Two"], ["One"]])


func test_the_load_dialog_groups_loads_and_deletes_after_asking():
	await new_game("Twin")
	await _autosave(30)
	var autosaved_hash = world.state_hash()
	await _next_second()
	await build_wall(31)
	await save_as("[b]Twin")
	await _next_second()
	await start_game()
	await new_game("[b]Twin")
	await _autosave(32)
	await start_game()
	await click_button("Load")
	equal([_titles("%Prisons"), _titles("%Saves")], [["[b]Twin", "[b]Twin"], ["Autosave"]])
	await key("Down")
	equal(_titles("%Saves"), ["[b]Twin", "Autosave"])
	await click_button("Delete save…")
	await click_button("Cancel")
	equal(SaveFolder.list().size(), 3)
	await click_button("Delete save…")
	await click_button("Delete")
	equal([_titles("%Prisons"), _titles("%Saves")], [["[b]Twin", "Twin"], ["Autosave"]])
	await _click_row("%Saves", 0, 2)
	equal([world.state_hash(), menus.top()], [autosaved_hash, null])

	await save_as("Twin")
	await click_button("Menu")
	await click_button("Load")
	await _click_row("%Prisons", _titles("%Prisons").find("Twin"))
	await click_button("Delete prison…")
	contains(dialog_text(), "“Twin” and its 2 saves")
	await click_button("Delete")
	equal(_titles("%Prisons"), ["[b]Twin"])
	check(game.get_node("%Saves").has_unsaved_work(), "a prison whose save is deleted is unsaved")

	await start_game()
	await click_button("Load")
	await click_button("Delete save…")
	contains(dialog_text(), "only save")
	await click_button("Delete")
	check(menus.top().get_node("%Empty").visible)
	await click_button("Cancel")
	check(not menus.top().get_node("%Continue").visible)


func test_a_save_keeps_the_camera_the_level_and_the_pause():
	await new_game()
	for keys in ["Prior", "q", "t", "equal"]:
		await key(keys)
	camera.focus = Vector2(20, 41)
	var look = func():
		return [
			camera.focus.round(), camera.quarter_turns, camera.top_down, view.level, world.paused
		]
	var before = [look.call(), roundi(camera.zoom), world.state_hash()]
	await key("F5")
	await saved()
	for keys in ["Next", "q", "t", "equal", "space"]:
		await key(keys)
	await key("F9")
	equal([look.call(), roundi(camera.zoom), world.state_hash()], before)

	var odd = '{"x": "far", "zoom": -1, "level": 1e30, "paused": 3}'
	check(world.save_in_background("user://odd.stockade", "", PackedByteArray(), odd).wait())
	await _drop("user://odd.stockade")
	equal([camera.focus, camera.zoom, world.paused], [Vector2(32, 32), camera.NEAREST, false])
