class_name SaveList
extends ScrollContainer
## Rows of saves to choose one from, by mouse or keyboard.

## A row has been selected.
signal selected(save: SaveFile)
## The selected row has been double-clicked, or Enter pressed on it.
signal activated

const SaveRow := preload("save_row.gd")

## The save of each row.
var saves: Array[SaveFile] = []
## The selected row, or -1.
var index := -1

@onready var _rows: VBoxContainer = $Rows


func _gui_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_down", true):
		select(index + 1)
	elif event.is_action_pressed(&"ui_up", true):
		select(index - 1)
	elif event.is_action_pressed(&"ui_accept") and index >= 0:
		activated.emit()
	else:
		return
	accept_event()


func add(save: SaveFile, title: String, note: String) -> void:
	var row := preload("save_row.tscn").instantiate() as SaveRow
	_rows.add_child(row)
	row.show_save(save, title, note)
	row.gui_input.connect(_on_row_input.bind(saves.size()))
	saves.append(save)


func clear() -> void:
	for row in _rows.get_children():
		_rows.remove_child(row)
		row.queue_free()
	saves = []
	index = -1
	scroll_vertical = 0


## Selects the row nearest to [param wanted], if there is any.
func select(wanted: int) -> void:
	wanted = clampi(wanted, 0, saves.size() - 1)
	if saves.is_empty() or wanted == index:
		return
	index = wanted
	for row: SaveRow in _rows.get_children():
		row.button_pressed = row.get_index() == index
	selected.emit(saves[index])
	_scroll_to_selected()


func get_selected() -> SaveFile:
	return saves[index]


func _scroll_to_selected() -> void:
	# New rows have no place until they are laid out.
	await get_tree().process_frame
	if index >= 0:
		ensure_control_visible(_rows.get_child(index) as Control)


func _on_row_input(event: InputEvent, row: int) -> void:
	var button := event as InputEventMouseButton
	if button != null and button.pressed and button.button_index == MOUSE_BUTTON_LEFT:
		grab_focus(true)
		select(row)
		if button.double_click:
			activated.emit()
