extends "../game_case.gd"
## Plans in a career: their price, hurrying, cancelling, the pencil, and a job that is stuck.


func run_builders():
	var is_done = func(): return world.get_jobs().all(func(job): return job.is_stuck)
	for hour in 8:
		if not is_done.call():
			world.step(300)
	await frames()


func test_plans_are_priced_hurried_cancelled_and_built_and_one_that_is_stuck_says_why():
	await new_game("", "64", "Career")
	await click_button("Skip the guide")
	await get_tree().create_timer(1.0).timeout
	camera.focus = Vector2(34, 33)
	camera.zoom = 28.0
	await settled()
	var funds = world.get_balance()
	await choose("Plans", "Pencil")
	await drag(38, 27, 42, 33)
	equal([world.get_balance(), world.get_job_count()], [funds, 0])

	await choose("Rooms", "Dormitory")
	await start_drag(27, 27, 36, 34)
	equal(cursor_text(), "Build a dormitory, 8 × 6 inside\nCosts $1,200")
	await release()
	equal([world.get_balance(), world.get_job_count()], [funds - 1200, 112])
	await choose("Objects", "Bed")
	await drag(28, 28, 28, 31)
	equal(world.get_planned_tile(Vector3i(29, 0, 31)).furniture, "bed")
	equal(world.get_tile(Vector3i(29, 0, 31)).furniture, "")
	await choose("Plans", "Cancel")
	await point_at(28, 31)
	contains(cursor_text(), "Refunds $")
	await click()
	equal(world.get_planned_tile(Vector3i(29, 0, 31)).furniture, "")
	await choose("Plans", "Hurry")
	await drag(34, 32, 36, 34)
	equal(world.get_job_at(Vector3i(36, 0, 34)).is_hurried, true)

	await run_builders()
	equal([world.get_job_count(), world.get_tile(Vector3i(28, 0, 30)).furniture], [0, "bed"])
	await choose("Objects", "Toilet")
	await click_tile(35, 30)
	await click(3)
	await point_at(35, 30)
	equal(
		cursor_text(),
		"Toilet, to be built\nBuilders cannot get there: it needs a door or a way across"
	)
	var signs = view.find_children("", "Label3D", true, false).map(func(one): return one.text)
	equal(signs, ["No way here"])
	await choose("Build", "Door")
	await click_tile(31, 34)
	await run_builders()
	equal(world.get_room_at(Vector3i(35, 0, 30)).works, true)

	world.add_money(50 - world.get_balance())
	await choose("Build", "Wall")
	await start_drag(22, 27, 25, 30)
	equal(
		cursor_text(), "You cannot afford this\nCosts $300\nThere is not enough money: you have $50"
	)
	await release()
	equal(world.get_job_count(), 0)
