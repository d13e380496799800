extends RefCounted
## Replaces the world: with new land, a scenario, a sample or a demo, a save or an import.

## There is a world to play. [param path] is the save that it came from, or a blank.
signal started(path: String)
## That world is a new career, with nothing built.
signal career_begun
## There is news for the player.
signal announced(text: String)

const NewGame := preload("menus/new_game_dialog.gd")
const SaveQuestions := preload("save_questions.gd")
const SAMPLE_ORDERS := "res://game/sample_prison.jsonl"

var _world: StockadeWorld
var _menus: Menus
var _questions: SaveQuestions


func _init(world: StockadeWorld, menus: Menus, questions: SaveQuestions) -> void:
	_world = world
	_menus = menus
	_questions = questions


func start_sample() -> void:
	_world.create(Vector2i(64, 64), 4, "Heron Point")
	_world.submit_json(FileAccess.get_file_as_string(SAMPLE_ORDERS))
	_world.step(0)
	# A fresh copy has nothing to undo, and no orders left to announce.
	_world.load_bytes(_world.to_bytes())
	started.emit("")


## Bare land, for the guide.
func start_plain() -> void:
	_world.create(Vector2i(64, 64), 4, NewGame.random_seed())
	started.emit("")


func start_new() -> void:
	var answer: Variant = await _menus.open(preload("menus/new_game_dialog.tscn")).closed
	if answer == null or not await _questions.may_leave():
		return
	var land: StockadeWildLand = answer.land
	var is_made := false
	if answer.scenario:
		is_made = _world.create_scenario(answer.scenario as String, land.world_seed)
	elif answer.is_wild:
		is_made = await _make_wild(land)
	else:
		is_made = _world.create(land.size, 4, land.world_seed)
	if is_made and answer.is_career:
		is_made = _world.begin_career() and _world.take_grant(Guide.GRANT)
	if is_made:
		started.emit("")
		announced.emit("New prison, with the seed “%s”" % land.world_seed)
		if answer.is_career:
			career_begun.emit()
	else:
		_menus.tell("Could not start", _world.get_error_message())


func start_demo() -> void:
	var answer: Variant = await _menus.open(preload("menus/demo_dialog.tscn")).closed
	if answer == null:
		return
	if _world.create_demo(answer.inmates as int, NewGame.random_seed(), answer.layout as String):
		started.emit("")
	else:
		_menus.tell("Could not start", _world.get_error_message())


func start_saved(path: String) -> void:
	if path.get_extension().to_lower() == "prison":
		_import(path)
		return
	var error := StockadeSaveInfo.read(path).error_message
	if not error.is_empty():
		_menus.tell("Could not load", "%s: %s" % [ProjectSettings.globalize_path(path), error])
	elif await _questions.may_leave():
		if _world.load_file(path):
			started.emit(path)
		else:
			_menus.tell("Could not load", _world.get_error_message())


func _make_wild(land: StockadeWildLand) -> bool:
	var job := land.start()
	var dialog := _menus.open(preload("menus/progress_dialog.tscn"))
	while not job.is_done():
		(dialog.get_node("%Progress") as ProgressBar).value = 100.0 * job.get_progress()
		await _menus.get_tree().process_frame
	dialog.close()
	return _world.adopt(job)


func _import(path: String) -> void:
	if not await _questions.may_leave():
		return
	var summary := _world.import_prison_architect(path)
	if summary.is_empty():
		_menus.tell("Could not import", _world.get_error_message())
		return
	started.emit("")
	var census := _world.get_census()
	var counts := [_world.get_rooms().size(), census.inmates, census.guards]
	var dialog := _menus.open(preload("menus/summary_dialog.tscn"))
	(dialog.get_node("%Text") as Label).text = (
		"Rooms: %d. Inmates: %d. Guards: %d.\n\n" % counts + summary
	)
