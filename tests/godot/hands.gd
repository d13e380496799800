extends "case.gd"
## The base of tests that use the real mouse and keyboard, through the X server.

## The view in which tiles are pointed at.
var view

var _presses_and_releases = 0
var _pointer = Vector2.INF


func _enter_tree():
	get_window().window_input.connect(_on_window_input)
	focus()


func _on_window_input(event):
	if event is InputEventMouseMotion:
		_pointer = event.position
	elif event is InputEventMouseButton or (event is InputEventKey and not event.echo):
		_presses_and_releases += 1


func xdotool(arguments):
	OS.execute("xdotool", arguments.map(func(argument): return str(argument)))


func focus():
	xdotool(["windowfocus", DisplayServer.window_get_native_handle(DisplayServer.WINDOW_HANDLE)])


## Sends input that makes this many events, and waits until they have had their effect.
func send(arguments, events):
	var expected = _presses_and_releases + events
	xdotool(arguments)
	await until(func(): return _presses_and_releases >= expected, str(arguments))
	await frames()


func move(position):
	var pixel = (get_window().get_final_transform() * position).round()
	xdotool(["mousemove", int(pixel.x), int(pixel.y)])
	if Rect2(Vector2.ZERO, get_window().size).has_point(pixel):
		await until(func(): return _pointer == pixel, "the pointer at %s" % pixel)
	await frames()


func press(button = 1):
	await send(["mousedown", button], 1)


func release(button = 1):
	await send(["mouseup", button], 1)


func click(button = 1):
	await send(["click", button], 2)


func key(keys):
	await send(["key", keys], 2 * keys.split("+").size())


## Where a point of the current level shows, worked out without the view's own picking.
func on_screen(point):
	return get_viewport().get_camera_3d().unproject_position(
		Vector3(point.x, view.level * 3 + 0.1, point.y)
	)


func point_at(x, y):
	await move(on_screen(Vector2(x + 0.5, y + 0.5)))


func click_tile(x, y):
	await point_at(x, y)
	await click()


func start_drag(x0, y0, x1, y1):
	await point_at(x0, y0)
	await press()
	await point_at(x1, y1)


func drag(x0, y0, x1, y1):
	await start_drag(x0, y0, x1, y1)
	await release()


## The last visible button with this text or name.
func button(label, within = self):
	var found = within.find_children("*", "Button", true, false).filter(
		func(candidate):
			var names = [candidate.text, candidate.name, candidate.accessibility_name]
			return candidate.is_visible_in_tree() and label in names
	)
	check(not found.is_empty(), "there is no button " + label)
	return found.back()


func click_button(label, within = self):
	await move(button(label, within).get_global_rect().get_center())
	await click()


## Takes something from a group of the toolbar, which is opened if need be.
func choose(group, label):
	if not button(group).button_pressed:
		await click_button(group)
	var card = button(label)
	if (
		"entry" in card
		and not get_viewport().get_visible_rect().grow(-20).encloses(card.get_global_rect())
	):
		var tabs = find_children("Tabs", "HBoxContainer", true, false).back()
		if tabs.is_visible_in_tree():
			await click_button(card.entry.section, tabs)
	await click_button(label)


func screen_image():
	await RenderingServer.frame_post_draw
	return get_viewport().get_texture().get_image()
