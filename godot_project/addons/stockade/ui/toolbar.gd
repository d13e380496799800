@tool
@icon("res://addons/stockade/icons/toolbar.svg")
class_name StockadeToolbar
extends VBoxContainer
## A button for each group of tools, a search, and above them a pictured card for each thing in the
## open group.
##
## It only mirrors the controller, so what is in hand is highlighted however it was chosen. To leave
## out the staff, put [constant StockadeOrder.TOOL_HIRE] in the controller's
## [member StockadeBuildController.withheld_tools].

## Library was pressed. That button shows among the blueprints only while this is connected.
signal library_requested

const Bar := preload("toolbar/bar.gd")
const Entry := preload("toolbar/entry.gd")
const Groups := preload("toolbar/groups.gd")
const LevelStepper := preload("toolbar/level_stepper.gd")
const Options := preload("toolbar/options.gd")
const Pictures := preload("toolbar/pictures.gd")
const Shelf := preload("toolbar/shelf.gd")
const Warnings := preload("../view/warnings.gd")
const UNGROUPED: Array[StockadeOrder.Tool] = [StockadeOrder.TOOL_PICK, StockadeOrder.TOOL_NONE]

## The controller whose tool it shows and sets.
@export var controller: StockadeBuildController:
	set(value):
		controller = value
		update_configuration_warnings()
## If set, the objects that a clicked room needs come first.
@export var inspector: StockadeInspector
## Each [code].txt[/code] file in these is offered as a blueprint.
@export var blueprint_folders := PackedStringArray()
## Whether it shows the level, with buttons to change that.
@export var shows_level := false
## How a kind's price is written on its card. One that is free shows none.
@export var price_format := "$%d"

## The name of the group that is open, such as "Rooms", or a blank.
var group := ""

var _bar: Bar
var _shelf: Shelf
var _groups: Groups
var _pictures: Pictures
## What the cards were last listed for.
var _listed := []
var _held := StockadeOrder.TOOL_NONE
## The key of the entry that the blueprint in hand came from, and that blueprint as last seen.
var _stamp_key := ""
var _stamp: StockadeBlueprint


func _init() -> void:
	# In the editor these would be saved with the scene.
	if not Engine.is_editor_hint():
		mouse_filter = MOUSE_FILTER_IGNORE
		alignment = ALIGNMENT_END


func _ready() -> void:
	if Engine.is_editor_hint():
		set_process_unhandled_input(false)
		return
	assert(controller != null, "StockadeToolbar needs its Controller set in the inspector")
	_groups = Groups.new(controller)
	_pictures = Pictures.new(controller.view)
	_shelf = preload("toolbar/shelf.tscn").instantiate()
	_bar = Bar.new()
	for child: Node in [_shelf, _bar, _pictures]:
		add_child(child, false, INTERNAL_MODE_BACK)
	_fill_bar()
	_shelf.chosen.connect(_on_chosen)
	_shelf.dismissed.connect(_hire.bind(controller.view.world_node.world.lay_off))
	_pictures.taken.connect(_show_pictures)
	controller.tool_changed.connect(_on_tool_changed)
	controller.view.reset.connect(_on_view_reset)
	controller.view.world_node.order_applied.connect(_show_headcounts.unbind(1))
	if inspector != null:
		inspector.picked.connect(_on_picked)
	resized.connect(_fit)
	get_viewport().size_changed.connect(_fit)
	_on_tool_changed()


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.if_unset(controller, "Controller")


func _notification(what: int) -> void:
	# A dialog may have added or deleted a blueprint.
	if what == NOTIFICATION_UNPAUSED and _groups != null:
		_groups.forget_blueprints()
		_listed = []
		refresh()


func _unhandled_input(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	var is_right := button != null and button.pressed and button.button_index == MOUSE_BUTTON_RIGHT
	var is_cancel := is_right or event.is_action_pressed(&"ui_cancel")
	if is_cancel and controller.tool == StockadeOrder.TOOL_NONE and close():
		get_viewport().set_input_as_handled()


## Moves a game's own control to the end of the bar.
func adopt(control: Control) -> void:
	control.reparent(_bar.search.get_parent(), false)
	_fit()


## Puts the tool down and opens a group, or with a blank closes the one that is open.
func open(new_group: String) -> void:
	var tools := _groups.get_tools(new_group)
	var is_demolish := tools == [StockadeOrder.TOOL_DEMOLISH]
	controller.tool = StockadeOrder.TOOL_DEMOLISH if is_demolish else StockadeOrder.TOOL_NONE
	group = "" if tools.is_empty() else new_group
	_bar.search.text = ""
	refresh()


## Puts the tool down and the cards away, if they show. Returns whether they did.
func close() -> bool:
	var is_open := _shelf.is_visible_in_tree()
	if is_open:
		open("")
	return is_open


## The next button to press for the card with a label in a group: that card, or else the group's.
## For a tutorial to point at.
func find_button(in_group: String, label: String) -> Button:
	for card in _shelf.cards:
		if card.entry.label == label and Groups.find(card.entry.tool) == in_group:
			_shelf.reveal(card)
			return card
	return _bar.buttons.get(in_group)


## Shows the controller's tools and kinds, and the current keys in the tooltips.
func refresh() -> void:
	var query := _bar.search.text.strip_edges()
	for title in Groups.TOOLS:
		_bar.buttons[title].visible = not _groups.get_tools(title).is_empty()
		_bar.buttons[title].set_pressed_no_signal(title == group and query.is_empty())
	for tool in UNGROUPED:
		var button := _bar.buttons[StockadeTools.get_label(tool)]
		button.visible = tool in controller.get_tools()
		button.tooltip_text = StockadeTools.get_tooltip(tool)
		button.set_pressed_no_signal(tool == controller.tool and group.is_empty())
	_bar.search.tooltip_text = "Find anything (%s)" % StockadeActions.key_name(&"stockade_search")
	_shelf.visible = not (group.is_empty() and query.is_empty())
	_list(query)
	for card in _shelf.cards:
		var was_held := card.button_pressed
		card.show_held(_is_held(card.entry))
		card.tooltip_text = Options.get_tooltip(card.entry)
		if card.button_pressed and not was_held:
			_shelf.reveal(card)
	var plain_tools := _groups.get_plain_tools(group if query.is_empty() else "")
	Options.new(controller, _shelf).show_for(group, query, plain_tools, library_requested)
	_fit()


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


func _fill_bar() -> void:
	for title in Groups.TOOLS:
		var first: StockadeOrder.Tool = Groups.TOOLS[title][0]
		var is_staff := first == StockadeOrder.TOOL_HIRE
		var icon := preload("icons/staff.svg") if is_staff else StockadeTools.get_icon(first)
		_bar.add_button(title, icon, true, _on_group_pressed.bind(title))
	for tool in UNGROUPED:
		var take := _on_ungrouped_pressed.bind(tool)
		_bar.add_button(StockadeTools.get_label(tool), StockadeTools.get_icon(tool), false, take)
	if shows_level:
		_bar.append(LevelStepper.new(controller.view))
	_bar.search.text_changed.connect(refresh.unbind(1))
	_bar.search.text_submitted.connect(_choose_the_first.unbind(1))
	_bar.search.cancelled.connect(open.bind(""))


func _list(query: String) -> void:
	var wanted := [query, group, _groups.room if group == "Objects" else "", controller.get_tools()]
	if wanted == _listed:
		return
	_listed = wanted
	_groups.blueprint_folders = blueprint_folders
	var entries := _groups.get_entries(group) if query.is_empty() else _groups.search(query)
	_shelf.show_entries(entries, price_format, str(wanted) if query.is_empty() else "")
	_pictures.request(entries)
	_show_pictures()
	_show_headcounts()


func _fit() -> void:
	# With no anchors or container to give it a width, it has the screen's.
	var most := size.x - 2.0 if size.x > get_combined_minimum_size().x else INF
	most = minf(most, get_viewport_rect().size.x - 2.0 * maxf(global_position.x, 10.0))
	_bar.fit(most)
	_shelf.fit(most)


func _is_held(entry: Entry) -> bool:
	if entry.blueprint != null:
		return controller.tool == entry.tool and entry.get_key() == _stamp_key
	var are_rooms := entry.tool in Groups.ROOM_MAKERS and controller.tool in Groups.ROOM_MAKERS
	return (are_rooms or entry.tool == controller.tool) and entry.kind in ["", controller.kind]


func _show_pictures() -> void:
	for card in _shelf.cards:
		card.show_picture(_pictures.find(card.entry))


func _show_headcounts() -> void:
	for card in _shelf.cards:
		if card.entry.tool == StockadeOrder.TOOL_HIRE:
			card.show_headcount(controller.view.world_node.world.get_headcount(card.entry.kind))


func _hire(entry: Entry, order: Callable) -> void:
	order.call(entry.kind, 10 if Input.is_key_pressed(KEY_SHIFT) else 1)


func _choose_the_first() -> void:
	if not _shelf.cards.is_empty() and not _bar.search.text.strip_edges().is_empty():
		_on_chosen(_shelf.cards[0].entry)


func _on_chosen(entry: Entry) -> void:
	if entry.tool == StockadeOrder.TOOL_HIRE:
		_hire(entry, controller.view.world_node.world.hire)
	elif entry.blueprint != null:
		_stamp_key = entry.get_key()
		_stamp = entry.blueprint
		controller.blueprint = entry.blueprint
	else:
		if entry.tool not in Groups.ROOM_MAKERS or controller.tool not in Groups.ROOM_MAKERS:
			controller.tool = entry.tool
		if not entry.kind.is_empty():
			controller.kind = entry.kind


func _on_group_pressed(pressed: String) -> void:
	open("" if pressed == group and _bar.search.text.is_empty() else pressed)


func _on_ungrouped_pressed(tool: StockadeOrder.Tool) -> void:
	var was_held := tool == controller.tool
	open("")
	controller.tool = StockadeOrder.TOOL_NONE if was_held else tool


func _on_tool_changed() -> void:
	# With nothing in hand before or after, a group may be open to choose from.
	if controller.tool != StockadeOrder.TOOL_NONE or _held != StockadeOrder.TOOL_NONE:
		group = Groups.find(controller.tool)
		_bar.search.text = ""
	_held = controller.tool
	if _held in Groups.ROOM_MAKERS:
		_groups.room = controller.kind
	_follow_stamp()
	refresh()


# A card stays lit while its blueprint is turned or mirrored.
func _follow_stamp() -> void:
	var now := controller.blueprint
	if now != _stamp and not _stamp_key.is_empty():
		var is_kin := now != null and now.text in [_stamp.turned().text, _stamp.mirrored().text]
		_stamp_key = _stamp_key if is_kin else ""
	_stamp = now


func _on_picked() -> void:
	if inspector.room != null:
		_groups.room = inspector.room.kind
		refresh()


func _on_view_reset() -> void:
	_groups.forget_blueprints()
	_groups.room = ""
	_pictures.forget()
	_listed = []
	group = Groups.find(controller.tool)
	_bar.search.text = ""
	refresh()
