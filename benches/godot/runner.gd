extends SceneTree
## Runs the rows that need the engine. After `--` come the folder of inputs, and the start of the
## names of the rows to run.


func _initialize():
	await process_frame
	var arguments = OS.get_cmdline_user_args()
	var folder = get_script().resource_path.get_base_dir().path_join("rows")
	for file in DirAccess.get_files_at(folder):
		if arguments.size() < 2 or _is_wanted(file.get_basename().replace("_", "-"), arguments[1]):
			var row = load(folder.path_join(file)).new()
			row.inputs = arguments[0]
			root.add_child(row)
			await row.run()
			row.free()
	print("finished")
	quit()


func _is_wanted(row, start):
	return row.begins_with(start) or (row == "path" and start == "path-edit")
