@tool
@icon("res://addons/stockade/icons/toolbar.svg")
class_name StockadeToolbar
extends VBoxContainer
## A button for each tool, and above them one for each kind of the tool in hand.
##
## The buttons only mirror the controller, so exactly the active one is highlighted however it was
## chosen.

## Blueprints was pressed. That button shows only while this is connected.
signal library_requested

const Warnings := preload("../view/warnings.gd")
## On a narrower screen the tools show their icons alone, and so keep to one row.
const LABELLED_WIDTH := 1220.0

## The controller whose tool it shows and sets.
@export var controller: StockadeBuildController:
	set(value):
		controller = value
		update_configuration_warnings()

var _kinds := HFlowContainer.new()
var _kinds_panel := PanelContainer.new()
var _tools := HBoxContainer.new()
var _hands := HBoxContainer.new()
var _buttons: Dictionary[StockadeOrder.Tool, Button] = {}


func _init() -> void:
	# In the editor these would be saved with the scene.
	if not Engine.is_editor_hint():
		mouse_filter = MOUSE_FILTER_IGNORE
		alignment = ALIGNMENT_END
	_kinds.alignment = FlowContainer.ALIGNMENT_CENTER
	_kinds_panel.add_child(_kinds)
	_kinds_panel.size_flags_horizontal = SIZE_SHRINK_CENTER
	_kinds_panel.mouse_force_pass_scroll_events = false
	var groups := HFlowContainer.new()
	groups.alignment = FlowContainer.ALIGNMENT_CENTER
	groups.mouse_filter = MOUSE_FILTER_IGNORE
	for row: HBoxContainer in [_tools, _hands]:
		var panel := PanelContainer.new()
		panel.mouse_force_pass_scroll_events = false
		row.add_theme_constant_override(&"separation", 0)
		panel.add_child(row)
		groups.add_child(panel)
	for child: Control in [_kinds_panel, groups]:
		add_child(child, false, INTERNAL_MODE_FRONT)


func _ready() -> void:
	if Engine.is_editor_hint():
		return
	assert(controller != null, "StockadeToolbar needs its Controller set in the inspector")
	for tool in controller.get_tools():
		var row := _tools if tool in StockadeTools.BUILDING else _hands
		var button := _add_button(row, StockadeTools.get_label(tool), _on_tool_pressed.bind(tool))
		button.icon = StockadeTools.get_icon(tool)
		button.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		button.name = button.text
		button.add_theme_constant_override(&"h_separation", 0)
		button.add_theme_font_size_override(&"font_size", 12)
		_buttons[tool] = button
	(_hands.get_parent() as Control).visible = _hands.get_child_count() > 0
	controller.tool_changed.connect(refresh)
	get_viewport().size_changed.connect(_fit)
	_fit()
	refresh()


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.if_unset(controller, "Controller")


## Moves a game's own control to the end of the tools.
func adopt(control: Control) -> void:
	control.reparent(_hands, false)


## Shows the controller's tool and kinds, and the current keys in the tooltips.
func refresh() -> void:
	for tool in _buttons:
		var key := StockadeActions.key_name(StockadeTools.get_action(tool))
		var words := [StockadeTools.get_label(tool), key, StockadeTools.get_help(tool)]
		_buttons[tool].tooltip_text = "%s (%s)\n%s" % words
		_buttons[tool].set_pressed_no_signal(tool == controller.tool)

	for old in _kinds.get_children():
		_kinds.remove_child(old)
		old.queue_free()
	var next := "%s picks the next kind." % StockadeActions.key_name(&"stockade_next_kind")
	for kind in controller.get_kinds():
		var button := _add_button(_kinds, kind.label, controller.set.bind(&"kind", kind.name))
		button.icon = get_swatch(controller, kind)
		button.tooltip_text = next if kind.note.is_empty() else "%s.\n%s" % [kind.note, next]
		button.set_pressed_no_signal(kind.name == controller.kind)
		for state: String in ["icon_pressed_color", "icon_hover_pressed_color"]:
			button.add_theme_color_override(state, Color.WHITE)
	_add_deeds()
	var width := 0.0
	for button: Button in _kinds.get_children():
		width += button.get_minimum_size().x + _kinds.get_theme_constant(&"h_separation")
	# Many kinds wrap rather than grow wider than the tools.
	_kinds.custom_minimum_size.x = minf(width, _tools.get_minimum_size().x)
	_kinds_panel.visible = _kinds.get_child_count() > 0


func _fit() -> void:
	var is_wide := get_viewport_rect().size.x >= LABELLED_WIDTH
	for tool in _buttons:
		_buttons[tool].text = StockadeTools.get_label(tool) if is_wide else ""
		_buttons[tool].custom_minimum_size = Vector2(58.0 if is_wide else 38.0, 38.0)
		_buttons[tool].vertical_icon_alignment = (
			VERTICAL_ALIGNMENT_TOP if is_wide else VERTICAL_ALIGNMENT_CENTER
		)


# What keys do to the thing in hand, for someone with only a mouse.
func _add_deeds() -> void:
	var is_stamp := controller.tool == StockadeOrder.TOOL_STAMP
	var has_blueprint := is_stamp and controller.blueprint != null
	for deed: Array in [
		["Turn", controller.turn, has_blueprint or StockadeOrder.is_turned(controller.tool)],
		["Mirror", controller.mirror, has_blueprint],
		["Paste", controller.paste, is_stamp],
		["Blueprints", library_requested.emit, is_stamp and library_requested.has_connections()],
	]:
		if deed[2]:
			var button := _add_button(_kinds, deed[0] as String, deed[1] as Callable)
			var action := "stockade_" + button.text.to_lower()
			button.toggle_mode = false
			button.theme_type_variation = &"SmallButton"
			button.tooltip_text = (
				StockadeActions.key_name(action) if InputMap.has_action(action) else ""
			)


func _add_button(row: Container, text: String, on_pressed: Callable) -> Button:
	var button := Button.new()
	button.text = text
	button.toggle_mode = true
	button.focus_mode = FOCUS_NONE
	button.mouse_force_pass_scroll_events = false
	button.pressed.connect(on_pressed)
	row.add_child(button)
	return button


## The icon for a kind of the tool that [param builder] holds, in the game's own colour, or null.
static func get_swatch(builder: StockadeBuildController, kind: StockadeKind) -> Texture2D:
	if builder.tool == StockadeOrder.TOOL_COPY:
		return null
	var style := builder.view.style
	var own: StockadeKindStyle = null if style == null else style.find(builder.tool, kind.name)
	return make_swatch(own.color if own != null and own.color.a > 0.0 else kind.color)


## A small square of a colour, for a button's icon.
static func make_swatch(color: Color) -> Texture2D:
	var image := Image.create_empty(12, 12, false, Image.FORMAT_RGB8)
	image.fill(color.darkened(0.5))
	image.fill_rect(Rect2i(1, 1, 10, 10), color)
	return ImageTexture.create_from_image(image)


func _on_tool_pressed(tool: StockadeOrder.Tool) -> void:
	controller.tool = StockadeOrder.TOOL_NONE if controller.tool == tool else tool
	if controller.tool == StockadeOrder.TOOL_STAMP and controller.blueprint == null:
		library_requested.emit()
