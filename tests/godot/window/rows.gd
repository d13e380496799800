extends "../game_case.gd"
## Rooms in one drag, rows of furniture and doors, demolition, and the labels of faulty rooms.


func hold(tool, kind = ""):
	builder.tool = tool
	if kind:
		builder.kind = kind
	await frames()


func tile(x, y):
	return world.get_tile(Vector3i(x, 0, y))


func test_a_dormitory_is_dragged_out_furnished_in_rows_and_demolished():
	await new_game()
	await settled()
	await hold(StockadeOrder.TOOL_ROOM, "dormitory")
	await point_at(27, 27)
	equal(cursor_text(), "Drag out a dormitory, or click inside walls")
	await start_drag(27, 27, 36, 34)
	equal(cursor_text(), "Build a dormitory, 8 × 6 inside")
	await release()

	await hold(StockadeOrder.TOOL_FURNISH, "bed")
	await start_drag(28, 28, 28, 31)
	equal(cursor_text(), "Place 4 beds")
	await release()
	equal(
		[tile(28, 28).footprint, tile(29, 31).footprint],
		[Rect2i(28, 28, 2, 1), Rect2i(28, 31, 2, 1)]
	)
	await point_at(35, 29)
	await key("r")
	await click()
	equal(tile(35, 29).footprint, Rect2i(35, 29, 1, 2), "turned by hand, it leaves the wall")

	await hold(StockadeOrder.TOOL_DOOR)
	await point_at(36, 34)
	contains(cursor_text(), "Nobody could get through")
	await drag(31, 34, 32, 34)
	equal([tile(31, 34).door, tile(32, 34).door, tile(33, 34).door], ["door", "door", ""])

	await hold(StockadeOrder.TOOL_DEMOLISH)
	await start_drag(27, 30, 32, 34)
	equal(cursor_text(), "Demolish 8 walls, 2 doors and 2 beds")
	var color = (await screen_image()).get_pixelv(on_screen(Vector2(27.5, 33.5)))
	check(color.r > color.g and color.g > color.b, "amber, not %s" % color)
	await release()


func test_every_fault_is_told_at_any_zoom_and_no_label_covers_another():
	await new_game("", "256")
	await hold(StockadeOrder.TOOL_NONE)
	var kinds = ["cell", "cell", "cell", "shower", "kitchen", "office"]
	for at in kinds.size():
		var corner = Vector3i(120 + 3 * at, 0, 126)
		world.apply(
			StockadeOrder.make(
				StockadeOrder.TOOL_ROOM, corner, corner + Vector3i(3, 0, 4), kinds[at]
			)
		)
	var labels = view.find_child("RoomLabels", true, false)
	for zoom in 3:
		await move(Vector2(300, 200))
		await settled()
		for words in ["bed, toilet", "shower head", "cooker", "Office\nToo small"]:
			contains("|".join(labels.shown), words)
		var boxes = labels.get_boxes()
		for box in boxes:
			equal(boxes.filter(box.intersects).size(), 1)
		await move(on_screen(Vector2(128, 120)))
		await send(["click", "--repeat", 8, "--delay", 5, 5], 16)
