extends "case.gd"
## The base of tests of a game's own looks: a paused clinic, a view and a perspective camera.

const AGENT = StockadeKindStyle.AGENT

var node = StockadeWorldNode.new()
var world = node.world
var view = StockadeView.new()
var camera = Camera3D.new()


func set_up():
	node.create_on_ready = false
	view.world_node = node
	view.mesh_budget = INF
	for child in [node, view, camera]:
		add_child(child)
	open_clinic(world)
	world.paused = true
	look(Vector3(22, 30, 24), Vector3(22, 0, 9))
	await frames()


func look(from, at):
	camera.look_at_from_position(from, at)


func build(orders):
	check(world.submit_json(orders), world.get_error_message())
	await frames()


## Gives the view a style, from the properties of each kind.
func restyle(kinds):
	var style = StockadeStyle.new()
	for properties in kinds:
		var entry = StockadeKindStyle.new()
		for property in properties:
			entry.set(property, properties[property])
		style.kinds.append(entry)
	view.style = style
	await frames()


## A box that stands on the origin.
func box(size):
	var arrays = BoxMesh.new().get_mesh_arrays()
	var standing = Transform3D(Basis.from_scale(size), Vector3.UP * size.y / 2.0)
	arrays[Mesh.ARRAY_VERTEX] = standing * arrays[Mesh.ARRAY_VERTEX]
	var mesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh


## A scene of a box, with animations of some names. Each raises it by 1 m in a second.
func scene_of(size, animations, script = null):
	var root = Node3D.new()
	var body = MeshInstance3D.new()
	var player = AnimationPlayer.new()
	var library = AnimationLibrary.new()
	root.set_script(script)
	body.name = "Body"
	body.mesh = box(size)
	player.name = "Player"
	for title in animations:
		var animation = Animation.new()
		animation.track_set_path(animation.add_track(Animation.TYPE_VALUE), "Body:position:y")
		animation.track_insert_key(0, 0.0, 0.0)
		animation.track_insert_key(0, 1.0, 1.0)
		library.add_animation(title, animation)
	player.add_animation_library("", library)
	for child in [body, player]:
		root.add_child(child)
		child.owner = root
	var scene = PackedScene.new()
	scene.pack(root)
	root.free()
	return scene


func transforms_in(buffer):
	var all = []
	for at in range(0, buffer.size(), 12):
		var column = func(n): return Vector3(buffer[at + n], buffer[at + 4 + n], buffer[at + 8 + n])
		all.append(Transform3D(column.call(0), column.call(1), column.call(2), column.call(3)))
	return all


## Where copies of a mesh show under a node.
func copies_of(mesh, under = view):
	var all = []
	for many in under.find_children("*", "MultiMeshInstance3D", true, false):
		if many.multimesh.mesh == mesh and many.is_visible_in_tree():
			for each in transforms_in(many.multimesh.buffer):
				all.append(many.global_transform * each)
	return all


## Steps the world until someone is at an activity, and returns them.
func someone_at(activity, doing):
	for tick in 3000:
		world.step(1)
		for id in world.get_people():
			var person = world.get_person(id)
			if (
				[person.activity_name, person.doing] == [activity, doing]
				and person.route.size() < 2
			):
				world.step(2)
				await frames()
				return world.get_person(id)
	check(false, "nobody came to " + activity)
