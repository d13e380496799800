extends "../game_case.gd"
## Random mouse and keyboard input. STOCKADE_ROUNDS multiplies how long it lasts.

const SECONDS = 15
const KEYS = (
	"1 2 3 4 5 6 7 8 9 0 p k f g b i h r shift+r Tab q e t x z c v m n w a s d space comma period"
	+ " equal minus Escape Escape Return Up Down F1 F3 F5 F9 ctrl+z ctrl+y ctrl+c ctrl+v BackSpace"
)

var random = RandomNumberGenerator.new()
var actions = 0


## These would end the test, or reach outside the game's own folder.
func spare(node):
	if node is Button and node.name in ["Quit", "FullScreen", "Browse", "Folder"]:
		node.disabled = true


func any(things):
	return things[random.randi() % things.size()]


func anywhere():
	var size = get_window().size + Vector2i(30, 30)
	return ["mousemove", random.randi() % size.x, random.randi() % size.y]


func act():
	var buttons = game.find_children("*", "Button", true, false).filter(
		func(one): return one.is_visible_in_tree()
	)
	var steps = ["key", any(KEYS.split(" "))]
	match random.randi() % 10:
		0, 1 when not buttons.is_empty():
			var at = (
				get_window().get_final_transform() * any(buttons).get_global_rect().get_center()
			)
			steps = ["mousemove", maxi(at.x, 0), maxi(at.y, 0), "click", 1]
		2:
			steps = (
				anywhere()
				+ ["click", "--repeat", any([1, 1, 2]), "--delay", 5, any([1, 1, 3, 4, 5])]
			)
		3, 4:
			steps = anywhere() + ["mousedown", any([1, 1, 1, 2])]
		5, 6:
			steps = anywhere() + ["mouseup", 1, "mouseup", 2]
	xdotool(steps)
	actions += 1
	await frames(any([1, 1, 3]))


## Nodes, orphans, objects, and megabytes of the engine and of the process, after a spell of input
## and a return to the same scene.
func left_after(seconds):
	var end = Time.get_ticks_msec() + 1000 * seconds
	while Time.get_ticks_msec() < end:
		await act()
	xdotool(["mouseup", 1, "mouseup", 2, "mousemove", 1, 1])
	await until(func(): return game.find_children("Progress*", "", true, false).is_empty())
	menus.close_all()
	await frames(5)
	game._on_chosen(&"Sample")
	await get_tree().create_timer(3.0).timeout
	var status = FileAccess.open("/proc/self/statm", FileAccess.READ).get_line().split(" ")
	return [
		Performance.get_monitor(Performance.OBJECT_NODE_COUNT),
		Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT),
		Performance.get_monitor(Performance.OBJECT_COUNT),
		OS.get_static_memory_usage() >> 20,
		int(status[1]) >> 8,
	]


func test_random_input_logs_no_error_and_leaves_nothing_behind():
	var rounds = maxi(int(OS.get_environment("STOCKADE_ROUNDS")), 1)
	random.seed = rounds
	get_tree().node_added.connect(spare)
	await new_wild_game("monkey")
	await start_wild_game()
	var early = await left_after(SECONDS * rounds / 3.0)
	var late = await left_after(SECONDS * rounds * 2.0 / 3.0)
	print(
		(
			"test input: after %d actions, nodes, orphans, objects, engine MB and MB went from %s to %s"
			% [actions, early, late]
		)
	)
	check(actions > 20, "the actions")
	# Panels keep the rows and buttons that they last showed, and the software renderer's heap
	# swings widely.
	for figure in 5:
		check(late[figure] <= early[figure] + [80, 0, 600, 16, 150][figure], "growth")
	get_window().content_scale_factor = 1.0
