extends RefCounted
## Fills the line under the cards: the tools and kinds that have no card, the help, and buttons for
## what keys do to the thing in hand.

const Bar := preload("bar.gd")
const Entry := preload("entry.gd")
const Groups := preload("groups.gd")
const Shelf := preload("shelf.gd")
const HIRING := "Click to hire one, or ten with Shift."
## What is said of a group while nothing is in hand.
const INVITATIONS: Dictionary[String, String] = {
	"Build": "Choose what to build.",
	"Rooms": "Choose a room, then drag it out.",
	"Objects": "Click a room to see what it needs.",
	"Blueprints": "Choose one to stamp, or copy your own.",
	"Staff": HIRING,
	"Land": "Choose what to plant.",
	"Plans": "Sketch a layout, or hurry or cancel what is planned.",
}

var _controller: StockadeBuildController
var _shelf: Shelf


func _init(controller: StockadeBuildController, shelf: Shelf) -> void:
	_controller = controller
	_shelf = shelf


static func get_tooltip(entry: Entry) -> String:
	var is_staff := entry.tool == StockadeOrder.TOOL_HIRE
	var use := HIRING if is_staff else StockadeTools.get_tooltip(entry.tool)
	if entry.kind.is_empty() and entry.blueprint == null:
		return use
	return "%s%s\n%s" % [entry.label, ": " + entry.note if entry.note else "", use]


func show_for(
	group: String, query: String, plain_tools: Array[StockadeOrder.Tool], library: Signal
) -> void:
	var held := _controller.tool
	if not query.is_empty():
		var is_found := not _shelf.cards.is_empty()
		_shelf.show_help("Enter takes the first." if is_found else "Nothing matches “%s”." % query)
		return
	var is_idle := group.is_empty() or Groups.find(held) != group
	var help: String = INVITATIONS.get(group, "") if is_idle else StockadeTools.get_help(held)
	_shelf.show_help(help, plain_tools.map(StockadeTools.get_help) + [INVITATIONS.get(group, "")])
	for tool in plain_tools:
		var label := StockadeTools.get_label(tool)
		var take := _controller.set.bind(&"tool", tool)
		var button := Bar.make_button(label, StockadeTools.get_tooltip(tool), take)
		button.icon = StockadeTools.get_icon(tool)
		button.set_pressed_no_signal(tool == held)
		_shelf.add_option(button, true)
	if not Groups.has_entries(held):
		_add_kinds()
	var has_blueprint := held == StockadeOrder.TOOL_STAMP and _controller.blueprint != null
	var can_stamp := StockadeOrder.TOOL_STAMP in plain_tools
	# These keep their places while there is no blueprint, so that the others do not move.
	if has_blueprint or can_stamp or StockadeOrder.is_turned(held):
		var turn := _add_deed("Turn", StockadeActions.key_name(&"stockade_turn"), _controller.turn)
		turn.disabled = can_stamp and not has_blueprint
	if has_blueprint or can_stamp:
		var key := StockadeActions.key_name(&"stockade_mirror")
		_add_deed("Mirror", key, _controller.mirror).disabled = not has_blueprint
	if can_stamp:
		_add_deed("Paste", StockadeActions.key_name(&"stockade_paste"), _controller.paste)
	if can_stamp and library.has_connections():
		_add_deed("Library", "Keep the one in hand, or share or delete yours", library.emit)


func _add_kinds() -> void:
	var next := "%s picks the next." % StockadeActions.key_name(&"stockade_next_kind")
	for kind in _controller.get_kinds():
		var tooltip := next if kind.note.is_empty() else "%s.\n%s" % [kind.note, next]
		var button := Bar.make_button(kind.label, tooltip, _controller.set.bind(&"kind", kind.name))
		button.set_pressed_no_signal(kind.name == _controller.kind)
		_shelf.add_option(button, false)


func _add_deed(label: String, tooltip: String, on_pressed: Callable) -> Button:
	var button := Bar.make_button(label, tooltip, on_pressed)
	button.toggle_mode = false
	_shelf.add_option(button, false)
	return button
