extends "../game_case.gd"
## The game's panels with catalogs other than the built-in one.

const OWN_SLOT = """
[slots.choir]
label = "Choir"
color = "#ffffff"
"""


func captions():
	var figures = hud("Figures").find_children("*", "HudFigure")
	return figures.filter(func(one): return one.visible).map(func(one): return one.caption)


func test_a_world_with_no_prison_shows_its_own_staff_roles_and_needs():
	await new_game()
	open_clinic(world)
	await frames()
	equal(captions(), ["People", "Staff", "Rooms", "Needs", "Log"])
	await choose("Staff", "Doctor")
	await click_button("Dismiss", button("Nurse"))
	equal(["nurse", "doctor"].map(world.get_headcount), [1, 2])

	game.get_node("%Inspector").pick_person(world.get_people()[0])
	equal([hud("CardStanding").text, texts(hud("NeedMeters"))], ["Nurse", ["Energy"]])
	await key("m")
	await click_button("Patients")
	equal(game.get_node("%Movement").role, world.get_role("patient"))
	world.step(18 * 300 + 1)

	world.create_demo(5)
	await frames()
	equal(game.get_node("%Movement").role, StockadeWorld.ROLE_STAFF)
	equal(texts(hud("Roles")), ["Staff", "Inmates", "Public", "Visitors", "Vehicles"])
	equal(captions(), ["Inmates", "Staff", "Rooms", "Needs", "Meals", "Timetable", "Report", "Log"])
	equal([hud("InmatesFigure").text, hud("MealsFigure").text], ["5 / 5", "10"])


func test_the_timetable_lists_the_slots_of_each_new_world():
	await new_game()
	var built_in = texts(hud("Slots"))
	world.create(Vector2i(16, 16), 1, "", write("user://choir.toml", OWN_SLOT))
	await click_button("Timetable")
	equal(texts(hud("Slots")), built_in + ["Choir"])
	await click_button("Choir")
	var strip = hud("Hours").get_global_rect()
	await move(strip.position + Vector2(6.5 / 24.0 * strip.size.x, 10))
	await click()
	contains(hud("Timetable").text, "Choir")
	world.create(Vector2i(16, 16))
	await frames()
	equal(texts(hud("Slots")), built_in)


func test_a_card_with_many_needs_leaves_the_toolbar_in_place():
	var names = range(21).map(func(number): return "need%d" % number)
	var rows = names.map(func(need): return '[needs.%s]\nlabel = "Need"' % need)
	var catalog = "%s\n[agents.guard]\nneeds = %s" % ["\n".join(rows), JSON.stringify(names)]
	await new_game()
	var toolbar = hud("Toolbar").get_global_rect()
	check(world.create(Vector2i(16, 16), 1, "", write("user://needs.toml", catalog)))
	world.submit_json('{"tool":"hire","from":[8,8]}')
	await click_button("Timetable")
	game.get_node("%Inspector").pick_person(world.get_people()[0])
	await key("m")
	equal(texts(hud("NeedMeters")).size(), 21)
	equal(hud("Toolbar").get_global_rect(), toolbar)


func test_a_report_beside_an_alert_fits_the_largest_interface():
	await new_game()
	world.create_demo(5)
	world.lay_off_guards()
	world.step(18 * 300 + 1)
	get_window().content_scale_factor = 1.5
	await frames(4)
	await click_button("Report")
	contains(texts(hud("Marks"))[-1], "No guards")
	check(hud("Alerts").visible, "the alert")
	for panel in ["Alerts", "Windows", "Levels"]:
		check(get_viewport().get_visible_rect().encloses(hud(panel).get_global_rect()), panel)
	get_window().content_scale_factor = 1.0
