extends SceneTree
## Changes a setting, for the test that runs this where no file can grow.


func _initialize():
	var settings = load("res://game/settings.gd").new()
	root.add_child(settings)
	await process_frame
	settings.volume = 0.9
	print("volume %.1f" % settings.volume)
