extends SceneTree
## Writes the licences of the engine and its parts to the file named after `--`.


func _initialize() -> void:
	var file := FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)
	file.store_line(Engine.get_license_text())
	for component in Engine.get_copyright_info():
		for part: Dictionary in component.parts:
			var owners := "; ".join(part.copyright as Array)
			file.store_line("%s (%s): © %s" % [component.name, part.license, owners])
	var texts := Engine.get_license_info()
	for title: String in texts:
		file.store_line("\n%s\n\n%s" % [title, texts[title]])
	quit()
