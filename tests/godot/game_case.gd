extends "hands.gd"
## The base of tests that play the game, each with an empty user folder.

var game
var world
var camera
var builder
var menus


func set_up():
	if DirAccess.dir_exists_absolute("user://saves"):
		for file in DirAccess.get_files_at("user://saves"):
			DirAccess.remove_absolute("user://saves/" + file)
	write("user://settings.json", '{"shows_help": false}')
	await start_game()


func start_game():
	if game != null:
		game.free()
	InputMap.load_from_project_settings()
	game = load("res://game/game.tscn").instantiate()
	add_child(game)
	world = game.get_node("%World").world
	view = game.get_node("%View")
	camera = game.get_node("%Camera")
	builder = game.get_node("%Builder")
	menus = game.get_node("%Menus")
	# Play begins paused, so that the hash depends on the orders alone.
	game.get_node("%Hud").visibility_changed.connect(world.set.bind("paused", true))
	await move(Vector2(1, 1))
	await move(Vector2(2, 2))


func new_game(world_seed = "", side = "64", mode = "Sandbox"):
	await click_button("New game")
	if world_seed:
		await send(["type", world_seed], 2 * world_seed.length())
	await click_button(mode)
	if side != "64":
		await click_button(side)
	await click_button("Start")


func new_wild_game(world_seed, side = "64"):
	await click_button("New game")
	await send(["type", world_seed], 2 * world_seed.length())
	await click_button("Sandbox")
	await click_button("Wild land")
	await click_button(side)


func start_wild_game():
	await click_button("Start")
	await until(func(): return menus.top() == null, "the land")
	await settled()


## Does what the guide points at until its title has some words, and returns the titles before that.
func follow_guide(last):
	var titles = []
	for _click in 40:
		if last in hud("GuideTitle").text:
			break
		if hud("GuideTitle").text not in titles:
			titles.append(hud("GuideTitle").text)
			await until(func(): return not hud("Guide").is_gliding(), "the guide")
			await settled()
		var target = hud("GuideRing").target
		var stroke = hud("GuideMark").stroke
		if target != null:
			await move(target.get_global_rect().get_center())
			await click()
		else:
			await drag(stroke[0].x, stroke[0].y, stroke[1].x, stroke[1].y)
	return titles


func settled():
	await until(camera.is_settled, "the camera")
	await frames()


## The node of this unique name in the HUD, or in one of its scenes. One that shows comes first.
func hud(node):
	var found = game.get_node("%Hud").find_children(node, "", true, false)
	found = found.filter(func(one): return one.unique_name_in_owner)
	var shown = found.filter(func(one): return one.is_visible_in_tree())
	return (shown + found)[0]


## What the visible children of a control say.
func texts(parent):
	var shown = parent.get_children().filter(func(child): return child.visible and "text" in child)
	return shown.map(func(child): return child.text)


func cursor_text():
	var label = game.get_node("%Hud").get_node("%CursorLabel")
	return label.get_text() if label.visible else ""


func dialog_text():
	if menus.top() == null:
		return ""
	return "\n".join(menus.top().find_children("*", "Label").map(func(label): return label.text))


func wall_at(x, y):
	return world.get_tile(Vector3i(x, view.level, y)).wall


func build_wall(x):
	world.submit_json('{"tool":"wall","from":[%d,30]}' % x)
	await frames()


func saved():
	await game.get_node("%Saves").finish()
	await frames()


func save_as(title):
	await click_button("Menu")
	await click_button("Save")
	menus.top().suggest(title)
	await key("Return")
	await saved()
