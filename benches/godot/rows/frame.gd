extends "../frames.gd"
## The game's own work in a frame, with 10,000 inmates and with 100 in the same buildings. It is the
## rush to breakfast, a wall is being dragged, and the ASCII, movement and debug overlays are on.

## The sides take turns, each time further into the rush, and the median turn counts.
const TURNS = 5
const FRAMES = 72
const TICKS_AT_1X = 6
const SIDES = {"stockade": "demo-10000", "ours with 100": "demo-10000-with-100"}


func run():
	var game = load("res://game/game.tscn").instantiate()
	add_child(game)
	Engine.max_fps = 60
	for input in [["whole map, 1x", 420.0, 1], ["whole map, 8x", 420.0, 8], ["close, 8x", 50.0, 8]]:
		var means = {"stockade": [], "ours with 100": []}
		for turn in TURNS:
			for side in SIDES:
				await _play(game, SIDES[side], input[1], input[2], turn)
				means[side].append(await _mean_frame(game))
				if turn == TURNS - 1:
					report("frame/%s/%s" % [input[0], side], middle(means[side]))
					report("frame/%s draw calls/%s" % [input[0], side], await _draw_calls())
		report("frame/%s/budget" % input[0], 2e6)
	Engine.max_fps = 0
	RenderingServer.render_loop_enabled = true


func _play(game, file, zoom, speed, turn):
	RenderingServer.render_loop_enabled = false
	var world = game.get_node("%World").world
	verify(world.load_file(inputs.path_join(file)), file)
	world.step(60 + TICKS_AT_1X * speed * turn)
	await play(game, zoom)
	game.get_node("%Ascii").mode = StockadeAsciiOverlay.Mode.OVER
	game.get_node("%Movement").mode = StockadeMovementOverlay.Mode.REGIONS
	game.get_node("%Debug").show()
	for frame in 2:
		await get_tree().process_frame
	game.get_node("%Builder").tool = StockadeOrder.TOOL_WALL
	var press = InputEventMouseButton.new()
	press.button_index = MOUSE_BUTTON_LEFT
	press.pressed = true
	press.position = Vector2(500, 250)
	get_viewport().push_input(press)
	world.speed = speed
	world.paused = false


func _mean_frame(game):
	var world = game.get_node("%World").world
	var before = [world.get_tick(), world.get_preview_count()]
	spent = 0
	for frame in FRAMES:
		var motion = InputEventMouseMotion.new()
		motion.button_mask = MOUSE_BUTTON_MASK_LEFT
		motion.position = Vector2(600 + 17 * (frame % 15), 450)
		get_viewport().push_input(motion)
		await get_tree().process_frame
	var ticks = world.get_tick() - before[0]
	verify(ticks >= int(0.94 * TICKS_AT_1X * world.speed), "the world kept its pace")
	verify(world.get_preview_count() - before[1] > 0.9 * FRAMES, "the drag was previewed")
	return 1000.0 * spent / FRAMES


func _draw_calls():
	RenderingServer.render_loop_enabled = true
	for frame in 3:
		await RenderingServer.frame_post_draw
	return get_viewport().get_render_info(
		Viewport.RENDER_INFO_TYPE_VISIBLE, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME
	)
