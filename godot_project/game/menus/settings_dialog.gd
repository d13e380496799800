class_name SettingsDialog
extends Dialog
## Edits the [GameSettings].

const MODIFIERS: Array[Key] = [KEY_SHIFT, KEY_CTRL, KEY_ALT, KEY_META]

var _buttons: Dictionary[StringName, Button] = {}
## The action that is waiting for a key.
var _listening := &""
var _settings: GameSettings


func begin(settings: GameSettings) -> void:
	_settings = settings
	(%SlowDown as SlowDownMenu).settings = settings
	var scales := ButtonGroup.new()
	for factor in GameSettings.SCALES:
		var button := _add_toggle(%Scales, _settings.set.bind(&"interface_scale", factor))
		button.text = "%d%%" % roundi(factor * 100.0)
		button.button_group = scales
		button.button_pressed = factor == _settings.interface_scale
	(%FullScreen as CheckButton).set_pressed_no_signal(_settings.full_screen)
	(%SmoothEdges as CheckButton).set_pressed_no_signal(_settings.smooth_edges)
	(%ReducedMotion as CheckButton).set_pressed_no_signal(_settings.reduced_motion)
	(%Volume as Slider).set_value_no_signal(_settings.volume)
	for action in GameControls.get_names():
		var label := Label.new()
		label.text = GameControls.get_names()[action]
		label.size_flags_horizontal = SIZE_EXPAND_FILL
		%Keys.add_child(label)
		_buttons[action] = _add_toggle(%Keys, _listen.bind(action))
		_buttons[action].custom_minimum_size.x = 116.0
	_listen(&"")


func _input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if _listening.is_empty() or key == null or not key.pressed or key.keycode in MODIFIERS:
		return
	get_viewport().set_input_as_handled()
	if key.keycode != KEY_ESCAPE:
		_settings.bind(_listening, StockadeActions.key_code(key))
	_listen(&"")


func _add_toggle(parent: Node, on_pressed: Callable) -> Button:
	var button := Button.new()
	button.toggle_mode = true
	button.theme_type_variation = &"PlainButton"
	button.pressed.connect(on_pressed)
	parent.add_child(button)
	return button


func _listen(chosen_action: StringName) -> void:
	_listening = chosen_action
	for action in _buttons:
		var is_listening := action == _listening
		_buttons[action].text = "Press a key" if is_listening else StockadeActions.key_name(action)
		_buttons[action].set_pressed_no_signal(is_listening)


func _on_full_screen_toggled(is_on: bool) -> void:
	_settings.full_screen = is_on


func _on_smooth_edges_toggled(is_on: bool) -> void:
	_settings.smooth_edges = is_on


func _on_reduced_motion_toggled(is_on: bool) -> void:
	_settings.reduced_motion = is_on


func _on_volume_changed(volume: float) -> void:
	_settings.volume = volume


func _reset_keys() -> void:
	_settings.reset_keys()
	_listen(&"")
