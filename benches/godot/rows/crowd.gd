extends "../row.gd"
## A day of 1,000 inmates and their guards, against the same trips found by AStarGrid2D and walked
## in GDScript. The peer decides nothing: it is told who goes where, and when.

const Agent = preload("../plain_walker.gd")
const DAY = 7200


func run():
	compare("crowd/demo-1000", 5)


func compare(id, passes):
	var world = StockadeWorld.new()
	verify(world.load_file(inputs.path_join("prison")), "the demo")
	var trips = JSON.parse_string(FileAccess.get_file_as_string(inputs.path_join("trips")))
	var levels = range(world.get_size().y).map(func(level): return astar_grid(world, level))
	var ours = []
	var theirs = {false: [], true: []}
	for number in passes:
		verify(world.load_file(inputs.path_join("prison")), "the demo")
		var started = Time.get_ticks_usec()
		world.step(DAY)
		ours.append((Time.get_ticks_usec() - started) * 1000.0)
		verify(world.get_census().meals_served >= 1.98 * world.get_census().inmates, "meals")
		for jumping in theirs:
			for grid in levels:
				grid.jumping_enabled = jumping
			theirs[jumping].append(_walk_day(levels, trips))
	report(id + "/stockade", middle(ours))
	report(id + "/AStarGrid2D", theirs.values().map(middle).min())


func _walk_day(levels: Array, trips: Array) -> float:
	var typed := trips.map(func(trip): return PackedInt32Array(trip))
	var walking: Dictionary[int, Agent] = {}
	var next := 0
	var arrivals := 0
	var started := Time.get_ticks_usec()
	for tick in DAY:
		while next < typed.size() and typed[next][0] == tick:
			var trip: PackedInt32Array = typed[next]
			var agent := Agent.new()
			for at in range(2, trip.size(), 5):
				var grid: AStarGrid2D = levels[trip[at]]
				var from := Vector2i(trip[at + 1], trip[at + 2])
				agent.path.append_array(
					grid.get_point_path(from, Vector2i(trip[at + 3], trip[at + 4]))
				)
			agent.position = agent.path[0]
			walking[trip[1]] = agent
			next += 1
		for person: int in walking.keys():
			if walking[person].walk():
				walking.erase(person)
				arrivals += 1
	verify(arrivals > 0.8 * trips.size(), "the peer's arrivals")
	return (Time.get_ticks_usec() - started) * 1000.0
