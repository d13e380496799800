@tool
extends VBoxContainer
## The tools, their kinds and the level on show, beside the editor's 3D viewport.

signal convert_pressed

const Builder := preload("builder.gd")
const Framing := preload("framing.gd")
const WIDTH := 184.0
const SELECT_HELP := "Choose a tool, and build in the viewport."
const DATA_HELP := "Click furniture to edit its data."

var _builder: Builder
var _buttons: Dictionary[StockadeOrder.Tool, Button] = {}
var _fault := RichTextLabel.new()
var _controls := VBoxContainer.new()
var _help := Label.new()
var _kinds := ItemList.new()
var _level := SpinBox.new()
var _full_walls := CheckBox.new()
var _turn: Button
var _mirror: Button


func _init(builder: Builder = null) -> void:
	_builder = builder


func _ready() -> void:
	custom_minimum_size.x = WIDTH * EditorInterface.get_editor_scale()
	_fault.add_theme_color_override(&"default_color", get_theme_color(&"error_color", &"Editor"))
	_fault.selection_enabled = true
	for part: Control in [_fault, _controls, _kinds]:
		part.size_flags_vertical = SIZE_EXPAND_FILL
	add_child(_fault)
	add_child(_controls)
	var row := _add_row()
	_add_button(row, "Show All", "Move the camera to see all that is built.", _show_all)
	_add_button(
		row, "Convert…", "Add a GridMap or TileMapLayer to the level.", convert_pressed.emit
	)
	_add_cutaway()
	_controls.add_child(HSeparator.new())
	_add_tools()
	_help.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_help.custom_minimum_size.y = 3.4 * get_theme_default_font_size()
	_kinds.focus_mode = FOCUS_NONE
	_kinds.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_kinds.fixed_icon_size = Vector2i.ONE * int(12 * EditorInterface.get_editor_scale())
	_kinds.item_selected.connect(_on_kind_selected)
	_controls.add_child(_help)
	row = _add_row()
	_turn = _add_button(row, "Turn", _key_of(&"stockade_turn"), _builder.turn)
	_mirror = _add_button(row, "Mirror", _key_of(&"stockade_mirror"), _builder.mirror)
	_controls.add_child(_kinds)
	_builder.tool_changed.connect(_show_tool)
	_builder.view.cutaway_changed.connect(_show_cutaway)
	_builder.view.world_node.refreshed.connect(_show_fault)
	_show_fault()


func _add_tools() -> void:
	var grid := GridContainer.new()
	grid.columns = 5
	_controls.add_child(grid)
	var arrow := get_theme_icon(&"ToolSelect", &"EditorIcons")
	_add_tool(grid, StockadeOrder.TOOL_NONE, "Select", "Escape", arrow)
	for tool in _builder.get_tools():
		var is_keyed := tool != StockadeOrder.TOOL_FLOWERS
		var key := _key_of(StockadeTools.get_action(tool)) if is_keyed else ""
		_add_tool(grid, tool, StockadeTools.get_label(tool), key, StockadeTools.get_icon(tool))
	_add_tool(grid, StockadeOrder.TOOL_SET_DATA, "Data", "", preload("data.svg"))


func _add_tool(
	grid: Container, tool: StockadeOrder.Tool, label: String, key: String, icon: Texture2D
) -> void:
	var title := label if key.is_empty() else "%s (%s)" % [label, key]
	var button := _add_button(grid, "", title, _builder.set.bind(&"tool", tool))
	button.name = label
	button.icon = icon
	button.toggle_mode = true
	button.theme_type_variation = &"FlatButton"
	button.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
	# The game's icons are white, which a light theme would hide.
	if tool != StockadeOrder.TOOL_NONE:
		for state: StringName in [&"icon_normal_color", &"icon_hover_color"]:
			button.add_theme_color_override(state, get_theme_color(&"font_color", &"Editor"))
	_buttons[tool] = button


func _add_cutaway() -> void:
	var row := _add_row()
	_level.prefix = "Level"
	_level.tooltip_text = "The level to build on (Page Up, Page Down). It is not saved."
	_level.size_flags_horizontal = SIZE_EXPAND_FILL
	_level.value_changed.connect(func(to: float) -> void: _builder.show_with(&"level", int(to)))
	_full_walls.text = "Tall"
	_full_walls.tooltip_text = "Show walls at their full height (C). It is not saved."
	_full_walls.focus_mode = FOCUS_NONE
	_full_walls.toggled.connect(func(on: bool) -> void: _builder.show_with(&"full_walls", on))
	row.add_child(_level)
	row.add_child(_full_walls)


func _add_row() -> Container:
	var row := HBoxContainer.new()
	_controls.add_child(row)
	return row


func _add_button(row: Container, text: String, tooltip: String, on_pressed: Callable) -> Button:
	var button := Button.new()
	button.text = text
	button.tooltip_text = tooltip
	button.focus_mode = FOCUS_NONE
	button.size_flags_horizontal = SIZE_EXPAND_FILL
	button.pressed.connect(on_pressed)
	row.add_child(button)
	return button


func _key_of(action: StringName) -> String:
	return StockadeActions.key_name(action)


func _show_fault() -> void:
	var fault := _builder.view.world_node.get_fault()
	_builder.is_enabled = fault.is_empty()
	_controls.visible = fault.is_empty()
	_fault.visible = not fault.is_empty()
	_fault.text = (
		fault + "\n\nThe level is kept as it is, and can be edited once this is put right."
	)
	_show_tool()
	_show_cutaway()


func _show_tool() -> void:
	var held := _builder.tool
	for tool in _buttons:
		_buttons[tool].set_pressed_no_signal(tool == held)
	match held:
		StockadeOrder.TOOL_NONE:
			_help.text = SELECT_HELP
		StockadeOrder.TOOL_SET_DATA:
			_help.text = DATA_HELP
		_:
			_help.text = "%s: %s" % [StockadeTools.get_label(held), StockadeTools.get_help(held)]
	_kinds.clear()
	for kind in _builder.get_kinds():
		var index := _kinds.add_item(kind.label, StockadeToolbar.get_swatch(_builder, kind))
		_kinds.set_item_tooltip(index, ("%s\n%s" % [kind.name, kind.note]).strip_edges())
		if kind.name == _builder.kind:
			_kinds.select(index)
	_mirror.disabled = held != StockadeOrder.TOOL_STAMP or _builder.blueprint == null
	_turn.disabled = _mirror.disabled and not StockadeOrder.is_turned(held)


func _show_cutaway() -> void:
	_level.max_value = maxi(_builder.view.world_node.world.get_size().y - 1, 0)
	_level.set_value_no_signal(_builder.view.level)
	_full_walls.set_pressed_no_signal(_builder.view.full_walls)


func _on_kind_selected(index: int) -> void:
	_builder.kind = _builder.get_kinds()[index].name


func _show_all() -> void:
	Framing.show_all(_builder.view)
