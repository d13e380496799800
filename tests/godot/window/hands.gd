extends "../game_case.gd"
## Planting, inspecting, interacting, fishing and the mascot.

var specks
var steevie
var sounds


func set_up():
	await super()
	await new_wild_game("fern")
	await start_wild_game()
	world.step(600)
	camera.zoom = 16.0
	specks = game.get_node("%Reactions").specks
	steevie = game.get_node("%Hud").steevie
	sounds = game.get_node("%Sounds")


func scenery_at(tile):
	return world.get_tile(Vector3i(tile.x, 0, tile.y)).scenery


## A tile with one of some labels, and nothing but open ground within some tiles.
func lone(labels, reach = 2):
	for tile in range(4096).map(func(n): return Vector2i(n % 64, n >> 6)):
		var is_lone = scenery_at(tile) in labels and Rect2i(3, 3, 58, 58).has_point(tile)
		for dy in range(-reach, reach + 1) if is_lone else []:
			for dx in range(-reach, reach + 1):
				var facts = world.get_tile(Vector3i(tile.x + dx, 0, tile.y + dy))
				is_lone = (
					is_lone and facts.walkable and (facts.scenery == "" or (dx == 0 and dy == 0))
				)
		if is_lone:
			return tile


func point_at_place(place):
	camera.focus = Vector2(place.x, place.z)
	await settled()
	await move(get_viewport().get_camera_3d().unproject_position(view.as_drawn(place)))


## Points a little beside the first creature of a kind.
func point_at_creature(kind, is_wanted = func(_thing): return true):
	var drawing = StockadeDrawing.of(world)
	drawing.compose_people(0, view.get_map_rect(), false)
	drawing.compose_wildlife(view.get_map_rect())
	for n in 4096:
		var thing = drawing.pick(
			0, Vector2(n % 64, n >> 6), Vector2.ZERO, 0.8, world.get_tick_fraction()
		)
		if thing != null and thing.kind == kind and is_wanted.call(thing):
			await point_at_place(thing.position + Vector3(0.2, 0.0, 0.0))
			return thing
	check(false, "there is no such creature")


func double_click():
	await send(["click", "--repeat", 2, "--delay", 40, 1], 4)


func test_a_planted_tree_falls_at_the_third_click_and_a_flower_bursts_into_its_petals():
	var tile = lone([""])
	var middle = Vector3(tile.x + 0.5, 0.1, tile.y + 0.5)
	await click_button("Land")
	await click_button("Pine")
	await point_at_place(middle)
	await click()
	equal([scenery_at(tile), sounds.latest], ["Pine", &"plant"])

	var wood = world.get_village_chronicle()[-1].z
	await choose("Land", "Interact")
	await point_at_place(middle + Vector3.UP * 1.6)
	for left in [3, 2, 1]:
		contains(cursor_text(), "Pine\n\nChop it (%d to go)" % left)
		await click()
		check(specks.all.any(func(speck): return speck.text == "CHOP!"))
		equal(sounds.latest, &"chop" if left > 1 else &"timber")
	equal([scenery_at(tile), world.get_village_chronicle()[-1].z], ["", wood + 1])
	var stump = game.get_node("%Reactions").get_child(0)
	await until(func(): return stump.rotation.z < -0.3, "the tree to tilt")
	await until(
		func(): return specks.all.is_empty() and game.get_node("%Reactions").get_child_count() == 0
	)
	var hash_before = world.state_hash()
	await click()
	equal(world.state_hash(), hash_before, "a click where it stood")

	await key("v")
	await key("v")
	await choose("Land", "Violets")
	await point_at_place(middle)
	await click()
	await key("h")
	await click()
	equal([scenery_at(tile), specks.all.size()], ["", 12])
	check(specks.all.all(func(petal): return petal.color == Color("b486f5")))


func test_a_card_opens_and_is_the_same_later_and_a_villager_can_be_added():
	var villager = await point_at_creature(StockadeThing.KIND_VILLAGER)
	contains(cursor_text(), "Click to inspect")
	var name_shown = cursor_text().get_slice("\n", 0)
	await click()
	var panel = hud("InspectorCard")
	var text = " ".join(
		panel.find_children("*", "Label", true, false).map(func(label): return label.text)
	)
	check(panel.visible)
	for part in [name_shown, "Human", " kg", "Temperament", "Rarity"]:
		contains(text, part)
	var notes = world.get_card(villager.kind, villager.number).notes
	world.step(50)
	equal(world.get_card(villager.kind, villager.number).notes, notes)

	var before = world.get_census().villagers
	var tile = lone([""])
	await choose("Land", "Villager")
	await point_at_place(Vector3(tile.x + 0.5, 0.1, tile.y + 0.5))
	await click()
	equal(world.get_census().villagers, before + 1)


func test_a_fish_is_let_go_with_escape_and_another_is_landed_with_the_mouse():
	var is_common = func(fish):
		return world.get_card(fish.kind, fish.number).rarity == StockadeCard.RARITY_COMMON
	await choose("Land", "Interact")
	await point_at_creature(StockadeThing.KIND_FISH)
	await click()
	check(menus.top() is FishingDialog)
	await key("Escape")
	equal([menus.top(), world.get_catch_count(), world.start_angling()], [null, 0, null])

	await point_at_creature(StockadeThing.KIND_FISH, is_common)
	await click()
	# Slowed, so that a slow machine has as many frames to steer in as a player has.
	Engine.time_scale = 0.5
	var angling = menus.top().angling
	var was_held = false
	var last = 0.0
	while not angling.is_over():
		var zone = angling.get_zone()
		var speed = (zone.x - last) / get_process_delta_time()
		last = zone.x
		if was_held != (angling.get_fish() > (zone.x + zone.y) / 2 + 0.3 * speed):
			was_held = not was_held
			xdotool(["mousedown" if was_held else "mouseup", 1])
		await frames(1)
	xdotool(["mouseup", 1])
	Engine.time_scale = 1.0
	await until(func(): return not button("Close").disabled)
	var card = world.get_catch(0)
	contains(dialog_text(), "You caught " + card.name)
	await click_button("Close")
	world.load_bytes(world.to_bytes())
	await click_button("Villages")
	await click_button("Fish journal")
	for part in ["1 caught", card.name, card.art, card.notes]:
		contains(dialog_text(), part)


func test_steevie_becomes_the_cursor_stays_for_a_tree_and_leaves_at_a_double_click():
	await click_button("Seat")
	equal([steevie.is_carried, Input.mouse_mode], [true, Input.MOUSE_MODE_HIDDEN])
	var tile = lone([""])
	var middle = Vector3(tile.x + 0.5, 0.1, tile.y + 0.5)
	await key("g")
	await point_at_place(middle + Vector3(0.45, 0.0, 0.45))
	await click()
	equal(scenery_at(tile), "Oak", "the tool is exact, at the very corner of a tile")
	await key("h")
	await point_at_place(middle)
	for pair in 2:
		await double_click()
		check(steevie.is_carried, "chopping keeps him")
		await get_tree().create_timer(0.5).timeout
	equal([scenery_at(tile), steevie.face], ["", steevie.Portrait.Face.GASP])
	await double_click()
	equal([steevie.is_carried, Input.mouse_mode], [false, Input.MOUSE_MODE_VISIBLE])
