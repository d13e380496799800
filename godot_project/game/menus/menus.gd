class_name Menus
extends CanvasLayer
## A stack of dialogs. Only the top one shows, and the game is paused while there is any.

var _stack: Array[Dialog] = []


# Ahead of the interface, because a text field would keep Escape for itself.
func _input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") and not _stack.is_empty():
		get_viewport().set_input_as_handled()
		if _stack[-1].closes_on_escape:
			_stack[-1].close()


func open(scene: PackedScene) -> Dialog:
	var dialog := scene.instantiate() as Dialog
	dialog.ask = ask
	dialog.tell = tell
	dialog.closed.connect(_remove.bind(dialog).unbind(1))
	_stack.append(dialog)
	add_child(dialog)
	_show_top()
	return dialog


## Asks a question, and returns the answer pressed, or nothing after Escape.
func ask(title: String, text: String, answers: PackedStringArray) -> String:
	var dialog := open(preload("question_dialog.tscn")) as QuestionDialog
	dialog.pose(title, text, answers)
	var answer: Variant = await dialog.closed
	return "" if answer == null else answer


func tell(title: String, text: String) -> void:
	await ask(title, text, ["OK"])


func close_all() -> void:
	while not _stack.is_empty():
		_stack[-1].close()


## The dialog on show, or null.
func top() -> Dialog:
	return null if _stack.is_empty() else _stack[-1]


func _remove(dialog: Dialog) -> void:
	_stack.erase(dialog)
	dialog.hide()
	dialog.queue_free()
	_show_top()


func _show_top() -> void:
	get_tree().paused = not _stack.is_empty()
	for dialog in _stack:
		dialog.visible = dialog == top()
	if top() != null:
		top().take_focus.call_deferred()
