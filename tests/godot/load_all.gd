extends SceneTree
## Loads every script, scene and shader of the project, so that any fault in one is logged as
## an error. That includes untyped code, and all that the editor would warn of.

var loaded = 0


func _initialize():
	for setting in ProjectSettings.get_property_list():
		var is_warning = setting.name.begins_with("debug/gdscript/warnings/")
		if is_warning and is_same(ProjectSettings.get_setting(setting.name), 1):
			ProjectSettings.set_setting(setting.name, 2)
	# Only here, because tests and the scripts that people run against the project need no types.
	ProjectSettings.set_setting("debug/gdscript/warnings/untyped_declaration", 2)
	ProjectSettings.set_setting("debug/gdscript/warnings/directory_rules", {"res://addons": 1})
	await ProjectSettings.settings_changed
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
