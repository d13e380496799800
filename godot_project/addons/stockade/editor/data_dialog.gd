@tool
extends ConfirmationDialog
## Edits the data of one piece of furniture, as JSON.

var _world_node: StockadeWorldNode
var _cell: Vector3i
var _json := TextEdit.new()
var _fault := Label.new()


func _init(world_node: StockadeWorldNode = null, cell := Vector3i.ZERO) -> void:
	_world_node = world_node
	_cell = cell


func _ready() -> void:
	var object := _world_node.world.get_object_at(_cell)
	title = "Data of the %s at %d,%d" % [object.kind, object.cell.x, object.cell.z]
	dialog_hide_on_ok = false
	_json.text = "" if object.data.is_empty() else JSON.stringify(object.data, "\t", true, true)
	_json.placeholder_text = '{"owner": "Ada", "tier": 2}'
	_json.custom_minimum_size = Vector2(420, 180) * EditorInterface.get_editor_scale()
	_json.size_flags_vertical = Control.SIZE_EXPAND_FILL
	_fault.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_fault.add_theme_color_override(&"font_color", get_theme_color(&"error_color", &"Editor"))
	var rows := VBoxContainer.new()
	rows.add_child(_json)
	rows.add_child(_fault)
	add_child(rows)
	_json.grab_focus.call_deferred()
	confirmed.connect(_on_confirmed)
	canceled.connect(queue_free)


# The text goes to the world as it is, because Godot's parser makes every number a float.
func _on_confirmed() -> void:
	var data := _json.text.strip_edges().replace("\n", " ")
	var order := '{"tool":"set_data","level":%d,"from":[%d,%d],"data":%s}'
	if _world_node.world.submit_json(order % [_cell.y, _cell.x, _cell.z, data if data else "{}"]):
		_world_node.flush()
		queue_free()
	else:
		_fault.text = 'It must be a JSON object of at most 64 KB, such as {"tier": 2}.'
