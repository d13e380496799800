extends "../frames.gd"
## The game's own work in a frame with 100,000 inmates, with their list open and with it closed. It
## is the rush to breakfast at 1x, and the list is sorted by what they are doing, which changes.

## The sides take turns over the same ticks, and the median turn counts.
const TURNS = 3
## Long enough for the list to be put in order again.
const FRAMES = 360
const INMATES = 100_000


func run():
	var game = load("res://game/game.tscn").instantiate()
	add_child(game)
	var world = game.get_node("%World").world
	verify(world.create_demo(INMATES, "bench"), "the demo")
	world.step(70)
	var start = world.to_bytes()
	RenderingServer.render_loop_enabled = false
	Engine.max_fps = 60
	var means = {"stockade": [], "ours with it closed": []}
	for turn in TURNS:
		for side in means:
			verify(world.load_bytes(start), "the demo")
			await play(game, 50.0)
			means[side].append(await _mean_frame(game, side == "stockade"))
	for side in means:
		report("list/a frame with 100,000/" + side, middle(means[side]))
	Engine.max_fps = 0
	RenderingServer.render_loop_enabled = true


func _mean_frame(game, is_open):
	var world = game.get_node("%World").world
	var windows = game.get_node("%Hud").windows
	var table = windows.get_panel(&"Inmates").get_node("%Table")
	if is_open:
		windows.toggle(&"Inmates")
		table.heading_pressed.emit(1)
	for frame in 3:
		await get_tree().process_frame
	var tick = world.get_tick()
	world.paused = false
	spent = 0
	for frame in FRAMES:
		await get_tree().process_frame
	verify(world.get_tick() - tick >= 0.94 * FRAMES / 12.0, "the world kept its pace")
	if is_open:
		verify(table.get_node("%Bar").max_value == world.get_census().inmates, "all are listed")
		verify(table.get_node("%TableRows").get_child_count() >= 10, "rows are shown")
	return 1000.0 * spent / FRAMES
