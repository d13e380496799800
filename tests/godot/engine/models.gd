extends "../looks_case.gd"
## A game's own scenes and meshes for agents, objects and doors.

const PERSON = Vector3(0.5, 1.5, 0.3)
const LISTENER = """extends Node3D
var heard = []
func _stand_for(world, id, _cell): heard.append(world.get_person(id).kind_name)
func _show_activity(activity): heard.append(activity)
"""


func playing(instance):
	return instance.get_node("Player").assigned_animation


func instances():
	return view.find_children("Body", "", true, false).map(func(body): return body.get_parent())


func shown():
	return instances().filter(func(instance): return instance.is_visible_in_tree())


func figures():
	var crowd = view.get_people().crowd
	return (
		range(crowd.count)
		. filter(func(at): return crowd.buffer[16 * at + 2] or crowd.buffer[16 * at])
		. size()
	)


func test_agents_and_objects_play_their_activities_and_face_the_furniture():
	var script = GDScript.new()
	script.source_code = LISTENER
	script.reload()
	var person = scene_of(PERSON, ["idle", "walk", "queue", "checking_in"], script)
	var desk = scene_of(Vector3.ONE, ["idle", "checking_in", "receiving"])
	await restyle(
		[
			{tool = AGENT, kind = "patient", scene = person},
			{tool = AGENT, kind = "nurse", scene = person},
			{tool = StockadeOrder.TOOL_FURNISH, kind = "desk", scene = desk}
		]
	)
	var at_desk = view.get_object_scene(world.get_objects("desk")[0].id)
	equal([playing(at_desk), at_desk.global_position], [&"idle", Vector3(7.5, 0, 5.5)])
	world.step(5)
	await frames()
	var walking = view.get_person_scene(world.get_transform_ids("nurse")[0])
	equal([playing(walking), walking.heard[0], walking.heard[-1]], [&"walk", "nurse", "walk"])

	var nurse = view.get_person_scene((await someone_at("receiving", "At the desk")).id)
	equal([playing(nurse), nurse.heard[-1]], [&"idle", "receiving"], "it has no such animation")
	check(nurse.global_basis.z.is_equal_approx(Vector3.BACK), "the nurse faces the desk")
	var patient = await someone_at("checking_in", "Checking in")
	var instance = view.get_person_scene(patient.id)
	equal([playing(instance), playing(at_desk)], [&"checking_in", &"checking_in"])
	check(instance.global_position.is_equal_approx(patient.position))
	check(instance.global_basis.z.is_equal_approx(Vector3.FORWARD), "the patient faces the desk")
	var player = instance.get_node("Player")
	equal(player.speed_scale, 0.0)
	world.speed = 4
	world.paused = false
	await frames()
	equal(player.speed_scale, 4.0)
	world.paused = true
	var queuer = await someone_at("consulting", "Queueing")
	world.step(20)
	await frames()
	equal(playing(view.get_person_scene(queuer.id)), &"queue")


func test_someone_who_is_sent_to_furniture_faces_it_and_stands_idle():
	var scene = scene_of(PERSON, ["idle", "walking"])
	await restyle([{tool = AGENT, kind = "doctor", scene = scene}])
	world.lay_off("nurse", 2)
	var doctor = world.spawn_person("doctor", Vector3i(25, 0, 4))
	check(world.send_to_nearest(doctor, "cabinet"))
	world.step(30)
	await frames()
	var instance = view.get_person_scene(doctor)
	equal(playing(instance), &"idle")
	check(instance.global_position.is_equal_approx(Vector3(27.5, 0.1, 4.5)), "on the spot")
	check(instance.global_basis.z.is_equal_approx(Vector3.BACK), "facing it")


func test_scenes_are_pooled_within_a_budget_and_nobody_vanishes():
	for x in 10:
		world.spawn_walker(Vector3i(4 * x + 4, 0, 18))
	view.scene_budget = 3
	await restyle([{tool = AGENT, kind = "walker", scene = scene_of(PERSON, [])}])
	var everyone = view.get_people().crowd.count
	for x in [4, 40, 22]:
		look(Vector3(x, 60, 19), Vector3(x, 0, 18))
		await frames()
		equal([instances().size(), shown().size(), figures()], [3, 3, everyone - 3])
		check(shown().all(func(one): return absf(one.global_position.x - x) < 10.0), str(x))
	view.show_shapes = false
	await frames()
	equal(shown(), [])
	view.show_shapes = true
	var mesh = box(PERSON)
	view.scene_distance = 1.0
	view.style.kinds[0].mesh = mesh
	await frames()
	equal([shown(), copies_of(mesh).size(), figures()], [[], 10, everyone - 10])


func test_an_object_is_a_mesh_or_a_scene_and_never_both():
	var mesh = box(Vector3.ONE)
	view.scene_budget = 1
	var scene = scene_of(Vector3.ONE, [])
	await restyle(
		[{tool = StockadeOrder.TOOL_FURNISH, kind = "armchair", mesh = mesh, scene = scene}]
	)
	for pair in [[28, 35.5, 38.5], [46, 38.5, 35.5]]:
		view.scene_distance = 0.0
		look(Vector3(pair[0], 60, 6), Vector3(pair[0], 0, 5))
		await frames()
		equal([shown().size(), copies_of(mesh).size()], [0, 2])
		view.scene_distance = 30.0
		await frames()
		equal(shown().map(func(one): return one.global_position.x), [pair[1]])
		equal(copies_of(mesh).map(func(one): return one.origin.x), [pair[2]])


func test_a_door_opens_for_a_walker_who_is_not_drawn_and_upper_levels_hide():
	world.create(Vector2i(48, 24), 2)
	await build(
		"""{"tool":"wall","from":[18,4],"to":[26,12]}
		{"tool":"door","from":[22,12]}
		{"tool":"floor","level":1,"from":[18,4],"to":[26,12]}
		{"tool":"wall","level":1,"from":[18,4],"to":[26,12]}
		{"tool":"door","level":1,"from":[20,12]}"""
	)
	view.show_walkers = false
	var scene = scene_of(Vector3(1, 2.3, 0.1), ["open", "close"])
	await restyle([{tool = StockadeOrder.TOOL_DOOR, kind = "door", scene = scene}])
	equal(shown().size(), 1)
	var door = shown()[0]
	equal([playing(door), door.get_node("Body").position.y], [&"close", 1.0], "shut from the start")
	world.send_walker(world.spawn_walker(Vector3i(22, 0, 15)), Vector3i(22, 0, 6))
	var seen = []
	var widest = 0
	for tick in 30:
		world.step(1)
		await frames()
		widest = maxi(widest, Array(view.drawing.get_door_bytes()).max())
		if seen.is_empty() or seen[-1] != playing(door):
			seen.append(playing(door))
	equal([seen, widest, view.get_people().crowd.count], [[&"close", &"open", &"close"], 255, 0])
	view.level = 1
	await frames()
	equal(shown().size(), 2)


func test_the_ghost_of_a_scene_is_its_meshes():
	var scene = scene_of(Vector3(0.4, 2, 0.6), [])
	await restyle([{tool = StockadeOrder.TOOL_FURNISH, kind = "desk", scene = scene}])
	var cell = Vector3i(9, 0, 9)
	view.ghost = world.preview(StockadeOrder.make(StockadeOrder.TOOL_FURNISH, cell, cell, "desk"))
	var mesh = view.style.kinds[0].get_ghost_piece(0)
	check(mesh.get_aabb().size.distance_to(Vector3(0.4, 2, 0.6)) < 0.001)
	equal(copies_of(mesh).map(func(one): return one.origin), [Vector3(9.5, 0, 9.5)])


func test_transforms_come_in_one_call_with_their_ids():
	world.step(700)
	var ids = world.get_transform_ids()
	var all = transforms_in(world.get_transforms())
	check(ids.size() > 3)
	equal([ids, all.size()], [world.get_people(), ids.size()])
	for at in ids.size():
		check(all[at].origin.is_equal_approx(world.get_person(ids[at]).position), str(at))
	equal(world.get_transforms("nurse").size(), 2 * 12)
	equal(world.get_transforms("walker").size(), 0)
	var walker = world.spawn_walker(Vector3i(2, 0, 20))
	world.send_walker(walker, Vector3i(40, 0, 20))
	world.step(4)
	world.paused = false
	world.advance(0.1)
	var between = transforms_in(world.get_transforms("walker"))[0]
	check(between.origin.distance_to(world.get_walker(walker).position) < 0.02)
	check(between.basis.z.is_equal_approx(Vector3.RIGHT))
	equal(world.get_transforms("dragon").size(), 0)
	contains(world.get_error_message(), '"dragon"')


func test_a_style_says_what_is_wrong_with_it():
	var flat = PackedScene.new()
	var root = Node2D.new()
	flat.pack(root)
	root.free()
	for case in [
		[{tool = AGENT, kind = "dragon"}, 'no kind "dragon" of agent'],
		[{tool = AGENT, kind = "nurse", scene = flat}, "Node3D"],
		[{kind = "wall", scene = flat}, "only furniture, doors and agents"],
		[{kind = "wall", end_mesh = BoxMesh.new()}, "no mesh"]
	]:
		var entry = StockadeKindStyle.new()
		for property in case[0]:
			entry.set(property, case[0][property])
		contains(entry.apply_to(StockadeDrawing.of(world)), case[1])
	view.world_node = null
	await frames()
	contains(view._get_configuration_warnings()[0], "World Node")
	view.world_node = node
	check(view.drawing != null and view._get_configuration_warnings().is_empty())
