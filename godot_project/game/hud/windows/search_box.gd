class_name HudSearchBox
extends "res://addons/stockade/ui/toolbar/search_field.gd"
## A window's search. Like the toolbar's, it has the keyboard only while the player types in it.

## The player has stopped typing for a moment.
signal searched

## A search of 100,000 takes a few frames, which would make typing stutter.
const PAUSE_SECONDS := 0.2

var _pause := Timer.new()


func _ready() -> void:
	# The key for searching is the toolbar's.
	set_process_unhandled_key_input(false)
	_pause.one_shot = true
	_pause.timeout.connect(searched.emit)
	add_child(_pause)
	text_changed.connect(_pause.start.bind(PAUSE_SECONDS).unbind(1))
