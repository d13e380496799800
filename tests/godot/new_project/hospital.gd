extends "../hands.gd"
## The addon's zip in a project that holds nothing else but the game in docs/hospital.

var hospital
var node
var world


func set_up():
	open()
	await frames(3)


func open():
	if hospital != null:
		hospital.free()
	hospital = load("res://hospital.tscn").instantiate()
	add_child(hospital)
	view = hospital.get_node("BuildMode/View")
	node = view.world_node
	world = node.world


## It is behind the open toolbar at first.
func look_at_the_lawn():
	hospital.get_node("BuildMode/Camera").focus = Vector2(28, 30)


## Plays at 8× and at a frame rate up to a tick, and calls `then` in that tick's signal.
func play(frames_a_second, last, then = func(): pass):
	var stop = func(tick):
		if tick == last:
			then.call()
			world.paused = true
	node.ticked.connect(stop)
	node.tick_budget = 100.0
	world.speed = 8
	world.paused = false
	while not world.paused:
		node._process(1.0 / frames_a_second)
	node.ticked.disconnect(stop)


func test_it_gives_one_hash_at_30_and_144_frames_a_second_and_across_a_save():
	var hashes = []
	for rate in [30, 144]:
		open()
		play(rate, 7200)
		hashes.append(world.state_hash())
	check(world.get_data().cured > 80 and world.get_balance() > 3000, "it is a working hospital")
	# The save is made with a decision answered, and others of that tick's signals still to come.
	open()
	var saves = []
	node.decision_needed.connect(func(_who, _what, _where): saves.append(world.to_bytes()))
	play(60, 3000)
	open()
	check(world.load_bytes(saves[-1]))
	play(60, 7200)
	hashes.append(world.state_hash())
	equal(hashes, [hashes[0], hashes[0], hashes[0]])


func test_the_starting_level_is_free_and_cannot_be_undone():
	equal([world.get_balance(), world.can_undo()], [3000, false])
	check(world.get_rooms().size() == 7 and world.get_rooms().all(func(room): return room.works))


func test_machines_wear_and_are_repaired_and_only_nurses_enter_the_lounge():
	var scanner = world.get_objects("scanner")[0].id
	var conditions = []
	var rested = []
	var note = func(person, activity, _object):
		conditions.append(world.get_object(scanner).stock.get("condition", 0))
		if activity == "resting":
			rested.append(world.get_person(person).kind_name)
	node.activity_ended.connect(note)
	world.step(7200)
	check(conditions.find(8, conditions.find(4)) > 0, "it wore down, and was made good")
	equal(rested, ["nurse", "nurse"])
	check(not world.can_reach(Vector3i.ZERO, Vector3i(33, 0, 13)), "other staff are kept out")


func test_doing_nothing_loses_and_growing_wins():
	world.step(5 * 7200)
	equal(world.get_data().outcome, "lost")
	open()
	world.step(7200)
	for order in [
		["couch", 13, 13], ["couch", 19, 13], ["scanner", 27, 12], ["bed", 29, 22], ["bed", 35, 22]
	]:
		world.submit_json('{"tool":"furnish","kind":"%s","from":[%d,%d]}' % order)
	for doctor in 3:
		hospital.get_node("Rules").hire(world.get_kinds(StockadeOrder.TOOL_HIRE)[1])
	world.step(0)
	check(world.get_balance() >= 0, "that was affordable")
	world.step(4 * 7200)
	equal(world.get_data().outcome, "won")


func test_its_own_scenes_are_animated_by_the_activity():
	world.paused = true
	var heard = []
	node.activity_began.connect(func(person, activity, _at): heard.append([activity, person]))
	while heard.is_empty() or heard[-1][0] != "scanning":
		world.step(1)
	world.step(1)
	await frames(3)
	var scanner = world.get_objects("scanner")[0].id
	for scene in [view.get_person_scene(heard[-1][1]), view.get_object_scene(scanner)]:
		equal(scene.get_node("AnimationPlayer").assigned_animation, &"scanning")


func test_the_mouse_builds_a_room_hires_saves_and_loads():
	await click_button("Pause")
	look_at_the_lawn()
	var before = world.get_balance()
	await key("2")
	await drag(26, 30, 31, 35)
	await key("3")
	await click_tile(28, 30)
	await key("6")
	await click_tile(28, 32)
	equal(rooms_of(world)[-1], ["reception", 0, 16, 0])
	await click_button("Janitor $200")
	check(not hospital.get_node("BuildMode/Interface/Toolbar").find_button("Staff", "").visible)
	equal([world.get_balance(), world.get_headcount("janitor")], [before - 190 - 100 - 200, 2])
	await click_button("Save")
	var saved = world.state_hash()
	await key("ctrl+z")
	check(world.state_hash() != saved)
	await click_button("Load")
	equal(world.state_hash(), saved)


func test_what_cannot_be_paid_for_is_red_and_is_neither_built_nor_redone():
	world.paused = true
	look_at_the_lawn()
	world.add_money(250 - world.get_balance())
	await key("g")
	equal(hospital.get_node("BuildMode/Builder").tool, StockadeOrder.TOOL_NONE, "no trees")
	await key("2")
	await start_drag(26, 30, 33, 36)
	var label = hospital.get_node("BuildMode/Interface/CursorLabel")
	contains(label.get_text(), "$260\nYou have only $250")
	var pixel = (await screen_image()).get_pixelv(on_screen(Vector2(29.5, 30.25)))
	check(pixel.r > pixel.g + 0.2, "the ghost is red")
	await release()
	equal([world.get_balance(), world.get_tile(Vector3i(26, 0, 30)).wall], [250, ""])
	await drag(26, 30, 31, 35)
	equal(world.get_balance(), 50)
	await key("ctrl+z")
	equal(world.get_balance(), 250)
	world.add_money(-51)
	await key("ctrl+y")
	equal([world.get_balance(), world.get_tile(Vector3i(26, 0, 30)).wall], [199, ""])
