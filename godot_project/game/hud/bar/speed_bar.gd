class_name SpeedBar
extends HBoxContainer
## Pause, and a button for each speed, which is the number in its text.

var world: StockadeWorld

@onready var _speeds := get_children().slice(1)


func _ready() -> void:
	($Pause as Button).pressed.connect(_toggle_pause)
	for button: Button in _speeds:
		button.pressed.connect(_run_at.bind(button.text.to_int()))


func _process(_delta: float) -> void:
	($Pause as Button).set_pressed_no_signal(world.paused)
	for button: Button in _speeds:
		button.set_pressed_no_signal(not world.paused and button.text.to_int() == world.speed)


func _unhandled_key_input(event: InputEvent) -> void:
	if StockadeActions.is_press(event, &"game_pause"):
		_toggle_pause()
	elif StockadeActions.is_press(event, &"game_faster"):
		_run_at(mini(world.speed << 1, 8))
	elif StockadeActions.is_press(event, &"game_slower"):
		_run_at(maxi(world.speed >> 1, 1))


func _toggle_pause() -> void:
	world.paused = not world.paused


func _run_at(speed: int) -> void:
	world.speed = speed
	world.paused = false
