extends SceneTree
## Loads every script, scene and shader of the project, so that any fault in one is logged.

var loaded = 0


func _initialize():
	_load_under("res://")
	print("%d files loaded" % loaded)
	quit()


func _load_under(folder):
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in ["gd", "tscn", "tres", "gdshader"]:
			var resource = load(folder.path_join(file))
			if resource is Shader:
				resource.get_rid()
			loaded += 1
	for inner in DirAccess.get_directories_at(folder):
		_load_under(folder.path_join(inner))
