@tool
extends ConfirmationDialog
## Asks what the items of the scene's GridMaps or TileMapLayers are, and shows what would not fit.

## [param level] is all that the world holds, with the maps added.
signal converted(level: StockadeLevel)

const NOTHING := "(nothing)"

var _world: StockadeWorld
var _maps: Array[Node] = []
var _converter: StockadeConverter
var _result: StockadeLevel
var _source := OptionButton.new()
var _east := SpinBox.new()
var _south := SpinBox.new()
var _layers := SpinBox.new()
var _items := Tree.new()
var _left_out := RichTextLabel.new()


func _init(world: StockadeWorld = null) -> void:
	_world = world


func _ready() -> void:
	title = "Convert to the Starting Level"
	ok_button_text = "Convert"
	canceled.connect(queue_free)
	confirmed.connect(_on_confirmed)
	var scene := EditorInterface.get_edited_scene_root()
	for node: Node in [scene] + scene.find_children("*"):
		if node.is_class("GridMap") or node is TileMapLayer:
			_maps.append(node)
			_source.add_item(node.name)
	if _maps.is_empty():
		dialog_text = "This scene has no GridMap or TileMapLayer."
		get_ok_button().disabled = true
		return
	if _maps.size() > 1:
		_source.add_item("All of them")
		_source.select(_maps.size())
	_lay_out()
	_read(_source.selected)


func _lay_out() -> void:
	var settings := GridContainer.new()
	settings.columns = 4
	var fields: Dictionary[String, Control] = {
		"Map": _source, "Layers to a level": _layers, "Shift east": _east, "Shift south": _south
	}
	for words in fields:
		var label := Label.new()
		label.text = words
		settings.add_child(label)
		settings.add_child(fields[words])
		fields[words].size_flags_horizontal = Control.SIZE_EXPAND_FILL
	for number: SpinBox in [_east, _south, _layers]:
		number.min_value = 1 if number == _layers else -4096
		number.max_value = 99 if number == _layers else 4096
		number.value_changed.connect(_try.unbind(1))
	_source.item_selected.connect(_read)
	_items.columns = 2
	_items.hide_root = true
	_items.column_titles_visible = true
	_items.set_column_title(0, "Item")
	_items.set_column_title(1, "Becomes")
	_items.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_items.custom_minimum_size = Vector2(520, 260) * EditorInterface.get_editor_scale()
	_items.size_flags_vertical = Control.SIZE_EXPAND_FILL
	_items.item_edited.connect(_on_item_edited)
	_left_out.custom_minimum_size.y = 80 * EditorInterface.get_editor_scale()
	var rows := VBoxContainer.new()
	for part: Control in [settings, _items, _left_out]:
		rows.add_child(part)
	add_child(rows)


func _read(index: int) -> void:
	_converter = StockadeConverter.of(_maps if index == _maps.size() else [_maps[index]], _world)
	_east.set_value_no_signal(_converter.offset.x)
	_south.set_value_no_signal(_converter.offset.z)
	_layers.set_value_no_signal(_converter.layers_per_level)
	_items.clear()
	var root := _items.create_item()
	var choices := _converter.get_choices()
	# In the list of a cell, these two characters are syntax.
	var list := "\n".join(choices).replace(",", " ").replace(":", " ").replace("\n", ",")
	for item: String in _converter.kinds:
		var row := root.create_child()
		row.set_text(0, item)
		row.set_cell_mode(1, TreeItem.CELL_MODE_RANGE)
		row.set_text(1, NOTHING + "," + list)
		row.set_range(1, choices.find(_converter.kinds[item]) + 1)
		row.set_editable(1, true)
	_try()


func _on_item_edited() -> void:
	var row := _items.get_edited()
	var index := int(row.get_range(1)) - 1
	_converter.kinds[row.get_text(0)] = "" if index < 0 else _converter.get_choices()[index]
	_try()


func _try() -> void:
	_converter.offset = Vector3i(int(_east.value), _converter.offset.y, int(_south.value))
	_converter.layers_per_level = int(_layers.value)
	_result = _converter.convert()
	var left_out := "\n".join(_converter.get_left_out())
	var color := get_theme_color(&"warning_color" if left_out else &"font_color", &"Editor")
	_left_out.add_theme_color_override(&"default_color", color)
	_left_out.text = "Left out:\n" + left_out if left_out else "It all fits."


func _on_confirmed() -> void:
	converted.emit(_result)
	queue_free()
