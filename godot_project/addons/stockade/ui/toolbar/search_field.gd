extends LineEdit
## The toolbar's search. It has the keyboard only while the player is typing in it, since most keys
## are tools.

## Escape was pressed in it.
signal cancelled


func _init() -> void:
	name = "Search"
	placeholder_text = "Search"
	focus_mode = FOCUS_CLICK
	context_menu_enabled = false
	max_length = 40
	custom_minimum_size.x = 110.0
	text_submitted.connect(release_focus.unbind(1))


func _input(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	if not has_focus():
		return
	if event.is_action_pressed(&"ui_cancel"):
		release_focus()
		cancelled.emit()
		get_viewport().set_input_as_handled()
	elif button != null and button.pressed and not get_global_rect().has_point(button.position):
		release_focus()


func _unhandled_key_input(event: InputEvent) -> void:
	if is_visible_in_tree() and StockadeActions.is_press(event, &"stockade_search"):
		grab_focus()
		select_all()
		get_viewport().set_input_as_handled()
