extends "../game_case.gd"
## The title's backdrop, the turntable and the rain.


func has_katakana(text):
	return RegEx.create_from_string("[ｦ-ﾝ]").search(text) != null


func count_green(image, area):
	var count = 0
	for y in range(area.position.y, area.end.y, 2):
		for x in range(area.position.x, area.end.x, 2):
			var pixel = image.get_pixel(x, y)
			count += int(pixel.g > 0.3 and pixel.g > 1.5 * pixel.r and pixel.g > 1.3 * pixel.b)
	return count


func test_the_title_has_the_scene_and_the_pause_menu_the_turntable():
	var backdrop = game.get_node("%Backdrop")
	var first = backdrop.scene.get_text()
	check(has_katakana(first) and "(ooooo)" in first and "GG" in first, first)
	await until(func(): return backdrop.scene.get_text() != first, "it to move")
	await click_button("Sample prison")
	check(not backdrop.visible)
	await key("Escape")
	await click_button("Turntable")
	check(menus.top().get_node("%Scene").scene.get_text().count("▀") > 500)
	await click()
	check(button("Resume") != null)


func test_rain_fills_the_void_round_the_ascii_map_and_not_the_map():
	await new_game()
	await key("v")
	await key("v")
	await key("x")
	camera.zoom = 100.0
	await settled()
	var void_area = Rect2i(30, 120, 340, 460)
	equal(count_green(await screen_image(), void_area), 0)
	await click_button("Rain")
	var image = await screen_image()
	check(count_green(image, void_area) > 40)
	equal(count_green(image, Rect2i(430, 150, 420, 420)), 0)
	await key("v")
	await settled()
	equal(count_green(await screen_image(), Rect2i(30, 120, 150, 460)), 0)
