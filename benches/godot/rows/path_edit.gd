extends "../trips.gd"
## A wall on a trip's way, and then that trip for the first time. The wall is taken away, untimed.


func run():
	var all = courses()
	for input in all:
		compare("path-edit", input, _with_walls(fresh_world(input), all[input]), _ours, _theirs)
		await get_tree().process_frame


func _ours(world: StockadeWorld, trip):
	var started := Time.get_ticks_usec()
	_edit(world, StockadeOrder.TOOL_WALL, trip[2])
	var path = world.find_path(trip[0], trip[1])
	var time := Time.get_ticks_usec() - started
	_edit(world, StockadeOrder.TOOL_UNDO, trip[2])
	world.can_reach(trip[0], trip[1])
	return [time, path]


func _theirs(peer: AStarGrid2D, trip):
	var cells = trip.map(func(cell): return Vector2i(cell.x, cell.z))
	var started := Time.get_ticks_usec()
	peer.set_point_solid(cells[2])
	var path := peer.get_point_path(cells[0], cells[1])
	var time := Time.get_ticks_usec() - started
	peer.set_point_solid(cells[2], false)
	return [time, path]


## Gives each trip the cell for its wall. The world that finds them is not one that is timed.
func _with_walls(world, trips):
	var edited = []
	for trip in trips:
		var path = world.find_path(trip[0], trip[1])
		var wall = Vector3i(path[path.size() / 2])
		_edit(world, StockadeOrder.TOOL_WALL, wall)
		var beside = [Vector3i.LEFT, Vector3i.FORWARD, Vector3i(3, 0, 2), Vector3i(-7, 0, 5)]
		# Where that would cut the only way, which is no search at all, the wall goes nearby.
		while not world.can_reach(trip[0], trip[1]) and not beside.is_empty():
			_edit(world, StockadeOrder.TOOL_UNDO, wall)
			wall = _open_near(world, wall + beside.pop_back())
			_edit(world, StockadeOrder.TOOL_WALL, wall)
		if world.can_reach(trip[0], trip[1]):
			edited.append(trip + [wall])
		_edit(world, StockadeOrder.TOOL_UNDO, wall)
	return edited


func _edit(world, tool, cell):
	world.submit(StockadeOrder.make(tool, cell, cell))
	world.step(0)


func _open_near(world, cell):
	while not world.can_reach(cell, cell):
		cell = Vector3i(
			posmod(cell.x + 7, world.get_size().x), 0, posmod(cell.z + 3, world.get_size().z)
		)
	return cell
