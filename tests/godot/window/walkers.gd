extends "../game_case.gd"
## A game's walkers under the mouse.


func test_a_click_picks_a_walker_and_a_touch_greets_it():
	await new_game()
	var middle = view.get_cell_at(view.get_screen_rect().get_center())
	var walker = world.spawn_walker(middle)
	var inspector = game.get_node("%Inspector")
	await click_tile(middle.x, middle.z)
	equal(inspector.person.cell, middle)
	check(hud("CardStanding").is_visible_in_tree())
	var thing = view.get_thing_at(view.pointer)
	equal([thing.walker, thing.number], [walker, inspector.person.id])
	check(world.preview(thing.make_touch()).get_reaction() != null)
	world.dismiss_walker(walker)
	await frames()
	check(not inspector.has_pick())
