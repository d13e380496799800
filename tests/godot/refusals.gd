extends SceneTree
## Gives setters what they refuse, for a test that reads the log.


func _initialize():
	var world = StockadeWorld.new()
	world.create(Vector2i(16, 16))
	world.speed = 3
	world.set_need(9, "food", 50)
	world.set_tiles(StockadeOrder.TOOL_WALL, Rect2i(0, 0, 2, 2), PackedByteArray([1]))
	quit()
