extends SceneTree
## Saves a picture of all that is translucent, under whichever renderer Godot was started with.
## After `--` comes its path, without the renderer's name and the extension.

const HOUSE = """{"tool":"floor","from":[2,2],"to":[8,8]}
{"tool":"wall","from":[2,2],"to":[8,8]}
{"tool":"door","from":[5,8]}
{"tool":"fill","from":[5,5],"kind":"yard"}"""
const SIDE = 256


func _initialize():
	var screen = SubViewport.new()
	screen.size = Vector2i(SIDE, SIDE)
	screen.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(screen)
	var node = StockadeWorldNode.new()
	var view = StockadeView.new()
	var ascii = StockadeAsciiOverlay.new()
	var camera = Camera3D.new()
	node.size = Vector2i(14, 14)
	node.world.paused = true
	view.world_node = node
	view.show_room_labels = false
	ascii.view = view
	for child in [node, view, ascii, camera]:
		screen.add_child(child)
	await process_frame
	camera.look_at_from_position(Vector3(7, 11, 12), Vector3(7, 0, 7))
	node.world.submit_json(HOUSE)
	node.world.step(0)
	var picture = Image.create_empty(3 * SIDE, SIDE, false, Image.FORMAT_RGB8)
	for panel in 3:
		ascii.mode = ascii.Mode.OVER if panel == 1 else ascii.Mode.OFF
		view.level = int(panel == 2)
		var tool = StockadeOrder.TOOL_FLOOR if panel == 2 else StockadeOrder.TOOL_WALL
		var ends = [Vector3i(5, view.level, 4), Vector3i(12, view.level, 10)]
		view.ghost = node.world.preview(StockadeOrder.make(tool, ends[0], ends[1]))
		for frame in 3:
			await RenderingServer.frame_post_draw
		var image = screen.get_texture().get_image()
		image.convert(Image.FORMAT_RGB8)
		picture.blit_rect(image, Rect2i(0, 0, SIDE, SIDE), Vector2i(panel * SIDE, 0))
	var renderer = RenderingServer.get_current_rendering_method()
	picture.save_png("%s%s.png" % [OS.get_cmdline_user_args()[0], renderer])
	quit()
