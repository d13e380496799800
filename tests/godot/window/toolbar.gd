extends "../game_case.gd"
## The toolbar's groups, cards and search.


func _cards(within = hud("Toolbar")):
	var buttons = within.find_children("*", "Button", true, false)
	return buttons.filter(func(one): return "entry" in one and one.is_visible_in_tree())


func _labels():
	return _cards().map(func(card): return card.entry.label)


func _picture(label):
	var holder = button(label).get_node("%Picture")
	await until(func(): return holder.texture != null, "a picture of " + label)
	return holder.texture.get_image()


func test_the_search_finds_in_every_group_and_keeps_its_keys_from_the_world():
	await new_game()
	await key("ctrl+f")
	await send(["type", "show"], 8)
	equal(_labels(), ["Shower", "Shower head", "Showers"])
	equal([builder.tool, camera.focus], [StockadeOrder.TOOL_NONE, Vector2(32, 32)])
	await click_button("Shower head")
	equal([builder.tool, builder.kind], [StockadeOrder.TOOL_FURNISH, "shower_head"])
	await key("ctrl+f")
	await send(["type", "fen"], 6)
	await key("Return")
	equal([builder.tool, builder.kind], [StockadeOrder.TOOL_WALL, "fence"])
	await key("ctrl+f")
	await send(["type", "zq"], 4)
	equal(_labels(), [])
	await key("Escape")
	await key("3")
	equal([builder.tool, menus.top()], [StockadeOrder.TOOL_DOOR, null])


func test_the_objects_of_the_room_last_chosen_or_clicked_come_first():
	await new_game()
	await choose("Rooms", "Kitchen")
	await drag(28, 27, 33, 32)
	await click_button("Canteen")
	await click_button("Objects")
	equal(_labels().slice(0, 3), ["Table", "Serving counter", "Bed"])
	await click_tile(30, 29)
	equal(_labels().slice(0, 2), ["Cooker", "Bed"])


func test_staff_are_hired_and_dismissed_unless_the_game_withholds_that():
	await new_game()
	await choose("Staff", "Guard")
	await click_button("Guard")
	await click_button("Dismiss", button("Guard"))
	equal([world.get_headcount("guard"), button("Guard").get_node("%Label").text], [1, "Guard: 1"])
	builder.withheld_tools.assign([StockadeOrder.TOOL_HIRE, StockadeOrder.TOOL_WALL])
	await click_button("Build")
	check(not hud("Toolbar").find_button("Staff", "Guard").visible, "no staff")
	check(not "Building" in _labels() and not "Fence" in _labels(), "nothing that builds walls")


func test_a_picture_shows_the_games_own_mesh_on_no_ground():
	await new_game()
	var look = StockadeKindStyle.new()
	look.tool = StockadeOrder.TOOL_FURNISH
	look.kind = "bed"
	look.color = Color.RED
	look.mesh = SphereMesh.new()
	look.mesh.height = 2.0
	var style = StockadeStyle.new()
	style.kinds.append(look)
	view.style = style
	await click_button("Objects")
	var picture = await _picture("Bed")
	var middle = picture.get_pixelv(picture.get_size() / 2)
	check(middle.a > 0.9 and middle.r > middle.b + 0.3, "red, not %s" % middle)
	equal(picture.get_pixel(1, 1).a, 0.0)


func test_every_group_fits_the_smallest_screen_and_the_card_in_hand_is_in_view():
	await new_game()
	get_window().content_scale_factor = 1.5
	await frames()
	var screen = get_viewport().get_visible_rect()
	for group in ["Build", "Objects", "Blueprints", "Staff", "Land", "Demolish", "Rooms"]:
		await click_button(group)
		for panel in hud("Toolbar").find_children("*", "PanelContainer", true, false):
			check(screen.encloses(panel.get_global_rect()), group)
		equal(button("Build").global_position.y, button("Pick").global_position.y, "one line")
	await key("o")
	builder.kind = "storage"
	await frames(4)
	check(screen.encloses(button("Storage").get_global_rect()), "the last room")
	get_window().content_scale_factor = 1.0


func test_a_tab_leads_to_far_objects_whose_effects_the_card_and_the_inspector_tell():
	await click_button("Sample prison")
	await settled()
	await choose("Objects", "Plant")
	equal(builder.kind, "plant")
	check("Room quality +1" in button("Plant").tooltip_text, "the effect, on its card")
	var room = world.get_room_at(Vector3i(43, 0, 18))
	var before = room.quality
	equal(room.get_improvements().plant, 1)
	await click_tile(43, 18)
	await click_button("Inspect")
	await click_tile(43, 18)
	equal(hud("QualityTitle").text, "Quality %d of 10" % (before + 1))
	check(hud("CardFurniture").text.begins_with("Plant: Room quality"), "the effect, in the card")
	check("plant" in hud("Merits").text and "light" in hud("Improvements").text, "what raises it")


func test_a_tray_keeps_its_buttons_and_its_place_and_escape_closes_it():
	await new_game("tray", "128", "Career")
	await click_button("Skip the guide")
	await click_button("Plans")
	var place = button("Cancel").get_global_rect()
	await click_button("Cancel")
	equal(button("Cancel").get_global_rect(), place)
	await move(button("Plans").global_position + Vector2(10, -9))
	equal(cursor_text(), "", "between the tray and the bar")
	await click_button("Objects")
	await click_button("Later", hud("Toolbar"))
	var scrolled = hud("Scroll").scroll_horizontal
	var lit = hud("Tabs").get_children().filter(func(tab): return tab.button_pressed)
	check(scrolled > 0 and lit.size() == 1)
	await click_button("Staff")
	await click_button("Objects")
	await frames()
	equal(hud("Scroll").scroll_horizontal, scrolled)
	await key("Escape")
	equal([hud("Toolbar").group, menus.top()], ["", null])
	await choose("Blueprints", "Cell")
	await click_tile(21, 24)
	check("Nothing to stamp" not in cursor_text(), "over what was just stamped")
	game.get_node("%Hud").refresh(true)
	check("8 beds in working rooms (1 planned)" in texts(hud("Taken").get_child(2)))
