extends "../row.gd"
## A whole floor, from its tiles to meshes in the scene.

const PASSES = 15


func run():
	for input in ["prison-256", "prison-64", "empty-256", "random-256"]:
		var view = view_of(input)
		view.set_process(false)
		var forget = func(): view.style = null
		report(
			"mesh-engine/%s/stockade" % input, await median(PASSES, view._process.bind(0.0), forget)
		)
		verify(view.get_waiting_meshes() == 0, input)
		var triangles = 0
		for node in view.find_children("*", "MeshInstance3D", true, false):
			if node.mesh is ArrayMesh:
				triangles += node.mesh.surface_get_array_index_len(0) / 3
		report("mesh-engine/%s triangles/stockade" % input, triangles)

		var tiles = tiles_of(view.world_node.world)
		var floors = tiles.keys().filter(func(cell): return not tiles[cell])
		var walls = tiles.keys().filter(func(cell): return tiles[cell])
		var map = grid_map()
		var theirs = func():
			for cell in floors:
				map.set_cell_item(cell, 0)
			for cell in walls:
				map.set_cell_item(cell, 1)
		report("mesh-engine/%s/GridMap" % input, await median(PASSES, theirs, map.clear))
		report("mesh-engine/%s triangles/GridMap" % input, 12 * map.get_used_cells().size())
