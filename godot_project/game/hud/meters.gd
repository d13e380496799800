class_name Meters
extends GridContainer
## Rows of a name and a bar from 0 to 100, which is red when low.

const LOW := Color("ef6b62")
const MIDDLING := Color("f0b04f")
const HIGH := Color("7fcf8c")


func _init() -> void:
	columns = 2


func show_values(names: PackedStringArray, values: PackedInt64Array) -> void:
	visible = not names.is_empty()
	while get_child_count() < 2 * names.size():
		_add_row()
	for at in get_child_count():
		(get_child(at) as Control).visible = at < 2 * names.size()
	for row in names.size():
		var bar := get_child(2 * row + 1) as ProgressBar
		(get_child(2 * row) as Label).text = names[row]
		bar.value = values[row]
		bar.tooltip_text = str(values[row])
		bar.self_modulate = LOW if values[row] < 20 else MIDDLING if values[row] < 50 else HIGH


func _add_row() -> void:
	var label := Label.new()
	label.theme_type_variation = &"Note"
	add_child(label)
	var bar := ProgressBar.new()
	bar.show_percentage = false
	bar.size_flags_horizontal = SIZE_EXPAND_FILL
	bar.size_flags_vertical = SIZE_SHRINK_CENTER
	add_child(bar)
