class_name HudSearchBox
extends LineEdit
## A field that gives the keyboard back to the game on Enter, Escape or a click elsewhere.

## The player has stopped typing for a moment.
signal searched

## A search of 100,000 takes longer than the gap between two keys.
const PAUSE_SECONDS := 0.2

var _pause := Timer.new()


func _ready() -> void:
	_pause.one_shot = true
	_pause.timeout.connect(searched.emit)
	add_child(_pause)
	text_changed.connect(_pause.start.bind(PAUSE_SECONDS).unbind(1))
	editing_toggled.connect(_on_editing_toggled)


func _input(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	if button != null and has_focus() and not get_global_rect().has_point(button.position):
		release_focus()


func _on_editing_toggled(is_on: bool) -> void:
	if not is_on and has_focus():
		release_focus()
