class_name StockadeToolbar
extends VBoxContainer
## A button for each tool, and above them one for each kind of the tool in hand.
##
## The buttons only mirror the controller, so exactly the active one is highlighted however it was
## chosen.

## Each tool's label, icon and tooltip.
const TOOLS: Dictionary[StockadeOrder.Tool, Array] = {
	StockadeOrder.TOOL_FLOOR: ["Floor", preload("icons/floor.svg"), "Drag a rectangle of floor."],
	StockadeOrder.TOOL_WALL:
	["Wall", preload("icons/wall.svg"), "Drag an outline. Hold Shift for a straight line."],
	StockadeOrder.TOOL_DOOR:
	[
		"Door",
		preload("icons/door.svg"),
		"Click a wall, or a gap between two. {turn} turns the door."
	],
	StockadeOrder.TOOL_STAIRS:
	["Stairs", preload("icons/stairs.svg"), "Click a tile to join it to the level above."],
	StockadeOrder.TOOL_PAINT: ["Paint", preload("icons/paint.svg"), "Drag a rectangle of room."],
	StockadeOrder.TOOL_FILL:
	["Fill", preload("icons/fill.svg"), "Click inside walls to make the whole space a room."],
	StockadeOrder.TOOL_ERASE: ["Erase", preload("icons/erase.svg"), "Drag to clear room paint."],
	StockadeOrder.TOOL_DEMOLISH:
	["Demolish", preload("icons/demolish.svg"), "Drag to remove what is built."],
	StockadeOrder.TOOL_FURNISH:
	["Furnish", preload("icons/furnish.svg"), "Click to stand furniture. {turn} turns it."],
	StockadeOrder.TOOL_MOVE:
	["Move", preload("icons/move.svg"), "Drag furniture to a new place. {turn} turns it."],
}
## The same for the tools that join in the living world.
const HANDS: Dictionary[StockadeOrder.Tool, Array] = {
	StockadeOrder.TOOL_FLOWERS:
	["Flowers", preload("icons/flowers.svg"), "Click to scatter flowers."],
	StockadeOrder.TOOL_TREE: ["Tree", preload("icons/tree.svg"), "Click to plant a tree."],
	StockadeOrder.TOOL_VILLAGER:
	["Villager", preload("icons/villager.svg"), "Click to add someone to the nearest village."],
	StockadeOrder.TOOL_NONE:
	["Inspect", preload("icons/inspect.svg"), "Click any creature for its card, or a room."],
	StockadeOrder.TOOL_TOUCH:
	[
		"Interact",
		preload("icons/touch.svg"),
		"Chop a tree, catch a fish, or click anything else alive."
	],
}

## The controller whose tool it shows and sets.
@export var controller: StockadeBuildController
## Whether planting, inspecting and interacting are offered beside building.
@export var show_hands := true

var _kinds := HFlowContainer.new()
var _kinds_panel := PanelContainer.new()
var _tools := HBoxContainer.new()
var _hands := HBoxContainer.new()
var _buttons: Dictionary[StockadeOrder.Tool, Button] = {}


func _init() -> void:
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
	assert(controller != null, "StockadeToolbar needs its Controller set in the inspector")
	for tool: StockadeOrder.Tool in TOOLS.merged(HANDS):
		var row := _tools if tool in TOOLS else _hands
		var button := _add_button(row, _facts_of(tool)[0] as String, _on_tool_pressed.bind(tool))
		button.icon = _facts_of(tool)[1]
		button.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		button.vertical_icon_alignment = VERTICAL_ALIGNMENT_TOP
		button.custom_minimum_size.x = 58.0
		button.add_theme_constant_override(&"h_separation", 0)
		button.add_theme_font_size_override(&"font_size", 12)
		_buttons[tool] = button
	(_hands.get_parent() as Control).visible = show_hands
	controller.tool_changed.connect(refresh)
	refresh()


## Moves a game's own control to the end of the tools.
func adopt(control: Control) -> void:
	control.reparent(_hands, false)


## Shows the controller's tool and kinds, and the current keys in the tooltips.
func refresh() -> void:
	var turn := StockadeActions.key_name(&"stockade_turn")
	for tool in _buttons:
		var key := StockadeActions.key_name(StockadeBuildController.TOOL_ACTIONS[tool])
		var help := (_facts_of(tool)[2] as String).format({"turn": turn})
		_buttons[tool].tooltip_text = "%s (%s)\n%s" % [_facts_of(tool)[0], key, help]
		_buttons[tool].set_pressed_no_signal(tool == controller.tool)
	_buttons[StockadeOrder.TOOL_VILLAGER].visible = controller.view.world_node.world.is_wild()

	for old in _kinds.get_children():
		_kinds.remove_child(old)
		old.queue_free()
	var next := "%s picks the next kind." % StockadeActions.key_name(&"stockade_next_kind")
	var width := 0.0
	for kind in controller.get_kinds():
		var button := _add_button(_kinds, kind.label, controller.set.bind(&"kind", kind.name))
		button.icon = _swatch(kind)
		button.tooltip_text = next if kind.note.is_empty() else "%s.\n%s" % [kind.note, next]
		button.set_pressed_no_signal(kind.name == controller.kind)
		for state: String in ["icon_pressed_color", "icon_hover_pressed_color"]:
			button.add_theme_color_override(state, Color.WHITE)
		width += button.get_minimum_size().x + _kinds.get_theme_constant(&"h_separation")
	# Many kinds wrap rather than grow wider than the tools.
	_kinds.custom_minimum_size.x = minf(width, _tools.get_minimum_size().x)
	_kinds_panel.visible = _kinds.get_child_count() > 0


func _facts_of(tool: StockadeOrder.Tool) -> Array:
	return TOOLS[tool] if tool in TOOLS else HANDS[tool]


func _add_button(row: Container, text: String, on_pressed: Callable) -> Button:
	var button := Button.new()
	button.text = text
	button.toggle_mode = true
	button.focus_mode = FOCUS_NONE
	button.mouse_force_pass_scroll_events = false
	button.pressed.connect(on_pressed)
	row.add_child(button)
	return button


func _swatch(kind: StockadeKind) -> Texture2D:
	var style := controller.view.style
	var own: StockadeKindStyle = null if style == null else style.find(controller.tool, kind.name)
	return make_swatch(own.color if own != null and own.color.a > 0.0 else kind.color)


## A small square of a colour, for a button's icon.
static func make_swatch(color: Color) -> Texture2D:
	var image := Image.create_empty(12, 12, false, Image.FORMAT_RGB8)
	image.fill(color.darkened(0.5))
	image.fill_rect(Rect2i(1, 1, 10, 10), color)
	return ImageTexture.create_from_image(image)


func _on_tool_pressed(tool: StockadeOrder.Tool) -> void:
	controller.tool = StockadeOrder.TOOL_NONE if controller.tool == tool else tool
