@tool
extends CanvasLayer
## A canvas on whichever viewport a camera is in.

var _screen: Viewport


func _init() -> void:
	layer = 0


# Godot logs an error if a canvas leaves from another viewport than it entered.
func _exit_tree() -> void:
	_come_home()


func show_on(screen: Viewport) -> void:
	if screen == _screen:
		return
	if is_instance_valid(_screen):
		_screen.tree_exiting.disconnect(_come_home)
	_screen = screen
	_screen.tree_exiting.connect(_come_home)
	custom_viewport = screen


# Godot logs an error if a canvas outlives its viewport.
func _come_home() -> void:
	if is_inside_tree():
		show_on(get_viewport())
