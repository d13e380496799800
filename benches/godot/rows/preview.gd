extends "../row.gd"
## A drag over a whole floor, from the call to a ghost that is ready to draw. Nothing in Godot
## judges tiles, so there is no peer.


func run():
	for input in ["prison-256", "prison-64", "random-256"]:
		var view = view_of(input)
		var world = view.world_node.world
		var corner = world.get_size() - Vector3i.ONE
		# Both orders give a mix of verdicts.
		var order = StockadeOrder.make(StockadeOrder.TOOL_PAINT, Vector3i.ZERO, corner, "yard")
		if input == "random-256":
			order = StockadeOrder.make(StockadeOrder.TOOL_DEMOLISH, Vector3i.ZERO, corner)
		var ours = func():
			view.ghost = world.preview(order)
			view.ghost.get_headline()
			view.ghost.get_reasons()
		report("preview/%s/stockade" % input, await median(151, ours))
		var judged = view.ghost.get_change_count() + view.ghost.get_same_count()
		verify(judged == world.get_size().x * world.get_size().z, input)
		if input.ends_with("256"):
			report("preview/%s/budget" % input, 5e5)
