class_name Hud
extends Control
## The panels round the world. Each button acts on a node and mirrors it, so keys and clicks agree.

signal menu_requested

const NOTICE_SECONDS := 3.5
const ASCII_TEXTS: Array[String] = ["ASCII", "ASCII: over", "ASCII: alone"]

@export var builder: StockadeBuildController
@export var camera: StockadeCameraRig
@export var ascii: StockadeAsciiOverlay
@export var movement: StockadeMovementOverlay
@export var settings: GameSettings

## Each control's tooltip as the scene has it, before keys are filled in.
var _tooltips: Dictionary[Control, String] = {}
var _fade: Tween

@onready var _view := builder.view
@onready var _world := _view.world_node.world


func _enter_tree() -> void:
	(%Toolbar as StockadeToolbar).controller = builder
	(%CursorLabel as StockadeCursorLabel).controller = builder
	(%MovementBar as MovementBar).overlay = movement
	(%MovementBar as MovementBar).builder = builder
	(%Speeds as SpeedBar).world = builder.view.world_node.world
	(%Levels as LevelSelector).view = builder.view


func _ready() -> void:
	for button: Button in find_children("*", "Button"):
		_tooltips[button] = button.tooltip_text
	var actions: Dictionary[Node, Callable] = {
		%Menu: menu_requested.emit,
		%Undo: builder.undo,
		%Redo: builder.redo,
		%Ascii: ascii.cycle,
		%TurnLeft: func() -> void: camera.quarter_turns += 1,
		%TurnRight: func() -> void: camera.quarter_turns -= 1,
		%TopDown: func() -> void: camera.top_down = not camera.top_down,
		%FullWalls: func() -> void: _view.full_walls = not _view.full_walls,
		%Movement: _toggle_movement,
		%Help: _toggle_help,
	}
	for button in actions:
		(button as Button).pressed.connect(actions[button])
	_view.world_node.order_applied.connect(_on_order_applied)
	_view.reset.connect(_on_view_reset)
	settings.keys_changed.connect(_show_keys)
	_show_keys()


func _process(_delta: float) -> void:
	(%Undo as Button).disabled = not _world.can_undo()
	(%Redo as Button).disabled = not _world.can_redo()
	(%TopDown as Button).set_pressed_no_signal(camera.top_down)
	(%FullWalls as Button).set_pressed_no_signal(_view.full_walls)
	(%Ascii as Button).set_pressed_no_signal(ascii.mode != StockadeAsciiOverlay.Mode.OFF)
	(%Ascii as Button).text = ASCII_TEXTS[ascii.mode]
	(%Movement as Button).set_pressed_no_signal(movement.mode != StockadeMovementOverlay.Mode.OFF)
	(%Help as Button).set_pressed_no_signal(settings.shows_help)
	(%HelpCard as Control).visible = settings.shows_help


func _unhandled_key_input(event: InputEvent) -> void:
	if StockadeActions.is_press(event, &"game_help"):
		_toggle_help()


## Shows a line of news for a few seconds.
func announce(text: String) -> void:
	var notice: Control = %Notice
	(%NoticeText as Label).text = text
	notice.modulate.a = 1.0
	notice.show()
	if _fade != null:
		_fade.kill()
	_fade = create_tween()
	_fade.tween_property(notice, "modulate:a", 0.0, 0.4).set_delay(NOTICE_SECONDS)
	_fade.tween_callback(notice.hide)


func _toggle_help() -> void:
	settings.shows_help = not settings.shows_help


func _toggle_movement() -> void:
	var is_off := movement.mode == StockadeMovementOverlay.Mode.OFF
	movement.mode = (
		StockadeMovementOverlay.Mode.REGIONS if is_off else StockadeMovementOverlay.Mode.OFF
	)


func _show_keys() -> void:
	for control in _tooltips:
		control.tooltip_text = GameControls.with_keys(_tooltips[control])
	(%Toolbar as StockadeToolbar).refresh()
	(%HelpCard as HelpCard).refresh()
	(%Levels as LevelSelector).refresh()


func _on_view_reset() -> void:
	var map := _view.get_map_rect().size
	(%Seed as Label).text = "%s  ·  %d × %d" % [_world.get_seed(), map.x, map.y]
	(%Seed as Label).tooltip_text = "The seed is “%s”" % _world.get_seed()


func _on_order_applied(plan: StockadePlan) -> void:
	if plan.get_tool() in [StockadeOrder.TOOL_UNDO, StockadeOrder.TOOL_REDO]:
		announce(". ".join(PackedStringArray([plan.get_headline()]) + plan.get_reasons()))
