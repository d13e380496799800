extends "../looks_case.gd"
## A game's own wall meshes.

const THIN = Vector3(1, 3, 0.2)
## Four rooms round the corner of four chunks, a stub to the east, and a post.
const ROOMS = """{"tool":"wall","from":[60,60],"to":[68,68]}
{"tool":"wall","from":[64,60],"to":[64,68]}
{"tool":"wall","from":[60,64],"to":[70,64]}
{"tool":"wall","from":[56,56]}
{"tool":"door","from":[60,63]}"""


func set_up():
	await super()
	world.create(Vector2i(80, 80), 1)
	view.full_walls = true
	await build(ROOMS)


## The tile of each copy of a mesh, with the way that its +X points.
func placed(mesh):
	var found = {}
	for one in copies_of(mesh):
		found[Vector2i(one.origin.x, one.origin.z)] = Vector3i(one.basis.x.normalized().round())
	return found


func count_holding(mesh, point):
	return copies_of(mesh).filter(func(one): return (one * mesh.get_aabb()).has_point(point)).size()


func test_each_piece_turns_to_its_neighbours_across_chunks():
	var look = {kind = "wall"}
	for piece in ["mesh", "end_mesh", "corner_mesh", "tee_mesh", "cross_mesh", "post_mesh"]:
		look[piece] = box(THIN)
	await restyle([look])
	equal(placed(look.post_mesh).keys(), [Vector2i(56, 56)])
	equal(placed(look.end_mesh), {Vector2i(70, 64): Vector3i.LEFT})
	equal(placed(look.cross_mesh).keys(), [Vector2i(64, 64), Vector2i(68, 64)])
	var corners = placed(look.corner_mesh)
	equal(corners.size(), 4)
	equal([corners[Vector2i(60, 60)], corners[Vector2i(68, 60)]], [Vector3i.RIGHT, Vector3i.BACK])
	equal([corners[Vector2i(68, 68)], corners[Vector2i(60, 68)]], [Vector3i.LEFT, Vector3i.FORWARD])
	var tees = placed(look.tee_mesh)
	equal([tees.size(), tees[Vector2i(60, 64)]], [3, Vector3i.FORWARD], "one meets the door")
	var runs = placed(look.mesh)
	equal([runs[Vector2i(63, 60)], runs[Vector2i(64, 63)]], [Vector3i.RIGHT, Vector3i.BACK])

	await build('{"tool":"demolish","from":[64,64]}')
	check(Vector2i(63, 64) in placed(look.end_mesh), "the next chunk follows")


func test_one_mesh_makes_whole_joins_and_the_wall_above_a_door():
	var mesh = box(THIN)
	var leaf = box(Vector3(1, 2.3, 0.1))
	await restyle(
		[{kind = "wall", mesh = mesh}, {tool = StockadeOrder.TOOL_DOOR, kind = "door", mesh = leaf}]
	)
	for point in [
		[60.42, 60.42], [60.9, 60.5], [60.5, 60.9], [64.5, 64.1], [64.5, 64.5], [64.1, 64.5]
	]:
		equal(count_holding(mesh, Vector3(point[0], 1, point[1])), 1, str(point))
	for point in [[60.2, 60.5], [60.5, 60.2], [64.5, 60.2], [60.5, 63.5]]:
		equal(count_holding(mesh, Vector3(point[0], 1, point[1])), 0, str(point))
	equal(count_holding(mesh, Vector3(60.5, 2.6, 63.9)), 1, "above the door")
	view.full_walls = false
	check(Vector2i(60, 63) not in placed(mesh), "the cutaway hides it")

	var cube = box(Vector3(1, 3, 1))
	await restyle([{kind = "wall", mesh = cube}])
	equal(count_holding(cube, Vector3(60.05, 0.5, 60.05)), 1, "a block fills its corner, once")


func test_a_door_mesh_keeps_the_built_in_wall_above_it():
	await restyle([{tool = StockadeOrder.TOOL_DOOR, kind = "door", mesh = BoxMesh.new()}])
	var meshes = view.find_children("*", "MeshInstance3D", true, false)
	var lintels = meshes.filter(
		func(one):
			var faces = Array(one.mesh.get_faces()) if one.mesh is ArrayMesh else []
			return faces.any(func(corner): return corner.distance_to(Vector3(60, 2.3, 63)) < 0.01)
	)
	equal(lintels.size(), 1)


func test_the_ghost_is_the_games_mesh_and_joins_what_stands():
	var look = {kind = "wall", mesh = box(THIN), corner_mesh = box(THIN)}
	await restyle([look])
	var from = Vector3i(71, 0, 64)
	view.ghost = world.preview(
		StockadeOrder.make(StockadeOrder.TOOL_WALL, from, Vector3i(71, 0, 62))
	)
	var ghost = view.find_child("Ghost", true, false)
	equal(copies_of(look.mesh, ghost).size(), 2)
	equal(copies_of(look.corner_mesh, ghost)[0].origin, Vector3(71.5, 0, 64.5))
	view.ghost = null
	equal(copies_of(look.mesh, ghost), [])
