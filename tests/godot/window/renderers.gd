extends "../case.gd"
## The view under each of Godot's renderers.

## In 255ths, over the whole picture. Blending in linear light, uncorrected, is off by 3.3.
const MOST_DIFFERENCE = 1.5


func picture(renderer):
	var folder = ProjectSettings.globalize_path("user://")
	var script = get_script().resource_path.get_base_dir().path_join("../picture.gd")
	var arguments = ["--path", ProjectSettings.globalize_path("res://"), "--script", script]
	arguments += ["--rendering-method", renderer, "--resolution", "64x64", "--quit-after", "100"]
	OS.execute(OS.get_executable_path(), arguments + ["--audio-driver", "Dummy", "--", folder])
	return Image.load_from_file(folder + renderer + ".png")


func test_forward_plus_looks_as_compatibility_does():
	var compatibility = picture("gl_compatibility")
	var black = Image.create_empty(768, 256, false, Image.FORMAT_RGB8)
	check(compatibility.compute_image_metrics(black, false).mean > 50.0, "something is drawn")
	var difference = compatibility.compute_image_metrics(picture("forward_plus"), false).mean
	check(difference < MOST_DIFFERENCE, "they differ by %.2f" % difference)
