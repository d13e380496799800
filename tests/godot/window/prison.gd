extends "../game_case.gd"
## Running a prison with the mouse.


func alerts():
	return "\n".join(texts(hud("AlertRows")))


func hour_on_screen(hour):
	var strip = hud("Hours").get_global_rect()
	return strip.position + Vector2((hour + 0.5) / 24.0 * strip.size.x, 10)


func colour_at(point):
	var pixel = get_window().get_final_transform() * point
	return (await screen_image()).get_pixelv(pixel)


func test_an_inmate_comes_to_a_cell_and_falls_asleep_when_the_timetable_says():
	await new_game()
	builder.blueprint = world.load_blueprint("res://game/blueprints/built_in/cell.txt")
	await click_tile(31, 31)
	await click(3)
	await click_button("Open intake")

	await click_button("Timetable")
	await click_button("Sleep")
	await move(hour_on_screen(6))
	await press()
	await move(hour_on_screen(9))
	await release()
	equal(
		Array(world.get_timetable().slice(5, 11)),
		["sleep", "sleep", "sleep", "sleep", "sleep", "work"]
	)
	await key("Escape")
	await click_button("8×")
	var is_asleep = func():
		return Array(world.get_people()).any(
			func(id): return world.get_person(id).doing == "Asleep"
		)
	await until(is_asleep, "someone asleep")
	var inmate = world.get_person(world.get_people()[0])
	equal([inmate.cell, world.get_room_at(inmate.cell).kind], [Vector3i(31, 0, 30), "cell"])
	await until(func(): return hud("InmatesFigure").text == "1 / 1", "the status bar")

	await click_tile(31, 30)
	equal([hud("CardTitle").text, hud("CardDoing").text], [inmate.name, "Asleep"])
	check(hud("NeedMeters").is_visible_in_tree(), "the needs")
	equal(
		texts(hud("NeedMeters")),
		[
			"Food",
			"Sleep",
			"Hygiene",
			"Exercise",
			"Company",
			"Health",
			"Bladder",
			"Recreation",
			"Comfort",
			"Family"
		]
	)


func test_furniture_is_turned_refused_moved_and_undone():
	await new_game()
	await settled()
	await key("9")
	await click_button("Serving counter")
	await point_at(30, 30)
	await key("r")
	await click()
	var tile = world.get_tile(Vector3i(30, 0, 30))
	equal([tile.furniture, tile.footprint], ["serving_counter", Rect2i(30, 29, 1, 3)])
	await point_at(30, 32)
	equal(cursor_text(), "It does not fit here\nA serving counter is in the way")

	await click_button("Move object")
	await start_drag(30, 31, 36, 34)
	equal(cursor_text(), "Move it here")
	await release()
	equal(world.get_tile(Vector3i(36, 0, 34)).footprint, Rect2i(36, 32, 1, 3))
	equal(world.get_tile(Vector3i(30, 0, 30)).furniture, "")
	await key("ctrl+z")
	equal(world.get_tile(Vector3i(30, 0, 30)).furniture, "serving_counter")


func test_alerts_jump_to_their_cause_and_a_room_shows_its_checklist():
	await click_button("Sample prison")
	await settled()
	equal(alerts(), "")
	await key("8")
	await click_tile(45, 29)
	await click_tile(20, 47)
	await click_tile(10, 40)
	await click(3)
	await until(func(): return "serving counter" in alerts(), "the alerts")

	await click_button("There is no working canteen. Lacks: serving counter")
	equal(camera.focus, Vector2(35.5, 28.5))
	contains(hud("Checklist").get_parsed_text(), "Table\n•  Serving counter: missing")
	await click_button("An inmate could walk off the map")
	equal(camera.focus, Vector2(10.5, 40.5))
	var trail = game.get_node("%Movement").trail
	check(
		Vector3(20, 0, 47) in trail and Vector3(10, 0, 40) in trail, "the trail passes both holes"
	)
	await key("ctrl+z")
	await until(func(): return not "walk off" in alerts(), "the alert to go")
	check(game.get_node("%Movement").trail.is_empty(), "the trail goes with the hole")


func test_guards_are_hired_and_dismissed_and_the_day_is_reported():
	await click_button("Sample prison")
	await choose("Staff", "Guard")
	await click_button("Guard")
	await click_button("Dismiss", button("Guard"))
	await until(func(): return hud("StaffFigure").text == "4", "the status bar")
	world.step(18 * 300 + 1)
	await frames()
	contains(hud("NoticeText").text, "Day 1: grade A")
	await click_button("Report")
	equal(hud("Grade").text, "Day 1: grade A")
	equal(texts(hud("Marks")).slice(0, 2), ["Meals: 100 / 100", "48 of 48 served"])
	equal(texts(hud("Marks")).slice(4, 6), ["Needs: 100 / 100", "Nobody lacked anything vital"])


func test_a_central_demo_starts_from_the_menu_and_an_alert_leads_to_what_blocks_it():
	for label in ["Demo prisons", "Central", "Start"]:
		await click_button(label)
	var canteens = Array(world.get_rooms()).filter(func(room): return room.kind == "canteen")
	equal([world.get_census().inmates, canteens.size()], [200, 1])
	var inmate = world.get_person(world.get_people(StockadePerson.KIND_INMATE)[0])
	var way = Array(world.find_path(inmate.cell, canteens[0].anchor))
	var door = Vector3i(way.filter(func(cell): return world.get_tile(cell).door == "cell")[0])
	world.submit(StockadeOrder.make(StockadeOrder.TOOL_DOOR, door, door, "staff"))
	world.step(60)
	await until(func(): return "1 inmate has no way" in alerts(), "the alert")
	await click_button(texts(hud("AlertRows")).filter(func(text): return "1 inmate has" in text)[0])
	check(camera.focus.distance_to(Vector2(door.x + 0.5, door.z + 0.5)) < 0.001, "the focus")
	await settled()
	var rim = on_screen(camera.focus + Vector2(0.61, 0.0))
	equal(await colour_at(rim), Color.WHITE, "the ring")


func test_people_show_in_their_colours_glide_between_ticks_and_are_hidden_with_their_level():
	await click_button("Sample prison")
	world.submit_json('{"tool":"hire","level":1,"from":[20,21]}')
	await click_button("Top-down")
	camera.focus = Vector2(20, 21)
	camera.zoom = 12.0
	view.level = 1
	camera.settle()
	await settled()
	var guard = world.get_person(world.get_people(StockadePerson.KIND_GUARD)[-1])
	var point = on_screen(Vector2(guard.position.x, guard.position.z))
	var is_blue = func(colour): return colour.b > colour.r + 0.25
	check(is_blue.call(await colour_at(point)), "the guard's cap")
	view.level = 0
	check(not is_blue.call(await colour_at(point)), "the guard from the level below")
	view.level = 1
	await key("v")
	await key("v")
	check(is_blue.call(await colour_at(point + Vector2(23, 0))), "the guard in ASCII")

	for mode in 2:
		view.level = 0
		world.step(20)
		var people = Array(world.get_people()).map(world.get_person)
		var walking = people.filter(func(one): return one.route.size() > 3 and one.cell.y == 0)[0]
		camera.focus = Vector2(walking.cell.x, walking.cell.z)
		await frames()
		var before = await screen_image()
		var tick = world.get_tick()
		world.paused = false
		world.advance(0.05)
		world.paused = true
		equal(world.get_tick(), tick)
		await frames()
		check(before.get_data() != (await screen_image()).get_data(), "movement within a tick")
		await key("v")


func test_a_door_opens_for_someone_and_cell_doors_shut_at_lock_up():
	await new_game()
	world.submit_json('{"tool":"wall","from":[20,32],"to":[44,32]}\n{"tool":"door","from":[32,32]}')
	world.submit_json('{"tool":"door","from":[34,32],"kind":"cell"}')
	await click_button("Top-down")
	camera.zoom = 8.0
	camera.settle()
	await settled()
	var leaf = on_screen(Vector2(32.17, 32.76))
	var shut = await colour_at(leaf)
	var walker = world.spawn_walker(Vector3i(32, 0, 30))
	world.send_walker(walker, Vector3i(32, 0, 36))
	world.step(4)
	await frames()
	check(await colour_at(leaf) != shut, "the leaf has slid aside")
	world.step(10)
	await frames()
	equal(await colour_at(leaf), shut)

	var bars = on_screen(Vector2(34.23, 32.76))
	var open = await colour_at(bars)
	world.schedule(6, "lock_up")
	await get_tree().create_timer(1.2).timeout
	check(await colour_at(bars) != open, "the bars have slid shut")
