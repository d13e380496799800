extends "../game_case.gd"
## Drags that meet the camera, the panels and the window's edge.


func set_up():
	await super()
	await new_game()
	await key("2")


func test_right_click_escape_and_lost_focus_cancel_a_drag_and_keep_the_tool():
	var before = world.state_hash()
	for cancel in [click.bind(3), key.bind("Escape"), _lose_focus]:
		await start_drag(30, 30, 34, 34)
		check(builder.is_dragging())
		await cancel.call()
		check(not builder.is_dragging())
		await release()
		equal(
			[world.state_hash(), builder.tool, menus.top()], [before, StockadeOrder.TOOL_WALL, null]
		)


func _lose_focus():
	var output = []
	OS.execute("xdotool", ["search", "--maxdepth", "0", "--name", ""], output)
	xdotool(["windowfocus", output[0].strip_edges()])
	await until(func(): return not get_window().has_focus(), "lost focus")
	focus()
	await until(get_window().has_focus, "focus")


func test_a_drag_survives_zooming_panning_and_crossing_a_panel():
	await start_drag(30, 30, 33, 33)
	var under_cursor = view.get_point_at(view.pointer)
	await click(4)
	await settled()
	check(camera.size < 30.0 and view.get_point_at(view.pointer).distance_to(under_cursor) < 0.01)
	await press(2)
	await move(view.pointer + Vector2(60, 30))
	await release(2)
	check(
		view.get_point_at(view.pointer).distance_to(under_cursor) < 0.01,
		"the ground follows a grab"
	)
	var focus_before = camera.focus
	await send(["keydown", "d"], 1)
	await send(["keyup", "d"], 1)
	check(camera.focus.x > focus_before.x)
	await move(button("Rooms").get_global_rect().get_center())
	await point_at(35, 32)
	await release()
	equal([wall_at(30, 30), wall_at(35, 32), wall_at(33, 33)], ["wall", "wall", ""])


func test_releasing_over_a_panel_or_outside_the_window_leaves_nothing_stuck():
	for place in [button("Rooms").get_global_rect().get_center(), Vector2(1350, 300)]:
		await start_drag(30, 30, 31, 31)
		await move(place)
		await release()
		equal([builder.is_dragging(), builder.tool], [false, StockadeOrder.TOOL_WALL])
		await point_at(25, 25)
		equal(builder.plan.get_bounds(), Rect2i(25, 25, 1, 1))


func test_clicks_and_the_wheel_on_the_interface_never_reach_the_world():
	await key("F1")
	var before = [world.state_hash(), camera.zoom]
	for control in [hud("HelpKeys"), hud("Clock"), button("Redo")]:
		await move(control.get_global_rect().get_center())
		equal(builder.plan, null)
		await click()
		await click(4)
	await move(button("Stairs").get_global_rect().get_center())
	await click(5)
	equal([world.state_hash(), camera.zoom], before)
	await move(Vector2(100, hud("HelpCard").get_global_rect().end.y + 10))
	check(builder.plan != null, "the world goes on below the help card")


func test_exactly_the_active_tool_is_highlighted_and_space_only_pauses():
	var lit = func():
		return (
			hud("Toolbar")
			. find_children("*", "Button", true, false)
			. filter(func(one): return one.button_pressed and one.is_visible_in_tree())
			. map(func(one): return one.text if one.text else one.entry.label)
		)
	await click_button("Wood")
	equal(lit.call(), ["Wood", "Build"])
	await key("space")
	equal([lit.call(), world.paused], [["Wood", "Build"], false])
	await key("6")
	equal(lit.call(), ["Cell", "Fill room", "Rooms"])
	await key("Escape")
	equal([builder.tool, lit.call(), menus.top()], [StockadeOrder.TOOL_NONE, ["Inspect"], null])
	await click_button("8×")
	equal(world.speed, 8)
