extends "../game_case.gd"
## The log, the alerts, the lists and the speeds, with the mouse.


## The words of each row in view of the open window's table.
func rows():
	return hud("TableRows").get_children().map(func(row): return texts(row.get_child(0)))


func column(index):
	return rows().map(func(row): return row[index])


func click_on(control):
	await move(control.get_global_rect().get_center())
	await click()


func search(text):
	await click_on(hud("Search"))
	await send(["type", text], 2 * text.length())
	await get_tree().create_timer(HudSearchBox.PAUSE_SECONDS).timeout
	await frames()


func middle_of(cell):
	return Vector2(cell.x + 0.5, cell.z + 0.5)


func is_in_focus(cell):
	return camera.focus.distance_to(middle_of(cell)) < 0.001 and view.level == cell.y


## The sample prison with no guards and no fence, some ticks before its first event of a kind, which
## is returned. A copy is run ahead to find it.
func open_prison_before(kind, ticks):
	await click_button("Sample prison")
	world.lay_off_guards(10)
	world.submit_json('{"tool":"demolish","from":[0,44],"to":[63,63]}')
	world.step(0)
	var copy = StockadeWorld.new()
	copy.load_bytes(world.to_bytes())
	copy.step(2 * 7200)
	var event = copy.get_events().filter(func(one): return one.kind == kind)[0]
	game.get_node("%Settings").set_slows_for("escape_attempt", kind == "escape_attempt")
	world.step(event.tick - ticks - world.get_tick())
	return event


## The tick and pace at the end of the frame in which the alarm next comes up.
func pace_at_the_alarm():
	var seen = []
	var note = func(): seen.append_array([world.get_tick(), world.speed, world.is_skipping()])
	game.get_node("%Hud").alarm_raised.connect(note, CONNECT_DEFERRED | CONNECT_ONE_SHOT)
	return seen


func test_an_escape_at_top_speed_slows_the_game_in_that_tick_and_is_in_the_log():
	var escape = await open_prison_before("escaped", 60)
	var seen = pace_at_the_alarm()
	await click_button("32×")
	await until(func(): return not seen.is_empty(), "the alarm")
	equal(seen, [escape.tick, 1, false])
	await click_button("Pause")
	contains(hud("AlarmText").text, "Slowed to 1×: " + escape.text)
	equal(game.get_node("%Sounds").latest, &"alarm")
	check(hud("Log").is_troubled and hud("Log").text.ends_with(" new"), "the bar")

	await click_button("Log")
	check([escape.time_text, escape.text] in rows(), "the entry")
	world.load_bytes(world.to_bytes())
	await click_button("Log")
	await search("escaped")
	equal(rows(), [[escape.time_text, escape.text]], "after loading")
	view.level = 2
	await click_on(hud("TableRows").get_child(0))
	check(is_in_focus(escape.cell), "the place")


func test_a_skip_to_morning_stops_at_a_grave_event_and_else_at_six():
	var attempt = await open_prison_before("escape_attempt", 20)
	var seen = pace_at_the_alarm()
	await click_button("Skip")
	await until(func(): return not seen.is_empty(), "the alarm")
	equal(seen, [attempt.tick, 1, false])
	await click_button("Pause")
	await click_button("AlarmText")
	equal([game.get_node("%Inspector").person.id, hud("Alarm").visible], [attempt.person, false])

	world.create_demo(5)
	world.step(23 * 300)
	await click_button("Skip")
	await until(func(): return not world.is_skipping(), "the morning")
	contains(world.get_time_text(), "Day 2, 06:0")


func test_the_player_chooses_what_slows_the_game_and_the_choice_is_kept():
	var attempt = await open_prison_before("escape_attempt", 20)
	await click_button("Log")
	await click_button("Slow down for…")
	var list = hud("SlowDown").get_popup()
	var share = (StockadeEvent.get_kinds().keys().find(attempt.kind) + 0.5) / list.item_count
	await move(Vector2(list.position) + Vector2(list.size) * Vector2(0.5, share))
	await click()
	await key("Escape")
	world.speed = 32
	world.step(21)
	equal([world.speed, hud("Alarm").visible], [32, false])
	await start_game()
	equal(["escape_attempt", "escaped"].map(game.get_node("%Settings").slows_for), [false, true])


func test_the_inmates_are_sorted_scrolled_searched_and_jumped_to():
	await new_game()
	world.create_demo(300)
	var people = Array(world.get_people(StockadePerson.KIND_INMATE)).map(world.get_person)
	people.sort_custom(func(one, other): return one.name.to_lower() < other.name.to_lower())
	var names = people.map(func(person): return person.name)
	await click_button("InmatesFigure")
	var shown = rows().size()
	check(shown > 5 and shown < 25, "only the rows in view have nodes")
	equal([column(0), hud("Count").text], [names.slice(0, shown), "300 in all"])
	var zoom = camera.zoom
	await move(hud("TableRows").get_global_rect().get_center())
	await click(5)
	equal([column(0), camera.zoom], [names.slice(3, shown + 3), zoom])
	await click_button("Name")
	equal(column(0)[0], names[-1])

	var sought = people.filter(func(one): return one.cell.y > 0 and names.count(one.name) == 1)[0]
	await search(sought.name.to_lower())
	equal([column(0), world.paused], [[sought.name], true], "the space is typed, and no key acts")
	await click_on(hud("TableRows").get_child(0))
	check(is_in_focus(sought.cell), "their cell")
	equal(hud("CardTitle").text, sought.name)
	await key("space")
	check(not world.paused, "the keys are the game's again")


func test_rooms_staff_and_needs_open_from_their_figures():
	await click_button("Sample prison")
	world.submit_json('{"tool":"demolish","from":[45,29]}')
	await click_button("RoomsFigure")
	await click_button("State")
	equal(hud("RoomsFigure").text, str(world.get_rooms().size()))
	equal([rows()[0][0], rows()[0][-1]], ["Canteen", "Lacks: serving counter"])
	await click_on(hud("TableRows").get_child(0))
	equal(hud("CardTitle").text, "Canteen")
	await click_button("StaffFigure")
	equal(column(1), ["Guard", "Guard", "Guard"])

	world.step(7200)
	await click_button("NeedsFigure")
	var food = world.get_needs()[0]
	check(food.unmet > 0, "nobody has eaten")
	equal(texts(hud("NeedRows")).slice(5, 8), ["Food", "", str(food.unmet)])
	await until(func(): return hud("NeedsFigure").is_troubled, "the bar")


func test_every_alert_shows_by_urgency_and_a_folded_group_opens_for_a_new_one():
	await open_prison_before("escape_attempt", -1)
	world.submit_json('{"tool":"demolish","kind":"furniture","from":[22,0],"to":[63,63]}')
	world.step(1)
	var alerts = world.get_alerts()
	var count = func(urgency): return alerts.filter(func(one): return one.urgency == urgency).size()
	check(alerts.size() > 6, "%d alerts" % alerts.size())
	await until(func(): return texts(hud("AlertRows")).size() == alerts.size(), "them all")
	var dangers = count.call(StockadeAlert.URGENCY_DANGER)
	equal(texts(hud("Groups"))[0], "%d urgent" % dangers)
	var styles = hud("AlertRows").get_children().map(func(row): return row.theme_type_variation)
	equal(styles.rfind(&"UrgentAlert"), dangers - 1)

	await click_button("Notes")
	equal(texts(hud("AlertRows")).size(), alerts.size() - count.call(StockadeAlert.URGENCY_NOTE))
	world.submit_json('{"tool":"floor","level":1,"from":[2,2],"to":[4,4]}')
	world.submit_json('{"tool":"paint","kind":"office","level":1,"from":[2,2],"to":[4,4]}')
	var office = func():
		return texts(hud("AlertRows")).filter(func(text): return text.containsn("office"))
	await until(func(): return not office.call().is_empty(), "the new note")
	await click_button("Dangers")
	await click_button("Warnings")
	var row = button(office.call()[0])
	hud("Left").ensure_control_visible(row)
	await frames()
	await click_on(row)
	equal([view.level, hud("CardTitle").text], [1, "Office"])


func test_the_timetable_intake_and_hiring_are_each_undone_in_one_step():
	await click_button("Sample prison")
	var shown = func(): return [hud("Timetable").text, hud("Intake").text, hud("StaffFigure").text]
	var before = [shown.call(), world.get_timetable()]
	await click_button("Timetable")
	await click_on(hud("Slots").get_child(0))
	var strip = hud("Hours").get_global_rect()
	for hour in [5.5, 9.5, 14.5]:
		await move(strip.position + Vector2(hour / 24.0 * strip.size.x, 10))
		if hour < 6:
			await press()
	equal(world.get_timetable(), before[1], "nothing is ordered until the release")
	await release()
	await click_button("Intake")
	await choose("Staff", "Guard")
	await until(func(): return shown.call() == ["Sleep", "Open intake", "4"], "the bar")
	for step in 3:
		await click_button("Undo")
	await until(func(): return [shown.call(), world.get_timetable()] == before, "the undoing")
	await key("ctrl+y")
	equal(world.get_timetable()[14], "sleep")


func test_the_ring_on_a_place_goes_after_a_few_seconds():
	await new_game()
	var inspector = game.get_node("%Inspector")
	var ring = inspector.get_child(0, true)
	inspector.ring_cell(Vector3i(20, 0, 20))
	await frames()
	check(ring.visible)
	inspector._process(inspector.RING_SECONDS)
	check(not ring.visible)
