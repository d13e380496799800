@tool
extends SceneTree
## Runs each test_ method of each script in the folder that STOCKADE_TESTS names. Any logged
## error fails the test that was running.


class ErrorCounter:
	extends Logger
	var count = 0

	func _log_error(_function, _file, _line, _code, _rationale, _notify, type, _backtraces):
		if type != ERROR_TYPE_WARNING:
			count += 1


func _initialize():
	var errors = ErrorCounter.new()
	OS.add_logger(errors)
	await process_frame
	var folder = get_script().resource_path.get_base_dir().path_join(
		OS.get_environment("STOCKADE_TESTS")
	)
	var filter = OS.get_environment("STOCKADE_TEST_FILTER")
	var counts = {true: 0, false: 0}
	for file in DirAccess.get_files_at(folder):
		var script = load(folder.path_join(file))
		for method in script.get_script_method_list():
			var title = "%s::%s" % [file.get_basename(), method.name]
			if method.name.begins_with("test_") and (filter.is_empty() or filter in title):
				var errors_before = errors.count
				var passed = await _run(script, method.name) and errors.count == errors_before
				counts[passed] += 1
				print("test %s ... %s" % [title, "ok" if passed else "FAILED"])
	print("%d passed, %d failed" % [counts[true], counts[false]])
	# The audio server lets go of a sound a moment after it stops.
	await create_timer(0.3).timeout
	quit()


func _run(script, method):
	var test = script.new()
	root.add_child(test)
	await test.set_up()
	await test.call(method)
	var passed = test.checks > 0 and test.failures == 0
	await process_frame
	test.free()
	paused = false
	return passed
