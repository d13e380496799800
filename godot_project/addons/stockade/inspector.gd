class_name StockadeInspector
extends Node3D
## Picks a person or a room with a click that nothing else wants. It rings the person and shows
## their route; what to say of them is for the game's own panel.
##
## Put it before the movement overlay and the build controller in the tree.

## Something else is picked, or nothing.
signal picked

## The height of someone's chest, where a click on them lands in the tilted view.
const CHEST := 0.7
## A click may miss a person by this many pixels, however far out the view is.
const LEEWAY := 12.0

## The view in which things are picked.
@export var view: StockadeView
## If set, it marks the picked person's route, and clicks are left to it while it shows a mode.
@export var movement: StockadeMovementOverlay

## The picked person as they are now, or null.
var person: StockadePerson
## The picked room as it is now, or null.
var room: StockadeRoom

var _room_cell := Vector3i.ZERO
var _ring := MeshInstance3D.new()


func _init() -> void:
	process_priority = 4
	var torus := TorusMesh.new()
	torus.inner_radius = 0.55
	torus.outer_radius = 0.68
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	material.no_depth_test = true
	material.render_priority = 8
	_ring.mesh = torus
	_ring.material_override = material
	_ring.hide()
	add_child(_ring, false, INTERNAL_MODE_FRONT)


func _ready() -> void:
	assert(view != null, "StockadeInspector needs its View set in the inspector")
	view.reset.connect(clear)
	view.world_node.rooms_changed.connect(_on_rooms_changed)


func _process(_delta: float) -> void:
	if person != null:
		var was := person
		person = view.world_node.world.get_person(person.id)
		if person == null:
			clear()
		elif person.cell.y != was.cell.y and view.level == was.cell.y:
			view.level = person.cell.y
	_ring.visible = person != null and person.cell.y == view.level
	if person != null:
		_ring.global_transform = view.global_transform.translated_local(person.position)
		_show_trail(person.route)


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


## Whether a person or a room is picked.
func has_pick() -> bool:
	return person != null or room != null


## Picks whoever is at a screen position, or else the room there, or else nothing.
func pick_at(screen_position: Vector2) -> void:
	var height := CHEST if view.show_shapes else 0.0
	var point := view.get_point_at(screen_position, height)
	var leeway := point.distance_to(view.get_point_at(screen_position + Vector2(LEEWAY, 0), height))
	var id := view.world_node.world.get_person_near(view.level, point, maxf(leeway, 0.75))
	if id != 0:
		pick_person(id)
	else:
		pick_room(view.get_cell_at(screen_position))


## Picks someone by their number.
func pick_person(id: int) -> void:
	_pick(view.world_node.world.get_person(id), null)


## Picks the room at a cell, if there is one.
func pick_room(cell: Vector3i) -> void:
	_room_cell = cell
	_pick(null, view.world_node.world.get_room_at(cell))


## Picks nothing, and marks the shortest walk by which an inmate could leave the map from a cell.
func trace_way_out(cell: Vector3i) -> void:
	clear()
	_show_trail(view.world_node.world.find_way_out(cell))


## Picks nothing.
func clear() -> void:
	_pick(null, null)


func _pick(new_person: StockadePerson, new_room: StockadeRoom) -> void:
	person = new_person
	room = new_room
	_show_trail(PackedVector3Array())
	picked.emit()


func _show_trail(cells: PackedVector3Array) -> void:
	if movement != null:
		movement.trail = cells


func _on_rooms_changed() -> void:
	if room != null:
		pick_room(_room_cell)
	elif person == null and movement != null and not movement.trail.is_empty():
		trace_way_out(Vector3i(movement.trail[0]))
