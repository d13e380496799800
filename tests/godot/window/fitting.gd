extends "../game_case.gd"
## Nothing is cut off, at any size of window and scale of interface.

## Windows in pixels, with the scale of each.
const SCREENS = [
	[Vector2i(1280, 720), 1.5],
	[Vector2i(1280, 720), 1.25],
	[Vector2i(1280, 720), 1.0],
	[Vector2i(1280, 1024), 1.5],
	[Vector2i(3440, 1440), 1.5],
	[Vector2i(3840, 2160), 1.5],
	[Vector2i(3840, 2160), 0.75],
]


## The visible controls that reach out of the window. One in a list that has a scroll bar may run on
## above and below, if that list is in the window itself.
func clipped(root):
	var screen = get_viewport().get_visible_rect().grow(0.5)
	var found = []
	for control in root.find_children("*", "Control", true, false):
		if not control.is_visible_in_tree():
			continue
		var rect = control.get_global_rect()
		var bounds = screen
		var above = control.get_parent()
		while above is Control and not above is ScrollContainer:
			above = above.get_parent()
		if above is ScrollContainer and not control.top_level:
			bounds = above.get_global_rect().grow(0.5)
			if above.get_v_scroll_bar().visible:
				bounds = bounds.grow_individual(0, 1e6, 0, 1e6)
			if above.get_h_scroll_bar().visible:
				bounds = bounds.grow_individual(1e6, 0, 1e6, 0)
		if not bounds.encloses(rect):
			found.append("%s %s in %s" % [control.name, rect, bounds])
	return found.slice(0, 3)


func on_each_screen(look):
	# Layout needs no drawing, which is slow at these sizes.
	RenderingServer.render_loop_enabled = false
	for screen in SCREENS:
		get_window().size = screen[0]
		game.get_node("%Settings").interface_scale = screen[1]
		await frames(4)
		equal(get_window().size, screen[0])
		await look.call(str(screen))
	get_window().size = Vector2i(1280, 720)
	game.get_node("%Settings").interface_scale = 1.0
	await frames(4)
	RenderingServer.render_loop_enabled = true


func test_each_window_fits_beside_alerts_a_card_and_open_tools():
	await new_wild_game("fern")
	await start_wild_game()
	var frame = game.get_node("%Hud")
	frame.windows.toggle(&"Villages")
	await on_each_screen(func(screen): equal(clipped(frame), [], screen))

	world.create_demo(200)
	world.lay_off_guards(100)
	world.submit_json('{"tool":"demolish","kind":"furniture","from":[0,0],"to":[40,40]}')
	world.add_money(123456)
	world.step(7200)
	world.paused = true
	game.get_node("%Settings").shows_help = true
	game.get_node("%Ascii").mode = StockadeAsciiOverlay.Mode.OVER
	game.get_node("%Movement").mode = StockadeMovementOverlay.Mode.PATH
	await frames()
	game.get_node("%Inspector").pick_person(world.get_people(StockadePerson.KIND_INMATE)[0])
	hud("Alarm").show()
	await on_each_screen(look_at_each_window)


func look_at_each_window(screen):
	var frame = game.get_node("%Hud")
	frame.announce("A line of news that goes on and on. ".repeat(5))
	for tool in [StockadeOrder.TOOL_NONE, StockadeOrder.TOOL_FURNISH]:
		builder.tool = tool
		for page in ["", "Inmates", "Staff", "Rooms", "Needs", "Timetable", "Report", "Log"]:
			frame.windows.toggle(page)
			await frames(3)
			equal(clipped(frame), [], "%s %s" % [screen, page])
			if page and tool == StockadeOrder.TOOL_NONE:
				var is_whole = frame.windows.size.y <= hud("Left").size.y
				check(is_whole, "%s %s shows without scrolling" % [screen, page])
	check(hud("Alerts").visible and hud("InspectorCard").visible, "the alerts and the card")


func test_the_guide_and_the_settings_fit():
	await click_button("Guided start")
	game.get_node("%Hud").windows.toggle(&"Timetable")
	await click_button("Menu")
	await click_button("Settings")
	await on_each_screen(func(screen): equal(clipped(game), [], screen))


func test_a_careers_windows_and_its_ending_fit():
	await new_game("fit", "128", "Career")
	world.add_money(-123456)
	for page in ["Finances", "Grants"]:
		game.get_node("%Hud").windows.toggle(page)
		await on_each_screen(func(screen): equal(clipped(game), [], "%s %s" % [screen, page]))
	world.step(2 * 7200)
	await until(func(): return menus.top() != null, "the ending")
	await on_each_screen(func(screen): equal(clipped(menus), [], screen))


func test_every_other_dialog_fits():
	var look = func(screen): equal(clipped(menus), [], "%s %s" % [screen, menus.top().name])
	await on_each_screen(look)
	await click_button("Demo prisons")
	await on_each_screen(look)
	await key("Escape")
	await click_button("New game")
	await click_button("Wild land")
	await on_each_screen(look)
	await start_wild_game()
	await key("F5")
	await key("k")
	await click_button("Menu")
	await on_each_screen(look)
	for page in ["menus/load", "menus/save", "blueprints/library", "fishing/journal"]:
		var dialog = menus.open(load("res://game/%s_dialog.tscn" % page))
		if page == "blueprints/library":
			dialog.begin(builder)
		await on_each_screen(look)
		dialog.close()
