class_name Meters
extends GridContainer
## Rows of a name, a bar from 0 to 100, which is red when low, and perhaps a remark.

const LOW := Color("ef6b62")
const MIDDLING := Color("f0b04f")
const HIGH := Color("7fcf8c")
## More than this many stand two abreast.
const MOST_ROWS := 4
const LEAST_BAR_WIDTH := 50.0
## Remarks wrap beyond this width.
const REMARK_WIDTH := 240.0


func show_values(
	names: PackedStringArray, values: PackedInt64Array, remarks := PackedStringArray()
) -> void:
	visible = not names.is_empty()
	columns = (2 if remarks.is_empty() else 3) * (2 if names.size() > MOST_ROWS else 1)
	while get_child_count() < 3 * names.size():
		_add_row()
	for at in get_child_count():
		var is_used := at % 3 < 2 or not remarks.is_empty()
		(get_child(at) as Control).visible = is_used and at < 3 * names.size()
	for row in names.size():
		var bar := get_child(3 * row + 1) as ProgressBar
		(get_child(3 * row) as Label).text = names[row]
		bar.value = values[row]
		bar.tooltip_text = str(values[row])
		bar.self_modulate = LOW if values[row] < 20 else MIDDLING if values[row] < 50 else HIGH
	for row in remarks.size():
		(get_child(3 * row + 2) as Label).text = remarks[row]


func _add_row() -> void:
	_add_label()
	var bar := ProgressBar.new()
	bar.show_percentage = false
	bar.custom_minimum_size.x = LEAST_BAR_WIDTH
	bar.size_flags_horizontal = SIZE_EXPAND_FILL
	bar.size_flags_vertical = SIZE_SHRINK_CENTER
	add_child(bar)
	var remark := _add_label()
	remark.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	remark.custom_minimum_size.x = REMARK_WIDTH


func _add_label() -> Label:
	var label := Label.new()
	label.theme_type_variation = &"Note"
	add_child(label)
	return label
