extends Node
## The base of every test. What a test adds as a child is freed after it.

var checks = 0
var failures = 0


func set_up():
	pass


func check(condition, what = ""):
	checks += 1
	if not condition:
		failures += 1
		var callers = get_stack().map(func(at): return "%s:%d" % [at.source.get_file(), at.line])
		print("  failed: %s %s" % [what, callers.slice(1)])


func equal(actual, expected, what = ""):
	check(actual == expected, "%s: got %s, expected %s" % [what, actual, expected])


func contains(text, part):
	check(part in text, "%s lacks %s" % [text, part])


func frames(count = 2):
	for frame in count:
		await get_tree().process_frame


func until(condition, what = "a condition"):
	var deadline = Time.get_ticks_msec() + (20000 if failures == 0 else 300)
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await frames(1)
	if not condition.call():
		check(false, "waited in vain for " + what)


## Returns what some work gives on another thread. Frames go on meanwhile.
func on_a_thread(work):
	var thread = Thread.new()
	thread.start(work)
	await until(func(): return not thread.is_alive(), "the thread")
	return thread.wait_to_finish()


## Runs the command line, and returns what it prints with --json.
func stockade(arguments):
	var output = []
	equal(OS.execute(OS.get_environment("STOCKADE_CLI"), arguments + ["--json"], output, true), 0)
	return JSON.parse_string(output[0])


func write(path, text):
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return ProjectSettings.globalize_path(path)


## The path of a file in tests/catalogs.
func catalog_file(file):
	var folder = get_script().resource_path.get_base_dir()
	return folder.path_join("../../catalogs").path_join(file).simplify_path()


## Replaces a world with a working clinic, whose catalog has no prison.
func open_clinic(world):
	check(world.create(Vector2i(48, 24), 1, "clinic", catalog_file("clinic.toml")), "the catalog")
	check(world.submit_json(FileAccess.get_file_as_string(catalog_file("clinic.jsonl"))), "orders")
	world.step(0)


func rooms_of(world):
	return Array(world.get_rooms()).map(
		func(room): return [room.kind, room.anchor.y, room.tiles, room.problems.size()]
	)
