extends "../row.gd"
## Shortest paths called from GDScript, alone and after a wall edit, against AStarGrid2D in
## whichever of its modes is faster on that map.


func run():
	for file in DirAccess.get_files_at(inputs):
		if file.ends_with(".trips"):
			_run_map(
				file.get_basename(),
				JSON.parse_string(FileAccess.get_file_as_string(inputs.path_join(file)))
			)
			await get_tree().process_frame


func _run_map(input, numbers):
	var world = StockadeWorld.new()
	verify(world.load_file(inputs.path_join(input)), input)
	var trips = numbers.map(func(n): return [Vector3i(n[0], 0, n[1]), Vector3i(n[2], 0, n[3])])
	var peer = astar_grid(world, 0)
	var theirs = func(from, to):
		return peer.get_point_path(Vector2i(from.x, from.z), Vector2i(to.x, to.z))
	for trip in trips.slice(0, trips.size(), 5):
		var lengths = [_length(world.find_path(trip[0], trip[1])), _length(theirs.callv(trip))]
		verify(absf(lengths[0] - lengths[1]) <= 1e-4 * lengths[0], "%s: %s" % [input, lengths])

	report("path/%s/stockade" % input, _time(trips, 5, world.find_path))
	var plain = _time(trips, 1, theirs)
	peer.jumping_enabled = true
	var jumping = _time(trips, 1, theirs)
	peer.jumping_enabled = jumping < plain
	report("path/%s/AStarGrid2D" % input, minf(plain, jumping))

	# Each trip first gets a wall on its way. It is taken away again, untimed.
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
	var ours_edited = func(from, to, wall):
		_edit(world, StockadeOrder.TOOL_WALL, wall)
		world.find_path(from, to)
	var undo = func(from, to, wall):
		_edit(world, StockadeOrder.TOOL_UNDO, wall)
		world.can_reach(from, to)
	report("path-edit/%s/stockade" % input, _time(edited, 3, ours_edited, undo))
	var theirs_edited = func(from, to, wall):
		peer.set_point_solid(Vector2i(wall.x, wall.z))
		theirs.call(from, to)
		peer.set_point_solid(Vector2i(wall.x, wall.z), false)
	report("path-edit/%s/AStarGrid2D" % input, _time(edited, 1, theirs_edited))


func _edit(world, tool, cell):
	world.submit(StockadeOrder.make(tool, cell, cell))
	world.step(0)


func _open_near(world, cell):
	while not world.can_reach(cell, cell):
		cell = Vector3i(
			posmod(cell.x + 7, world.get_size().x), 0, posmod(cell.z + 3, world.get_size().z)
		)
	return cell


## The mean time of a trip in nanoseconds.
func _time(trips, passes, work, tidy = Callable()):
	var total = 0
	for trip in range(passes * trips.size()).map(func(at): return trips[at % trips.size()]):
		var started = Time.get_ticks_usec()
		work.callv(trip)
		total += Time.get_ticks_usec() - started
		if tidy.is_valid():
			tidy.callv(trip)
	return 1000.0 * total / (passes * trips.size())


func _length(path):
	var length = 0.0
	for at in range(1, path.size()):
		length += path[at].distance_to(path[at - 1])
	return length
