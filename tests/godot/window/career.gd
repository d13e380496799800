extends "../game_case.gd"
## A career with the mouse: the first grant, the bank, and the end.

const TICKS_A_SECOND = 5
## What a newcomer takes to read a step of the guide and do it.
const SECONDS_A_STEP = 15


func _press(node):
	await move(hud(node).get_global_rect().get_center())
	await click()


func _tallies():
	return world.get_checklist("first_cells").map(func(goal): return goal.tally)


func _run_until(holds):
	while not holds.call() and world.get_day() < 3:
		world.step(30)
		await frames(1)


func test_the_guide_leads_to_the_first_inmate_and_grant_within_five_minutes():
	await new_game("first", "128", "Career")
	var funds = world.get_balance()
	var steps = (await follow_guide("Builders at work")).size()
	equal([steps, _tallies().slice(0, 4).count("planned")], [11, 4])
	check(world.get_balance() < funds - 10000 and world.get_census().beds == 0)

	await click_button("16×")
	world.paused = true
	await _run_until(func(): return world.get_checklist("first_cells").slice(0, 7).all(_is_met))
	await until(func(): return "Inmates" in hud("GuideTitle").text, "the guide")
	equal(world.get_census().beds, 8)
	await click_button("Open intake")
	await _run_until(
		func(): return world.get_grants()[0].standing == StockadeGrant.STANDING_FINISHED
	)
	contains(hud("NoticeText").text, "“First cells” is finished")
	var seconds = (steps + 2) * SECONDS_A_STEP + world.get_tick() / (16.0 * TICKS_A_SECOND)
	print("test input: the first inmate had a bed at tick %d" % world.get_tick())
	check(seconds < 300, "%d seconds" % seconds)

	contains(hud("Finished").text, "$3,000")
	check(hud("Finished").is_visible_in_tree(), "the news stays")
	check("16×" not in hud("GuideText").text, "the speed is already set")
	var dormitory = world.load_blueprint("res://game/blueprints/built_in/dormitory.txt")
	builder.blueprint = dormitory
	await click_tile(50, 25)
	builder.tool = StockadeOrder.TOOL_NONE
	var plans = StockadeWorld.new()
	world.lend_plans(plans)
	var room = plans.get_room_at(Vector3i(50, 0, 25))
	check(room.works and plans.find_way_out(room.anchor).is_empty(), "a dormitory inside the fence")

	await until(hud("ChooseGrant").is_visible_in_tree, "the offer")
	await _press("ChooseGrant")
	funds = world.get_balance()
	await click_button("Take this grant")
	equal(world.get_balance(), funds + world.get_grants()[1].advance)
	await click()
	equal(world.get_grants()[1].standing, StockadeGrant.STANDING_TAKEN, "after a second click")
	await click_button("Hot meals", hud("GrantList"))
	await click_button("Take this grant")
	await click_button("Honest work", hud("GrantList"))
	check(hud("TakeGrant").disabled and hud("GrantLimit").is_visible_in_tree())
	contains(hud("GrantLimit").text, "Only 2")
	await click_button("Hot meals", hud("GrantList"))
	await click_button("Drop…")
	await click()
	check(not world.has_room_for_grant(), "it asks first")
	await click_button("Drop it")
	check(world.has_room_for_grant())
	await click_button("NeedsFigure")
	check("Staff: Energy" in texts(hud("NeedRows")) and "Food" in texts(hud("NeedRows")))


func _is_met(goal):
	return goal.done >= goal.wanted


func test_the_bank_lends_and_bails_out_once_and_bankruptcy_leads_to_a_sandbox():
	await new_game("bank", "128", "Career")
	await _press("BalanceFigure")
	var funds = world.get_balance()
	equal(texts(hud("Books")).slice(2, 4), ["At the start", "$25,000"])
	var place = hud("Borrow").get_global_rect()
	await click_button("Borrow $5,000")
	equal(hud("Borrow").get_global_rect(), place)
	equal(hud("BalanceFigure").text, StockadeFinances.format(funds + 5000))
	await click_button("Repay $5,000")
	world.add_money(-funds - 1)
	await until(hud("Bailout").is_visible_in_tree, "the bailout")
	await _press("Bailout")
	equal(world.get_balance(), 10000)
	await until(func(): return "keeps 10%" in hud("Rates").text, "the state's share")
	world.add_money(-20000)
	world.step(36 * 300)
	await until(func(): return "Bankrupt" in dialog_text(), "the ending")
	await frames(4)
	check("Bailout" in texts(menus.top().get_node("%Facts")))
	await click_button("Go on as a sandbox")
	await build_wall(20)
	check(not world.is_career() and wall_at(20, 30) == "wall")


func test_a_scenario_shows_its_mission_and_ends_when_its_time_is_up():
	for label in ["New game", "Scenario", "Standing room only", "Start"]:
		await click_button(label)
	check(button("Standing room only · 6 d 0 h left") != null)
	world.add_money(100000)
	world.step(6 * 7200 + 1)
	await until(func(): return "Dismissed" in dialog_text(), "the ending")
