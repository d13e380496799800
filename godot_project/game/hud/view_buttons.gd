class_name ViewButtons
extends VFlowContainer
## The icons at the right edge, which change what is seen and never the world.

signal villages_pressed

const LIGHT_ICONS: Dictionary[StockadeWorld.Light, Texture2D] = {
	StockadeWorld.LIGHT_CLOCK: preload("icons/light_clock.svg"),
	StockadeWorld.LIGHT_DAY: preload("icons/light_day.svg"),
	StockadeWorld.LIGHT_NIGHT: preload("icons/light_night.svg"),
}

var camera: StockadeCameraRig
var ascii: StockadeAsciiOverlay
var movement: StockadeMovementOverlay
var settings: GameSettings

@onready var _view := camera.view
@onready var _world := _view.world_node.world
@onready var _top_down: Button = %"Top-down"


func _enter_tree() -> void:
	(%Levels as LevelSelector).view = camera.view


func _ready() -> void:
	var actions: Dictionary[Node, Callable] = {
		%TurnLeft: func() -> void: camera.quarter_turns += 1,
		%TurnRight: func() -> void: camera.quarter_turns -= 1,
		_top_down: func() -> void: camera.top_down = not camera.top_down,
		%FullWalls: func() -> void: _view.full_walls = not _view.full_walls,
		%Light: _next_light,
		%Movement: _toggle_movement,
		%Ascii: ascii.cycle,
		%Rain: func() -> void: settings.shows_rain = not settings.shows_rain,
		%Villages: villages_pressed.emit,
		%Help: _toggle_help,
	}
	for button in actions:
		(button as Button).pressed.connect(actions[button])
	settings.keys_changed.connect((%Levels as LevelSelector).refresh)
	(%Levels as LevelSelector).refresh()


func _unhandled_key_input(event: InputEvent) -> void:
	if StockadeActions.is_press(event, &"game_help"):
		_toggle_help()
	elif StockadeActions.is_press(event, &"game_light"):
		_next_light()


func refresh(open_window: StringName) -> void:
	var has_ascii := ascii.mode != StockadeAsciiOverlay.Mode.OFF
	_top_down.set_pressed_no_signal(camera.top_down)
	(%FullWalls as Button).set_pressed_no_signal(_view.full_walls)
	(%Light as Button).icon = LIGHT_ICONS[_world.get_light()]
	(%Movement as Button).set_pressed_no_signal(movement.mode != StockadeMovementOverlay.Mode.OFF)
	(%Ascii as Button).set_pressed_no_signal(has_ascii)
	(%Rain as Button).visible = has_ascii
	(%Rain as Button).set_pressed_no_signal(settings.shows_rain)
	(%Villages as Button).visible = _world.is_wild()
	(%Villages as Button).set_pressed_no_signal(open_window == &"Villages")
	(%Help as Button).set_pressed_no_signal(settings.shows_help)


func _next_light() -> void:
	_world.set_light((_world.get_light() % StockadeWorld.LIGHT_NIGHT + 1) as StockadeWorld.Light)


func _toggle_help() -> void:
	settings.shows_help = not settings.shows_help


func _toggle_movement() -> void:
	var is_off := movement.mode == StockadeMovementOverlay.Mode.OFF
	movement.mode = (
		StockadeMovementOverlay.Mode.REGIONS if is_off else StockadeMovementOverlay.Mode.OFF
	)
