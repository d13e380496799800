extends "../game_case.gd"
## Wild land in the game.


func first_with(scenery):
	for y in 64:
		for x in 64:
			if world.get_tile(Vector3i(x, 0, y)).scenery in scenery:
				return Vector2i(x, y)


func look_at(tile):
	camera.focus = Vector2(tile)
	await settled()
	await point_at(tile.x, tile.y)


func colour_at(tile):
	var pixel = get_window().get_final_transform() * on_screen(Vector2(tile) + Vector2.ONE / 2)
	return (await screen_image()).get_pixelv(pixel)


func test_the_preview_is_the_map_and_the_ghost_minds_water_houses_and_trees():
	await new_wild_game("fern")
	var preview = menus.top().get_node("%Preview").texture.get_image()
	await start_wild_game()
	var wrong = 0
	var water = Vector2i.ZERO
	for tile in range(4096).map(func(n): return Vector2i(n % 64, n >> 6)):
		var facts = world.get_tile(Vector3i(tile.x, 0, tile.y))
		var is_water = not facts.walkable and facts.scenery == ""
		water = tile if is_water else water
		wrong += int(is_water != (preview.get_pixelv(tile).b > preview.get_pixelv(tile).g))
	equal(wrong, 0, "tiles on which the preview and the map differ")
	await click_button("Villages")
	equal([hud("WindowTitle").text, hud("Stores").get_child(0).text], ["Villages", "People 5"])
	await key("Escape")

	await click_button("Top-down")
	await look_at(first_with(["Hut"]))
	equal(cursor_text(), "Hut")
	await key("2")
	contains(cursor_text(), "A village house is in the way")
	await look_at(water)
	contains(cursor_text(), "Water is in the way")
	var tree = first_with(["Oak", "Pine"])
	await look_at(tree)
	contains(cursor_text(), "Clears a tree")
	await click()
	equal(
		[wall_at(tree.x, tree.y), world.get_tile(Vector3i(tree.x, 0, tree.y)).scenery], ["wall", ""]
	)


func test_night_is_blue_with_a_gold_glow_by_houses_and_rebuilds_no_mesh():
	await new_wild_game("fern")
	await start_wild_game()
	await click_button("Top-down")
	var hut = first_with(["Hut"])
	await look_at(hut)
	await move(Vector2(2, 2))
	var beside = hut + Vector2i(-1, 0)
	var away = hut + Vector2i(-5, 0)
	var by_day = await colour_at(away)
	var builds = [view.mesh_builds, view.get_scenery_builds()]
	await click_button("Light")
	await click_button("Light")
	await get_tree().create_timer(1.2).timeout
	equal([world.get_darkness(), world.get_light()], [1.0, StockadeWorld.LIGHT_NIGHT])
	var by_night = await colour_at(away)
	check(by_night.v < 0.6 * by_day.v and by_night.b > by_night.r, str(by_night))
	var glow = await colour_at(beside)
	check(glow.r > glow.b and glow.r > by_night.r + 0.15, str(glow))
	equal([view.mesh_builds, view.get_scenery_builds()], builds)

	await key("v")
	await key("v")
	contains(view.drawing.get_ascii_text(), "/\\")


func test_the_largest_land_is_made_while_frames_go_on_and_what_stands_still_is_not_meshed_again():
	await new_wild_game("vast", "1024")
	await move(button("Start").get_global_rect().get_center())
	xdotool(["click", 1])
	var shown = {}
	while not world.is_wild():
		await frames(1)
		if menus.top() != null and menus.top().has_node("%Progress"):
			shown[menus.top().get_node("%Progress").value] = true
	check(shown.size() >= 2, "progress was shown in %d steps" % shown.size())
	await frames(30)
	var builds = view.get_scenery_builds()
	await frames(10)
	check(builds > 0 and builds < 20 and view.get_scenery_builds() == builds, str(builds))
