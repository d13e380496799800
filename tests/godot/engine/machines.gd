extends "../case.gd"
## What differs from one player's machine to the next. These start no game.

const Boot = preload("res://game/boot.gd")
const WindowSize = preload("res://game/window_size.gd")


func _shaders(folder):
	var paths = []
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in ["gdshader", "gdshaderinc"]:
			paths.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		paths += _shaders(folder.path_join(inner))
	return paths


func test_only_a_developer_is_told_to_run_cargo():
	contains(Boot.get_advice(false), "cargo xtask")
	contains(Boot.get_advice(true), "Unpack the whole download again")
	check("cargo" not in Boot.get_advice(true))


func test_the_window_suits_the_screen_and_stays_on_it():
	var sizes = {
		Rect2i(0, 0, 1024, 768): Vector2i(800, 450),
		Rect2i(0, 0, 1366, 728): Vector2i(1120, 630),
		Rect2i(0, 0, 1400, 800): Vector2i(1280, 720),
		Rect2i(1366, 30, 1920, 1050): Vector2i(1600, 900),
		Rect2i(0, 0, 3840, 2080): Vector2i(3360, 1890),
		Rect2i(0, 0, 1440, 2560): Vector2i(1280, 720),
	}
	for screen in sizes:
		var centred = Rect2i(screen.get_center() - Vector2i(640, 360), Vector2i(1280, 720))
		var window = WindowSize.fitted(centred, screen)
		equal([window.size, window.get_center()], [sizes[screen], screen.get_center()])
		check(screen.encloses(WindowSize.fitted(Rect2i(screen.position, centred.size), screen)))


func test_every_smoothstep_has_its_lower_edge_first():
	var calls = RegEx.create_from_string(r"smoothstep\(([^,]+),([^,]+),")
	var names = ["pixel", "edge", "width"]
	for path in _shaders("res://"):
		for found in calls.search_all(FileAccess.get_file_as_string(path)):
			var rises = Expression.new()
			rises.parse("%s < %s" % [found.get_string(1), found.get_string(2)], names)
			check(rises.execute([0.01, 0.5, 0.01]), "%s: %s" % [path, found.get_string()])


func test_a_full_disk_leaves_the_settings_file_as_it_was():
	var before = '{"volume": 0.2}'
	write(GameSettings.PATH, before)
	var script = get_script().resource_path.get_base_dir().path_join("../full_disk.gd")
	var project = ProjectSettings.globalize_path("res://")
	var limited = write("user://limited.sh", "trap '' XFSZ; ulimit -f 0; exec \"$@\"")
	var arguments = ["--headless", "--path", project, "--script", script, "--quit-after", "5"]
	var output = []
	equal(OS.execute("sh", [limited, OS.get_executable_path()] + arguments, output, true), 0)
	equal(FileAccess.get_file_as_string(GameSettings.PATH), before)
	contains(output[0], "cannot write user://settings.json")
	contains(output[0], "volume 0.9")
	DirAccess.remove_absolute(GameSettings.PATH)
