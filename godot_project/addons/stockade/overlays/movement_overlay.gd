@tool
@icon("res://addons/stockade/icons/movement_overlay.svg")
class_name StockadeMovementOverlay
extends Node3D
## Shows who can go where, in 3D and in ASCII, and marks where unenclosed or shared rooms leak.
##
## It takes the clicks that nothing else wants, so put it before the build controller in the tree.

enum Mode {
	OFF,
	REGIONS,  ## A colour for each set of tiles between which the role can walk.
	REACH,  ## What the role can reach from the cursor.
	PATH,  ## The shortest path between two clicks.
	FIELD,  ## Arrows toward a clicked tile, or toward every working room of the kind clicked.
}

const Warnings := preload("../view/warnings.gd")
const Sheet := preload("../view/sheet.gd")
const LIFT := 0.035
## The marked area grows to multiples of this, so that panning seldom marks it again.
const AREA_STEP := 16

## The view that it lines up with.
@export var view: StockadeView:
	set(value):
		view = value
		update_configuration_warnings()
## What it shows.
@export var mode := Mode.OFF:
	set(value):
		mode = value
		clicks.clear()
## Whose movement it shows.
@export var role := StockadeWorld.ROLE_INMATE
## Whether unenclosed and shared rooms have their gaps marked while the mode is off.
@export var show_leaks := true

## The ends of the path, or the goal of the field.
var clicks: Array[Vector3i] = []
## A walk to mark as well, cell by cell. [StockadeInspector] sets it.
var trail := PackedVector3Array()
## What is shown, or what to click next, in words for the player.
var status := ""

var _sheet := Sheet.new(preload("marks.gdshader"), 1)
var _marked_for := []
var _has_marks := false


func _init() -> void:
	process_priority = 5
	process_mode = PROCESS_MODE_ALWAYS
	_sheet.hide()
	add_child(_sheet, false, INTERNAL_MODE_FRONT)


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.if_unset(view, "View")


func _ready() -> void:
	if Engine.is_editor_hint():
		set_process(false)
		return
	assert(view != null, "StockadeMovementOverlay needs its View set in the inspector")
	view.reset.connect(func() -> void: clicks.clear())


func _process(_delta: float) -> void:
	if view.drawing == null:
		return
	var seen := view.get_visible_tiles().grow(AREA_STEP >> 1)
	var corner := seen.position.snappedi(AREA_STEP)
	var area := Rect2i(corner, seen.end.snappedi(AREA_STEP) - corner)
	var cells := clicks.duplicate()
	if mode == Mode.REACH or (mode == Mode.PATH and clicks.size() == 1):
		cells.append(view.get_cell_at(view.pointer))
	var revision := view.world_node.world.get_built_revision()
	var wanted := [
		view.drawing,
		revision,
		view.level,
		area,
		mode,
		role,
		cells,
		clicks.size(),
		show_leaks,
		trail
	]
	if wanted != _marked_for:
		_marked_for = wanted
		_mark(area, cells)
	global_transform = view.global_transform
	_sheet.visible = _has_marks and view.show_shapes


func _unhandled_input(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	if get_tree().paused:
		return
	if StockadeActions.is_press(event, &"stockade_movement"):
		mode = ((mode + 1) % Mode.size()) as Mode
	elif button != null and button.pressed and button.button_index == MOUSE_BUTTON_RIGHT:
		clicks.clear()
	elif button != null and button.pressed and button.button_index == MOUSE_BUTTON_LEFT:
		if mode != Mode.PATH or clicks.size() == 2:
			clicks.clear()
		if mode in [Mode.PATH, Mode.FIELD]:
			clicks.append(view.get_cell_at(button.position))


func _mark(area: Rect2i, cells: Array[Vector3i]) -> void:
	var started := Time.get_ticks_usec()
	var drawing := view.drawing
	drawing.clear_marks(view.level, area)
	status = ""
	match mode:
		Mode.OFF when show_leaks and trail.size() < 2:
			drawing.mark_leaks()
		Mode.REGIONS:
			drawing.mark_regions(role)
			status = "Tiles of one colour are joined by a way"
		Mode.REACH:
			drawing.mark_reach(role, cells[0])
			status = "Blue tiles can be reached from the cursor"
		Mode.PATH:
			status = "Click where the path starts" if cells.is_empty() else _mark_path(cells)
		Mode.FIELD:
			status = (
				"Click a tile or a room to head for" if cells.is_empty() else _mark_field(cells[0])
			)
	drawing.mark_trail(trail)

	var bytes := drawing.get_mark_bytes()
	_has_marks = not bytes.is_empty()
	if _has_marks:
		var size := drawing.get_mark_rect().size
		_sheet.set_image(
			&"marks", Image.create_from_data(size.x, size.y, false, Image.FORMAT_RGBA8, bytes)
		)
		_sheet.cover(drawing.get_mark_rect(), view.get_plane_height() + LIFT)
	view.marks_revision += 1
	view.world_node.note_time(&"marks", started)


func _mark_path(ends: Array[Vector3i]) -> String:
	var world := view.world_node.world
	view.drawing.mark_path(role, ends[0], ends[1])
	var length := world.get_path_length(ends[0], ends[1], role)
	var found := "%.1f tiles" % length if length < INF else "No path: " + world.get_error_message()
	return found if clicks.size() == 2 else found + ". Click the goal, on any level"


func _mark_field(goal: Vector3i) -> String:
	var world := view.world_node.world
	var room := world.get_room_at(goal)
	if room != null and room.works:
		view.drawing.mark_field(world.get_room_field(room.kind, role))
		return "The way to the nearest working room of this kind: " + room.label
	view.drawing.mark_field(world.get_field(PackedVector3Array([goal]), role))
	return (
		"The way to this tile" if world.can_reach(goal, goal, role) else "They cannot stand there"
	)
