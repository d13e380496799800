extends SceneTree
## Calls a world from another thread, for the test that reads what that logs.


func _initialize():
	var world = StockadeWorld.new()
	world.create(Vector2i(8, 8))
	var thread = Thread.new()
	thread.start(world.get_tick)
	thread.wait_to_finish()
	world.step(3)
	print("tick %d" % world.get_tick())
