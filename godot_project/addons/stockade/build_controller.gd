@tool
@icon("res://addons/stockade/icons/build_controller.svg")
class_name StockadeBuildController
extends Node
## Turns the mouse into orders: it previews what the cursor or a drag would do, and submits that
## when the button is released.

## The tool or its kind has changed, by whatever means.
signal tool_changed
## [member plan] has changed.
signal plan_changed
## The button was released on a plan that changes nothing, so no order was sent.
signal declined(plan: StockadePlan)
## There is news for the player, such as why a paste failed.
signal announced(text: String)

const Hand := preload("hand.gd")
const Warnings := preload("view/warnings.gd")
const WALL_TAKERS: Array[StockadeOrder.Tool] = [
	StockadeOrder.TOOL_DOOR, StockadeOrder.TOOL_DEMOLISH
]

## The view in which the player builds.
@export var view: StockadeView:
	set(value):
		view = value
		update_configuration_warnings()
## Whether planting, inspecting and interacting are offered beside building.
@export var offers_hands := true
## Tools that neither keys nor the toolbar offer.
@export var withheld_tools: Array[StockadeOrder.Tool] = []
## The tool in hand.
@export var tool := StockadeOrder.TOOL_NONE:
	set(value):
		tool = value
		_is_dragging = false
		_hand.facing = StockadeOrder.FACING_NONE
		tool_changed.emit()

## The name of the chosen kind of the tool in hand. Each tool remembers its own.
var kind: String:
	get:
		var kinds := get_kinds()
		var chosen := _hand.get_kind(tool)
		return kinds[0].name if chosen.is_empty() and not kinds.is_empty() else chosen
	set(value):
		if not get_kinds().any(func(known: StockadeKind) -> bool: return known.name == value):
			push_error('StockadeBuildController: the tool in hand has no kind "%s"' % value)
			return
		_hand.set_kind(tool, value)
		tool_changed.emit()
## What the stamp builds, or null. Setting one picks up the stamp.
var blueprint: StockadeBlueprint:
	get:
		return _hand.blueprint
	set(value):
		_hand.blueprint = value
		if value != null and tool != StockadeOrder.TOOL_STAMP:
			tool = StockadeOrder.TOOL_STAMP
		else:
			tool_changed.emit()
## What releasing the button would do, or null.
var plan: StockadePlan
## A game's own rule, such as a price. Given a [StockadePlan], it returns why the player may not
## carry that out, or a blank. It is asked each frame, and before an undo or redo too.
var objector: Callable
## Given a plan, it returns a line for the label at the cursor, such as its cost.
var remarker: Callable

var _hand := Hand.new()
var _is_dragging := false
var _drag_start := Vector3i.ZERO
## From the ground under the cursor to the wall on whose top a row of doors began.
var _drag_offset := Vector3i.ZERO
## What the cursor last asked for, and the wall that it may have meant.
var _wanted: StockadeOrder
var _wanted_wall := Vector3i.ZERO
## The order that [member plan] is for, and each plan that went into choosing it.
var _order: StockadeOrder
var _asked := []
## What the cursor asked for as it last built, until it asks for something else or the tiles change.
var _order_at_rest: StockadeOrder
var _rested_at := 0


func _init() -> void:
	if is_live():
		process_priority = -10


func _ready() -> void:
	if not is_live():
		set_process(false)
		set_process_input(false)
		set_process_unhandled_input(false)
		return
	assert(view != null, "StockadeBuildController needs its View set in the inspector")
	view.reset.connect(_on_view_reset)


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.if_unset(view, "View")


func _notification(what: int) -> void:
	if what in [NOTIFICATION_WM_WINDOW_FOCUS_OUT, NOTIFICATION_PAUSED] and is_live():
		_is_dragging = false
		_hover(false)
		_preview(null)
	elif what == NOTIFICATION_UNPAUSED:
		# A menu has gone from under a cursor that has not moved.
		get_viewport().update_mouse_cursor_state.call_deferred()


func _process(_delta: float) -> void:
	_hover(is_pointer_on_world())
	var order := _current_order(Input.is_key_pressed(KEY_SHIFT))
	# The ghost over what has just been built would read as a refusal.
	var has_changed := view.world_node.world.get_planned_revision() != _rested_at
	if _is_dragging or has_changed or order == null or not order.equals(_order_at_rest):
		_order_at_rest = null
	_preview(order if _order_at_rest == null else null)
	view.is_ghost_refused = not get_objection(plan).is_empty()


# A drag starts only on the world, but is followed and ended here, ahead of any panel.
func _input(event: InputEvent) -> void:
	if _is_dragging and event is InputEventMouse and _follow_drag(event as InputEventMouse):
		get_viewport().set_input_as_handled()


func _unhandled_input(event: InputEvent) -> void:
	if _begin(event):
		get_viewport().set_input_as_handled()


## Whether it builds. One that is part of a scene in the editor does not.
func is_live() -> bool:
	return not Engine.is_editor_hint()


## Whether the mouse is where it can build.
func is_pointer_on_world() -> bool:
	return view.is_pointer_on_world()


## Whether the button is down on a drag that began in the world.
func is_dragging() -> bool:
	return _is_dragging


## The tools on offer, in the order of the toolbar.
func get_tools() -> Array[StockadeOrder.Tool]:
	var is_offered := func(one: StockadeOrder.Tool) -> bool:
		var is_of_use := offers_hands or one in StockadeTools.BUILDING
		if one in [StockadeOrder.TOOL_HURRY, StockadeOrder.TOOL_CANCEL]:
			is_of_use = (
				view != null and view.world_node != null and view.world_node.world.is_career()
			)
		return is_of_use and not StockadeTools.is_withheld(one, withheld_tools)
	return StockadeTools.get_all().filter(is_offered)


## What [member objector] has against a plan, or a blank.
func get_objection(proposal: StockadePlan) -> String:
	return objector.call(proposal) if proposal != null and objector.is_valid() else ""


## The kinds of the tool in hand.
func get_kinds() -> Array[StockadeKind]:
	if view == null or view.world_node == null:
		return []
	# What is touched is chosen by pointing.
	return view.world_node.world.get_kinds(
		StockadeOrder.TOOL_NONE if tool == StockadeOrder.TOOL_TOUCH else tool
	)


## Takes back the latest building order.
func undo() -> void:
	_submit(StockadeOrder.make(StockadeOrder.TOOL_UNDO, Vector3i.ZERO, Vector3i.ZERO))


## Takes back the latest undo.
func redo() -> void:
	_submit(StockadeOrder.make(StockadeOrder.TOOL_REDO, Vector3i.ZERO, Vector3i.ZERO))


## Turns the blueprint, the door or the furniture in hand a quarter clockwise.
func turn() -> void:
	if tool == StockadeOrder.TOOL_STAMP and blueprint != null:
		blueprint = blueprint.turned()
	elif StockadeOrder.is_turned(tool):
		var last := _hand.facing
		if last == StockadeOrder.FACING_NONE and plan != null:
			last = _order.facing as StockadeOrder.Facing
			if last == StockadeOrder.FACING_NONE:
				last = plan.get_facing(_order.to)
		last = StockadeOrder.FACING_SOUTH if last == StockadeOrder.FACING_NONE else last
		_hand.facing = (last % StockadeOrder.FACING_WEST + 1) as StockadeOrder.Facing


## Swaps east and west in the blueprint in hand.
func mirror() -> void:
	if tool == StockadeOrder.TOOL_STAMP and blueprint != null:
		blueprint = blueprint.mirrored()


## Picks up the blueprint whose text is on the system's clipboard.
func paste() -> void:
	var pasted := view.world_node.world.read_blueprint(DisplayServer.clipboard_get())
	if pasted == null:
		announced.emit(
			"The clipboard holds no blueprint: " + view.world_node.world.get_error_message()
		)
	else:
		blueprint = pasted


# True if the event is used up.
func _follow_drag(mouse: InputEventMouse) -> bool:
	var button := mouse as InputEventMouseButton
	if button != null and button.button_index == MOUSE_BUTTON_RIGHT and button.pressed:
		_is_dragging = false
		return true
	if button != null and button.button_index == MOUSE_BUTTON_LEFT and not button.pressed:
		view.pointer = button.position
		_release(button.shift_pressed)
	elif button == null and mouse.button_mask & MOUSE_BUTTON_MASK_LEFT == 0:
		_is_dragging = false
	return false


# Acts on the press of a button or a key, and says whether it was one of its own.
func _begin(event: InputEvent) -> bool:
	var button := event as InputEventMouseButton
	var pressed := button.button_index if button != null and button.pressed else MOUSE_BUTTON_NONE
	var is_cancel := pressed == MOUSE_BUTTON_RIGHT or event.is_action_pressed(&"ui_cancel")
	if pressed == MOUSE_BUTTON_LEFT and tool == StockadeOrder.TOOL_TOUCH:
		_touch()
	elif pressed == MOUSE_BUTTON_LEFT and tool != StockadeOrder.TOOL_NONE:
		_start_drag(button.position)
	elif is_cancel and _is_dragging:
		_is_dragging = false
	elif is_cancel and tool != StockadeOrder.TOOL_NONE:
		tool = StockadeOrder.TOOL_NONE
	else:
		return _take_key(event)
	return true


func _start_drag(pointer: Vector2) -> void:
	_drag_start = view.get_cell_at(pointer)
	_drag_offset = Vector3i.ZERO
	if tool == StockadeOrder.TOOL_DOOR:
		view.pointer = pointer
		_preview(_hand.make_order(view.world_node.world, tool, _drag_start, _drag_start, false))
		_drag_offset = _order.from - _drag_start
	_is_dragging = true


func _take_key(event: InputEvent) -> bool:
	if StockadeActions.is_press(event, &"stockade_undo", true):
		undo()
	elif StockadeActions.is_press(event, &"stockade_redo", true):
		redo()
	elif StockadeActions.is_press(event, &"stockade_next_kind"):
		_next_kind()
	elif StockadeActions.is_press(event, &"stockade_turn"):
		turn()
	elif StockadeActions.is_press(event, &"stockade_mirror"):
		mirror()
	elif (
		StockadeActions.is_press(event, &"stockade_paste")
		and StockadeOrder.TOOL_STAMP not in withheld_tools
	):
		paste()
	else:
		for candidate in get_tools():
			if StockadeActions.is_press(event, StockadeTools.get_action(candidate)):
				tool = candidate
				return true
		return false
	return true


func _next_kind() -> void:
	var kinds := get_kinds()
	var at := kinds.find_custom(func(other: StockadeKind) -> bool: return other.name == kind)
	if at >= 0:
		kind = kinds[(at + 1) % kinds.size()].name


func _hover(is_on_world: bool) -> void:
	var is_pointing := is_on_world and tool in [StockadeOrder.TOOL_NONE, StockadeOrder.TOOL_TOUCH]
	var thing := view.get_thing_at(view.pointer) if is_pointing else null
	view.hovered = (
		thing if tool == StockadeOrder.TOOL_TOUCH or (thing != null and thing.is_creature) else null
	)


# On the press, since a butterfly does not wait for the release.
func _touch() -> void:
	_hover(true)
	if view.hovered != null:
		_submit(view.hovered.make_touch())
		view.world_node.flush()


func _current_order(straight: bool) -> StockadeOrder:
	if tool == StockadeOrder.TOOL_TOUCH:
		return null if view.hovered == null else view.hovered.make_touch()
	if tool == StockadeOrder.TOOL_NONE or not (_is_dragging or is_pointer_on_world()):
		return null
	var is_picking := tool == StockadeOrder.TOOL_PICK
	var to := view.get_wall_at(view.pointer) if is_picking else view.get_cell_at(view.pointer)
	var start := _drag_start if _is_dragging else to
	var offset := _drag_offset if _is_dragging else Vector3i.ZERO
	return _hand.make_order(view.world_node.world, tool, start + offset, to + offset, straight)


func _preview(order: StockadeOrder) -> void:
	# A wall's top shows over the ground behind it. A click there that would do nothing means the
	# wall.
	var may_mean_wall := order != null and tool in WALL_TAKERS and order.from == order.to
	var wall := view.get_wall_at(view.pointer) if may_mean_wall else Vector3i.ZERO
	var is_unchanged := _wanted == null if order == null else order.equals(_wanted)
	var world := view.world_node.world
	if is_unchanged and wall == _wanted_wall and _asked.all(world.is_plan_current):
		return
	var started := Time.get_ticks_usec()
	_wanted = order
	_wanted_wall = wall
	_order = order
	plan = null if order == null else world.preview(order)
	_asked = [plan] if plan != null else []
	if may_mean_wall and wall != order.from and plan != null and _misses(plan):
		_order = _hand.make_order(world, tool, wall, wall, false)
		plan = world.preview(_order)
		_asked.append(plan)
	view.ghost = null if tool == StockadeOrder.TOOL_TOUCH else plan
	view.world_node.note_time(&"preview", started)
	plan_changed.emit()


func _misses(ground: StockadePlan) -> bool:
	if tool == StockadeOrder.TOOL_DOOR:
		# Behind its front wall, any narrow room is a gap two tiles wide.
		return ground.get_refused_count() > 0 or ground.get_bounds().get_area() > 1
	return ground.get_change_count() == 0


func _release(straight: bool) -> void:
	var order := _current_order(straight)
	_is_dragging = false
	# An order from earlier in this frame may be what this one rests on.
	view.world_node.flush()
	_preview(order)
	if plan == null:
		return
	if tool == StockadeOrder.TOOL_COPY:
		_copy(order)
	elif tool == StockadeOrder.TOOL_PICK:
		_pick(order.from)
	elif plan.get_change_count() > 0:
		_submit(_order)
		# A row of beds all face one way.
		if tool != StockadeOrder.TOOL_FURNISH:
			_hand.facing = StockadeOrder.FACING_NONE
		view.world_node.flush()
		_order_at_rest = _current_order(straight)
		_rested_at = view.world_node.world.get_planned_revision()
	else:
		declined.emit(plan)


func _copy(order: StockadeOrder) -> void:
	var copied := view.world_node.world.copy_blueprint(order)
	if copied == null:
		announced.emit("Could not copy " + view.world_node.world.get_error_message())
		return
	DisplayServer.clipboard_set(copied.text)
	blueprint = copied
	announced.emit("Copied, to the clipboard too. Click for one, or drag for many.")


func _pick(cell: Vector3i) -> void:
	var sample := view.world_node.world.sample(cell)
	if sample == null or sample.tool in withheld_tools:
		declined.emit(plan)
		return
	_hand.set_kind(sample.tool, sample.kind)
	tool = sample.tool as StockadeOrder.Tool
	_hand.facing = sample.facing as StockadeOrder.Facing


func _submit(order: StockadeOrder) -> void:
	var world := view.world_node.world
	if not view.world_node.has_world():
		return
	var objection := ""
	if objector.is_valid():
		view.world_node.flush()
		objection = get_objection(world.preview(order))
	if not objection.is_empty():
		announced.emit(objection)
	elif not world.submit(order):
		push_error("StockadeBuildController: " + view.world_node.world.get_error_message())


# Hiring and redo have no ghost to say so.
func _on_order_applied(applied: StockadePlan) -> void:
	if not applied.is_affordable():
		announced.emit(applied.get_reasons()[0])


func _on_view_reset() -> void:
	if not view.world_node.order_applied.is_connected(_on_order_applied):
		view.world_node.order_applied.connect(_on_order_applied)
	# Another world may have other kinds.
	_hand.forget_kinds(view.world_node.world)
	if blueprint != null:
		_hand.blueprint = view.world_node.world.read_blueprint(blueprint.text)
	_preview(null)
	tool = tool
