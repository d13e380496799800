class_name SpeedBar
extends HBoxContainer
## Pause, a button for each speed, which is the number in its text, and one that skips to morning.

var world: StockadeWorld

@onready var _speeds := get_children().slice(1, -1)
@onready var _fastest := (_speeds[-1] as Button).text.to_int()


func _ready() -> void:
	($Pause as Button).pressed.connect(_toggle_pause)
	($Skip as Button).pressed.connect(_toggle_skipping)
	for button: Button in _speeds:
		button.pressed.connect(_run_at.bind(button.text.to_int()))


func _process(_delta: float) -> void:
	var is_steady := not world.paused and not world.is_skipping()
	($Pause as Button).set_pressed_no_signal(world.paused)
	($Skip as Button).set_pressed_no_signal(world.is_skipping())
	for button: Button in _speeds:
		button.set_pressed_no_signal(is_steady and button.text.to_int() == world.speed)


func _unhandled_key_input(event: InputEvent) -> void:
	if StockadeActions.is_press(event, &"game_pause"):
		_toggle_pause()
	elif StockadeActions.is_press(event, &"game_faster"):
		_run_at(mini(world.speed << 1, _fastest))
	elif StockadeActions.is_press(event, &"game_slower"):
		_run_at(maxi(world.speed >> 1, 1))


func _toggle_pause() -> void:
	world.paused = not world.paused


func _toggle_skipping() -> void:
	if world.is_skipping():
		world.stop_skipping()
	else:
		world.skip_to_morning()


func _run_at(speed: int) -> void:
	world.speed = speed
	world.paused = false
