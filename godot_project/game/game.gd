extends Node
## The flow of the game: its menus, and starting, saving, loading and leaving a prison.

const NewGame := preload("menus/new_game_dialog.gd")
const SaveQuestions := preload("save_questions.gd")
const SAMPLE_ORDERS := "res://game/sample_prison.jsonl"
## A prison is first shown whole, unless that takes a view higher than this many tiles.
const FURTHEST_START := 90.0
const REPLAYS := "user://replays/"

var _is_quitting := false

@onready var _world_node: StockadeWorldNode = %World
@onready var _world := _world_node.world
@onready var _view: StockadeView = %View
@onready var _camera: StockadeCameraRig = %Camera
@onready var _saves: SaveStore = %Saves
@onready var _menus: Menus = %Menus
@onready var _backdrop: StockadeSceneView = %Backdrop
@onready var _sounds: GameSounds = %Sounds
@onready var _hud: Hud = %Hud
@onready var _questions := SaveQuestions.new(_saves, _menus)


func _ready() -> void:
	# Set this way, the title has no "(DEBUG)" after it.
	DisplayServer.window_set_title("Stockade")
	get_window().min_size = Vector2i(800, 450)
	_questions.announced.connect(_hud.announce)
	_hud.steevie.moved.connect(_sounds.play_named.bind(&"boing"))
	_backdrop.scene.show_built_in("Stockade")
	_backdrop.scene.add_bars("STOCKADE", "Drag the walls. The rooms find themselves.")
	_show_title()
	var arguments := OS.get_cmdline_user_args()
	if not arguments.is_empty():
		# Godot has left the folder that the command was typed in.
		var path := arguments[0]
		_load(path if path.is_absolute_path() else OS.get_environment("PWD").path_join(path))


func _exit_tree() -> void:
	get_viewport().disable_3d = false


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_quit()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		var is_idle := (%Builder as StockadeBuildController).tool == StockadeOrder.TOOL_NONE
		if is_idle and (%Inspector as StockadeInspector).has_pick():
			(%Inspector as StockadeInspector).clear()
		elif is_idle and not _hud.close_panels():
			_open_pause_menu()
	elif StockadeActions.is_press(event, &"game_quick_save"):
		_questions.save_to(SaveFile.QUICK_STEM, SaveFile.QUICK_TITLE + _saves.title)
	elif StockadeActions.is_press(event, &"game_quick_load"):
		var path := SaveFolder.find(SaveFile.QUICK_STEM)
		if path:
			_load(path)
		else:
			_hud.announce("There is no quick save yet")


func _show_title() -> void:
	_questions.is_playing = false
	_hud.hide()
	_menus.close_all()
	(%Ascii as StockadeAsciiOverlay).mode = StockadeAsciiOverlay.Mode.OFF
	(%Movement as StockadeMovementOverlay).mode = StockadeMovementOverlay.Mode.OFF
	(%Debug as Node3D).hide()
	_camera.top_down = false
	_view.full_walls = false
	_world.create(Vector2i(8, 8), 1)
	_world_node.flush()
	_backdrop.show()
	get_viewport().disable_3d = true
	_saves.begin()
	_menus.open(preload("menus/main_menu.tscn")).chosen.connect(_on_chosen)


func _build_sample() -> void:
	_world.create(Vector2i(64, 64), 4, "Heron Point")
	_world.submit_json(FileAccess.get_file_as_string(SAMPLE_ORDERS))
	_world.step(0)
	# A fresh copy has nothing to undo, and no orders left to announce.
	_world.load_bytes(_world.to_bytes())
	_world_node.flush()


func _open_pause_menu() -> void:
	_menus.open(preload("menus/pause_menu.tscn")).chosen.connect(_on_chosen)


func _on_chosen(choice: StringName) -> void:
	match choice:
		&"Resume":
			_menus.close_all()
		&"Continue":
			var newest := SaveFolder.newest()
			if newest == null:
				_menus.tell("Could not load", "There are no saves.")
			else:
				_load(newest.path)
		&"New":
			_new_game()
		&"Sample":
			_build_sample()
			_play("")
		&"Demo":
			_new_demo()
		&"Guided":
			_world.create(Vector2i(64, 64), 4, NewGame.random_seed())
			_play("")
			_camera.zoom = 22.0
			_camera.settle()
			_hud.begin_guide()
		&"Save":
			if await _questions.save_as():
				_menus.close_all()
		&"Load":
			var dialog := _menus.open(preload("menus/load_dialog.tscn"))
			dialog.chosen.connect(_load)
			(dialog.get_node("%Browse") as Button).pressed.connect((%Files as GameFiles).choose)
		&"Turntable":
			_open_turntable()
		&"Replay":
			_save_replay()
		&"Settings":
			(_menus.open(preload("menus/settings_dialog.tscn")) as SettingsDialog).begin(
				%Settings as GameSettings
			)
		&"MainMenu":
			if await _questions.may_leave():
				_show_title()
		&"Quit":
			_quit()


func _new_game() -> void:
	var answer: Variant = await _menus.open(preload("menus/new_game_dialog.tscn")).closed
	if answer == null or not await _questions.may_leave():
		return
	var land: StockadeWildLand = answer.land
	var is_made := (
		await _make_wild(land) if answer.is_wild else _world.create(land.size, 4, land.world_seed)
	)
	if is_made:
		_play("")
		_hud.announce("New prison, with the seed “%s”" % land.world_seed)
	else:
		_menus.tell("Could not start", _world.get_error_message())


func _new_demo() -> void:
	var answer: Variant = await _menus.open(preload("menus/demo_dialog.tscn")).closed
	if answer == null:
		return
	if _world.create_demo(answer.inmates as int, NewGame.random_seed(), answer.layout as String):
		_play("")
	else:
		_menus.tell("Could not start", _world.get_error_message())


func _make_wild(land: StockadeWildLand) -> bool:
	var job := land.start()
	var dialog := _menus.open(preload("menus/progress_dialog.tscn"))
	while not job.is_done():
		(dialog.get_node("%Progress") as ProgressBar).value = 100.0 * job.get_progress()
		await get_tree().process_frame
	dialog.close()
	return _world.adopt(job)


func _import(path: String) -> void:
	if not await _questions.may_leave():
		return
	var summary := _world.import_prison_architect(path)
	if summary.is_empty():
		_menus.tell("Could not import", _world.get_error_message())
		return
	_play("")
	_hud.refresh()
	var census := _world.get_census()
	var counts := [_world.get_rooms().size(), census.inmates, census.guards]
	var dialog := _menus.open(preload("menus/summary_dialog.tscn"))
	(dialog.get_node("%Text") as Label).text = (
		"Rooms: %d. Inmates: %d. Guards: %d.\n\n" % counts + summary
	)


func _load(path: String) -> void:
	if path.get_extension().to_lower() == "prison":
		_import(path)
		return
	var error := StockadeSaveInfo.read(path).error_message
	if not error.is_empty():
		_menus.tell("Could not load", "%s: %s" % [ProjectSettings.globalize_path(path), error])
	elif await _questions.may_leave():
		if _world.load_file(path):
			_play(path)
		else:
			_menus.tell("Could not load", _world.get_error_message())


func _play(path: String) -> void:
	_questions.is_playing = true
	_backdrop.hide()
	get_viewport().disable_3d = false
	_world.speed = 1
	_world.paused = false
	_view.level = 0
	_world_node.flush()
	_saves.begin(path)
	_look_at_the_prison_or_a_village()
	(%Builder as StockadeBuildController).tool = StockadeOrder.TOOL_NONE
	_menus.close_all()
	_hud.show()


func _look_at_the_prison_or_a_village() -> void:
	var built := _world.get_built_rect()
	if built.has_area():
		_camera.focus = Rect2(built).get_center()
		_camera.zoom = clampf(0.62 * Vector2(built.size).length(), _camera.zoom, FURTHEST_START)
		_camera.settle()
		return
	var middle := Vector3(_camera.focus.x, 0.0, _camera.focus.y)
	var nearest := Vector3.INF
	for village in _world.get_villages():
		nearest = village if village.distance_to(middle) < nearest.distance_to(middle) else nearest
	if nearest.is_finite():
		_camera.focus = Vector2(nearest.x, nearest.z)


func _save_replay() -> void:
	DirAccess.make_dir_recursive_absolute(REPLAYS)
	var path := REPLAYS + Time.get_datetime_string_from_system().replace(":", "-") + ".replay"
	if _world.save_replay(path):
		var text := "All that has happened since this prison was started or loaded is in\n\n%s"
		_menus.tell("Replay saved", text % ProjectSettings.globalize_path(path))
	else:
		_menus.tell("Could not save the replay", _world.get_error_message())


func _quit() -> void:
	if _is_quitting:
		return
	_is_quitting = true
	if await _questions.may_leave():
		get_tree().quit()
	_is_quitting = false


func _open_turntable() -> void:
	var turntable := (
		_menus.open(preload("menus/turntable.tscn")).get_node("%Scene") as StockadeSceneView
	)
	turntable.speed = _backdrop.speed
	turntable.scene.show_world(_world)
	turntable.scene.add_bars(_saves.title, "Click or press Escape to go back")


func _open_library() -> void:
	(_menus.open(preload("blueprints/library_dialog.tscn")) as LibraryDialog).begin(
		%Builder as StockadeBuildController
	)


func _on_blueprint_chosen(path: String) -> void:
	var blueprint := _world.load_blueprint(path) if _questions.is_playing else null
	if blueprint != null:
		_menus.close_all()
		(%Builder as StockadeBuildController).blueprint = blueprint
	else:
		var why := (
			_world.get_error_message() if _questions.is_playing else "start or load a prison first"
		)
		_menus.tell("Could not open the blueprint", "%s: %s" % [path.get_file(), why])


func _open_journal() -> void:
	(_menus.open(preload("fishing/journal_dialog.tscn")) as JournalDialog).show_catches(_world)


func _on_order_applied(plan: StockadePlan) -> void:
	var reaction := plan.get_reaction()
	if reaction != null and reaction.kind == StockadeThing.KIND_FISH:
		var fishing := _menus.open(preload("fishing/fishing_dialog.tscn")) as FishingDialog
		fishing.begin(_world_node)
		var is_caught: bool = await fishing.ended
		_sounds.play_named(&"caught" if is_caught else &"lost")
		_hud.steevie.show_feeling(is_caught)


func _on_settings_changed() -> void:
	var settings: GameSettings = %Settings
	(%Reactions as StockadeReactions).reduced_motion = settings.reduced_motion
	(%Ascii as StockadeAsciiOverlay).rain = settings.shows_rain
	(%Backdrop as StockadeSceneView).speed = 0.3 if settings.reduced_motion else 1.0


func _on_autosave_failed(why: String) -> void:
	_menus.tell("Could not autosave", why)
