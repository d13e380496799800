extends SceneTree
## Runs one row that needs the engine. After `--` come its script and the folder of its inputs.


func _initialize():
	await process_frame
	var arguments = OS.get_cmdline_user_args()
	var row = load(arguments[0]).new()
	row.inputs = arguments[1]
	root.add_child(row)
	await row.run()
	row.free()
	print("finished")
	quit()
