extends "row.gd"
## The base of the rows that time trips against AStarGrid2D, in whichever of its modes is faster on
## that map. A pass asks each trip once, and ours starts in a world that has never searched.

const PASSES = 3


## Each map's name, and its trips as pairs of cells.
func courses():
	var all = {}
	for file in DirAccess.get_files_at(inputs):
		if file.ends_with(".trips"):
			var numbers = JSON.parse_string(FileAccess.get_file_as_string(inputs.path_join(file)))
			all[file.get_basename()] = numbers.map(
				func(n): return [Vector3i(n[0], 0, n[1]), Vector3i(n[2], 0, n[3])]
			)
	return all


## A world that has its regions, as the peer has its grid, and no route.
func fresh_world(input):
	var world = StockadeWorld.new()
	verify(world.load_file(inputs.path_join(input)), input)
	world.can_reach(Vector3i.ZERO, Vector3i.ZERO)
	return world


## `ours` takes a world and a trip, and `theirs` a grid and a trip. Each returns its time in
## microseconds, and its path.
func compare(row, input, trips, ours, theirs):
	var peer = astar_grid(fresh_world(input), 0)
	var their_pass = func(): return trips.map(func(trip): return theirs.call(peer, trip))
	var plain = their_pass.call()
	peer.jumping_enabled = true
	var jumping = their_pass.call()
	peer.jumping_enabled = _mean_trip([jumping]) < _mean_trip([plain])

	var passes = {"stockade": [], "AStarGrid2D": []}
	for number in PASSES:
		var world = fresh_world(input)
		passes.stockade.append(trips.map(func(trip): return ours.call(world, trip)))
		passes.AStarGrid2D.append(their_pass.call())
	for at in trips.size():
		var lengths = [_length(passes.stockade[0][at][1]), _length(plain[at][1])]
		verify(absf(lengths[0] - lengths[1]) <= 1e-4 * lengths[0], "%s: %s" % [input, lengths])
	for side in passes:
		report("%s/%s/%s" % [row, input, side], _mean_trip(passes[side]))


## In nanoseconds, with each trip at its median over the passes.
func _mean_trip(passes):
	var total = 0
	for at in passes[0].size():
		total += middle(passes.map(func(results): return results[at][0]))
	return 1000.0 * total / passes[0].size()


func _length(path):
	var length = 0.0
	for at in range(1, path.size()):
		length += path[at].distance_to(path[at - 1])
	return length
