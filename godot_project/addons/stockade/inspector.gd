@tool
@icon("res://addons/stockade/icons/inspector.svg")
class_name StockadeInspector
extends Node3D
## Picks a creature, or a room and its furniture, with a click that nothing else wants. It rings the
## creature, and shows the route of one of the prison's people; what to say of them is for the
## game's own panel.
##
## Put it before the movement overlay and the build controller in the tree.

## Something else is picked, or nothing.
signal picked

const Warnings := preload("view/warnings.gd")
const Ring := preload("view/ring.gd")
const RING_SECONDS := 4.0

## The view in which things are picked.
@export var view: StockadeView:
	set(value):
		view = value
		update_configuration_warnings()
## If set, it marks the picked person's route, and clicks are left to it while it shows a mode.
@export var movement: StockadeMovementOverlay

## The card of the picked creature, or null.
var card: StockadeCard
## The same creature as they are now, if they are one of the prison's people. Else null.
var person: StockadePerson
## The picked room as it is now, or null.
var room: StockadeRoom
## The kind of the furniture that was clicked, in that room or outside any, or null.
var furniture: StockadeKind

var _room_cell := Vector3i.ZERO
var _thing: StockadeThing
var _ringed := Vector3.INF
var _ring_seconds_left := 0.0
var _ring := Ring.new(Color.WHITE)


func _init() -> void:
	process_priority = 4
	add_child(_ring, false, INTERNAL_MODE_FRONT)


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.if_unset(view, "View")


func _ready() -> void:
	if Engine.is_editor_hint():
		set_process(false)
		return
	assert(view != null, "StockadeInspector needs its View set in the inspector")
	view.reset.connect(clear)
	view.world_node.rooms_changed.connect(_on_rooms_changed)
	view.world_node.order_applied.connect(_on_rooms_changed.unbind(1))


func _process(delta: float) -> void:
	_ring_seconds_left -= delta
	if _ring_seconds_left <= 0.0:
		_ringed = Vector3.INF
	if person != null:
		var was := person
		person = view.world_node.world.get_person(person.id)
		if person == null:
			clear()
		elif person.cell.y != was.cell.y and view.level == was.cell.y:
			view.level = person.cell.y
	var place := Vector3.INF
	if _ringed.y == view.level:
		place = Vector3(_ringed.x + 0.5, view.get_plane_height(), _ringed.z + 0.5)
	elif person != null:
		place = person.position if person.cell.y == view.level else place
		_show_trail(person.route)
	elif _thing != null:
		place = view.drawing.locate(_thing, view.world_node.world.get_tick_fraction())
	_ring.show_at(view.global_transform, view.as_drawn(place))


func _unhandled_input(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	var pressed := button.button_index if button != null and button.pressed else MOUSE_BUTTON_NONE
	if movement != null and movement.mode != StockadeMovementOverlay.Mode.OFF:
		return
	if pressed == MOUSE_BUTTON_LEFT:
		pick_at(button.position)
	elif pressed == MOUSE_BUTTON_RIGHT or (event.is_action_pressed(&"ui_cancel") and has_pick()):
		clear()
		get_viewport().set_input_as_handled()


## Whether anything is picked.
func has_pick() -> bool:
	return card != null or room != null or furniture != null


## Picks the creature at a screen position, or else the room there, or else nothing.
func pick_at(screen_position: Vector2) -> void:
	var thing := view.get_thing_at(screen_position)
	if thing == null or not thing.is_creature:
		pick_room(view.get_cell_at(screen_position))
	elif thing.kind == StockadeThing.KIND_PERSON:
		pick_person(thing.number)
	else:
		_pick(view.world_node.world.get_card(thing.kind, thing.number), null, null)
		_thing = thing


## Picks someone by their number.
func pick_person(id: int) -> void:
	var world := view.world_node.world
	_pick(world.get_card(StockadeThing.KIND_PERSON, id), world.get_person(id), null)


## Picks the room and the furniture at a cell, if there are any.
func pick_room(cell: Vector3i) -> void:
	_room_cell = cell
	var world := view.world_node.world
	var object := world.get_object_at(cell)
	var kinds := world.get_kinds(StockadeOrder.TOOL_FURNISH).filter(
		func(kind: StockadeKind) -> bool: return object != null and kind.name == object.kind
	)
	_pick(null, null, world.get_planned_room_at(cell), kinds.pop_back() as StockadeKind)


## Picks nothing, and marks the shortest walk by which an inmate could leave the map from a cell.
func trace_way_out(cell: Vector3i) -> void:
	clear()
	_show_trail(view.world_node.world.find_way_out(cell))


## Rings a cell for a few seconds or until the next pick, unless a creature is picked.
func ring_cell(cell: Vector3i) -> void:
	if card == null:
		_ringed = cell
		_ring_seconds_left = RING_SECONDS


## Picks nothing.
func clear() -> void:
	_pick(null, null, null)


func _pick(
	new_card: StockadeCard,
	new_person: StockadePerson,
	new_room: StockadeRoom,
	new_furniture: StockadeKind = null
) -> void:
	_thing = null
	_ringed = Vector3.INF
	card = new_card
	person = new_person
	room = new_room
	furniture = new_furniture
	_show_trail(PackedVector3Array())
	picked.emit()


func _show_trail(cells: PackedVector3Array) -> void:
	if movement != null:
		movement.trail = cells


func _on_rooms_changed() -> void:
	if room != null or furniture != null:
		pick_room(_room_cell)
	elif card == null and movement != null and not movement.trail.is_empty():
		trace_way_out(Vector3i(movement.trail[0]))
