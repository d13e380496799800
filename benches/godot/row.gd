extends Node
## The base of a row. Only the main thread's work is timed: there is no camera, so the software
## renderer draws nothing.

var inputs


func report(id, value):
	print(JSON.stringify({"id": id, "value": value}))


func verify(condition, what):
	if not condition:
		push_error("a timed result is wrong: " + what)


## The median time of some work in nanoseconds, with whatever it defers to the end of the frame.
func median(runs, work, prepare = func(): pass):
	var times = []
	for run in runs:
		prepare.call()
		await get_tree().process_frame
		var started = Time.get_ticks_usec()
		work.call()
		(func(): times.append(Time.get_ticks_usec() - started)).call_deferred()
		await get_tree().process_frame
	return middle(times) * 1000.0


func middle(values):
	values.sort()
	return values[values.size() / 2]


## A view of one of the inputs.
func view_of(input):
	var view = StockadeView.new()
	view.world_node = StockadeWorldNode.new()
	view.world_node.create_on_ready = false
	view.mesh_budget = INF
	add_child(view.world_node)
	add_child(view)
	verify(view.world_node.world.load_file(inputs.path_join(input)), input)
	view.world_node.flush()
	return view


## For each tile of a world's ground level, its cell and whether it holds a wall.
func tiles_of(world):
	var tiles = {}
	for y in world.get_size().z:
		for x in world.get_size().x:
			tiles[Vector3i(x, 0, y)] = world.get_tile(Vector3i(x, 0, y)).wall != ""
	return tiles


## A GridMap with two boxes in its library, and no physics or navigation to pay for.
func grid_map():
	var map = GridMap.new()
	map.cell_size = Vector3(1, 3, 1)
	map.mesh_library = MeshLibrary.new()
	for item in 2:
		var box = BoxMesh.new()
		box.size = Vector3(1, [0.1, 3.0][item], 1)
		map.mesh_library.create_item(item)
		map.mesh_library.set_item_mesh(item, box)
	add_child(map)
	return map


## One level of a world, as staff walk it.
func astar_grid(world, level):
	var peer = AStarGrid2D.new()
	peer.region = Rect2i(0, 0, world.get_size().x, world.get_size().z)
	peer.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	peer.default_compute_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	peer.default_estimate_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	peer.update()
	for y in peer.region.size.y:
		for x in peer.region.size.x:
			if not world.can_reach(Vector3i(x, level, y), Vector3i(x, level, y)):
				peer.set_point_solid(Vector2i(x, y))
	return peer
