extends "../game_case.gd"
## The movement overlays.

const HOUSE = """{"tool":"wall","from":[28,30],"to":[33,34]}
{"tool":"door","from":[30,34],"kind":"staff"}
{"tool":"fill","from":[30,31],"kind":"shower"}
{"tool":"stairs","from":[32,31]}"""


func set_up():
	await super()
	await new_game()
	world.submit_json(HOUSE)
	view.show_room_labels = false


func _color_at(x, y):
	return (await screen_image()).get_pixelv(on_screen(Vector2(x + 0.5, y + 0.5)))


func test_a_path_between_two_clicks_crosses_levels_and_someone_walks_it():
	var overlay = game.get_node("%Movement")
	await key("2")
	await click_button("Movement")
	await click_button("Path")
	await click_tile(30, 37)
	await key("Prior")
	await settled()
	await click_tile(32, 31)
	contains(overlay.status, "No path: there is no way")
	await click_button("Staff", hud("Roles"))
	equal(overlay.status, "7.8 tiles")
	await key("Next")
	await settled()
	var arrow = await _color_at(30, 36)
	check(arrow.r > 0.8 and arrow.b < 0.4, "a yellow arrow, not %s" % arrow)
	await click_button("Send someone")
	equal(world.get_walker_count(), 1)
	await click_button("8×")
	await until(func(): return world.get_walker_count() == 0, "the walker to arrive and leave")


func test_regions_and_reach_follow_the_role():
	await key("m")
	check(await _color_at(30, 32) != await _color_at(38, 32), "an inmate has two regions")
	await click_button("Reach")
	await point_at(36, 36)
	check((await _color_at(30, 32)).b < 0.55 and (await _color_at(38, 32)).b > 0.7)
	await click_button("Staff", hud("Roles"))
	await point_at(36, 36)
	check((await _color_at(30, 32)).b > 0.7)


func test_a_field_and_a_leak_show_in_ascii():
	await key("v")
	await key("v")
	await settled()
	await click_button("Movement")
	await click_button("Field")
	await click_button("Staff", hud("Roles"))
	await click_tile(30, 32)
	contains(view.drawing.get_ascii_text(), "╚═⇑══╝")
	await click_button("Movement")
	await key("8")
	await click_tile(33, 32)
	await click(3)
	contains(view.drawing.get_ascii_text(), "⇒!")
