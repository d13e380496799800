extends Node
## The flow of the game: the title screen, play, and what each choice in a menu leads to.

const SaveQuestions := preload("save_questions.gd")
const Starter := preload("starter.gd")
const EndingDialog := preload("menus/ending_dialog.gd")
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
@onready var _starter := Starter.new(_world, _menus, _questions)


func _ready() -> void:
	# Set this way, the title has no "(DEBUG)" after it.
	DisplayServer.window_set_title("Stockade")
	get_window().min_size = Vector2i(800, 450)
	_starter.started.connect(_play)
	_starter.career_begun.connect(_hud.begin_guide)
	_world_node.event_logged.connect(_on_event_logged)
	_starter.announced.connect(_hud.announce)
	(%Files as GameFiles).world_chosen.connect(_starter.start_saved)
	_questions.announced.connect(_hud.announce)
	_hud.steevie.moved.connect(_sounds.play_named.bind(&"boing"))
	_backdrop.scene.show_built_in("Stockade")
	_backdrop.scene.add_bars("STOCKADE", "Drag the walls. The rooms find themselves.")
	_show_title()
	var arguments := OS.get_cmdline_user_args()
	if not arguments.is_empty():
		# Godot has left the folder that the command was typed in.
		var path := arguments[0]
		_starter.start_saved(
			path if path.is_absolute_path() else OS.get_environment("PWD").path_join(path)
		)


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
			_starter.start_saved(path)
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
				_starter.start_saved(newest.path)
		&"New":
			_starter.start_new()
		&"Sample":
			_starter.start_sample()
		&"Demo":
			_starter.start_demo()
		&"Guided":
			_starter.start_plain()
			_hud.begin_guide()
		&"Save":
			if await _questions.save_as():
				_menus.close_all()
		&"Load":
			var dialog := _menus.open(preload("menus/load_dialog.tscn"))
			dialog.chosen.connect(_starter.start_saved)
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


func _play(path: String) -> void:
	_questions.is_playing = true
	_backdrop.hide()
	get_viewport().disable_3d = false
	_world_node.flush()
	_saves.begin(path)
	(%Viewpoint as Viewpoint).restore(StockadeSaveInfo.read(path).note)
	(%Builder as StockadeBuildController).tool = StockadeOrder.TOOL_NONE
	_menus.close_all()
	_hud.show()
	_hud.refresh()
	if _world.get_outcome() not in ["", "won"]:
		_show_ending()


func _on_event_logged(event: StockadeEvent) -> void:
	if event.kind == "grant_finished":
		_sounds.play_named(&"caught")
		_hud.celebrate(event.text)
	elif event.kind == _world.get_outcome():
		_sounds.play_named(&"caught" if event.kind == "won" else &"lost")
		_show_ending()


func _show_ending() -> void:
	_world.speed = 1
	_hud.refresh(true)
	var dialog := _menus.open(preload("menus/ending_dialog.tscn")) as EndingDialog
	dialog.sum_up(_world)
	dialog.chosen.connect(_on_chosen)
	if await dialog.closed:
		_world.end_career()
		_hud.close_panels()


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


func _on_settings_changed() -> void:
	var settings: GameSettings = %Settings
	(%Reactions as StockadeReactions).reduced_motion = settings.reduced_motion
	(%Ascii as StockadeAsciiOverlay).rain = settings.shows_rain
	(%Backdrop as StockadeSceneView).speed = 0.3 if settings.reduced_motion else 1.0


func _on_autosave_failed(why: String) -> void:
	_menus.tell("Could not autosave", why)
