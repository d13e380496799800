extends "../trips.gd"
## First-time shortest paths, called from GDScript.


func run():
	var all = courses()
	for input in all:
		compare("path", input, all[input], _ours, _theirs)
		await get_tree().process_frame


func _ours(world: StockadeWorld, trip):
	var started := Time.get_ticks_usec()
	var path = world.find_path(trip[0], trip[1])
	return [Time.get_ticks_usec() - started, path]


func _theirs(peer: AStarGrid2D, trip):
	var from := Vector2i(trip[0].x, trip[0].z)
	var to := Vector2i(trip[1].x, trip[1].z)
	var started := Time.get_ticks_usec()
	var path := peer.get_point_path(from, to)
	return [Time.get_ticks_usec() - started, path]
