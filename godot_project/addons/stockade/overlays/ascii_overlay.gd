@tool
@icon("res://addons/stockade/icons/ascii_overlay.svg")
class_name StockadeAsciiOverlay
extends Node3D
## Shows the current level as characters, one on each tile, over the 3D view or alone.

## [member mode] has changed.
signal mode_changed

enum Mode { OFF, OVER, ALONE }

const Warnings := preload("../view/warnings.gd")
const Crowd := preload("../view/crowd.gd")
const Rain := preload("../scenes/rain.gd")
const Sheet := preload("../view/sheet.gd")
## In a tile of fewer pixels no character can be read.
const SMALLEST_TILE := 4.0
## By quarter turns clockwise from north.
const DIRECTIONS: Array[Vector2] = [Vector2.UP, Vector2.RIGHT, Vector2.DOWN, Vector2.LEFT]

## The view that it lines up with.
@export var view: StockadeView:
	set(value):
		view = value
		update_configuration_warnings()
## If set, it looks straight down while the characters are alone, so that they read as text.
@export var camera_rig: StockadeCameraRig
## Whether the characters show, and whether the 3D shapes do.
@export var mode := Mode.OFF:
	set(value):
		var turns_camera := camera_rig != null and not Engine.is_editor_hint()
		if turns_camera and value == Mode.ALONE and mode != Mode.ALONE:
			_was_top_down = camera_rig.top_down
			camera_rig.top_down = true
		elif turns_camera and value != Mode.ALONE and mode == Mode.ALONE:
			camera_rig.top_down = _was_top_down
		mode = value
		mode_changed.emit()
## Whether rain fills the void round the map while the characters show.
@export var rain := false

var _rain := Rain.new()
var _sheet := Sheet.new(preload("ascii.gdshader"), 5)
var _crowd := Crowd.new(_square(), preload("ascii_person.gdshader"))
var _wildlife := Crowd.new(_square(), preload("ascii_wildlife.gdshader"))
var _composed_for := []
var _ghost_composed_for := []
var _font_glyphs := 0
var _was_top_down := false


func _init() -> void:
	process_priority = 10
	process_mode = PROCESS_MODE_ALWAYS
	_crowd.material.render_priority = 7
	_wildlife.material.render_priority = 6
	for child: Node3D in [_rain, _sheet, _crowd, _wildlife]:
		child.hide()
		add_child(child, false, INTERNAL_MODE_FRONT)


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.if_unset(view, "View")


func _ready() -> void:
	if Engine.is_editor_hint():
		set_process(false)
		return
	assert(view != null, "StockadeAsciiOverlay needs its View set in the inspector")
	view.reset.connect(func() -> void: _font_glyphs = 0)


func _process(_delta: float) -> void:
	var area := view.get_visible_tiles() if mode != Mode.OFF else Rect2i()
	_sheet.visible = view.drawing != null and area.has_area()
	_rain.visible = rain and mode != Mode.OFF
	_crowd.visible = _sheet.visible
	_wildlife.visible = _sheet.visible
	if view.show_shapes != (mode != Mode.ALONE):
		view.show_shapes = mode != Mode.ALONE
	if not _sheet.visible:
		return
	global_transform = view.global_transform
	var up := view.get_point_at(Vector2.UP * 100.0) - view.get_point_at(Vector2.ZERO)
	var turns := posmod(roundi(Vector2.UP.angle_to(up) / (PI / 2.0)), 4)
	var world := view.world_node.world
	var revisions := [world.get_revision(), world.get_order_count(), view.marks_revision]
	# Jobs get stuck, and piles come and go, with no change to any tile.
	revisions.append(world.get_tick() >> 4 if world.is_career() else 0)
	var wanted := [view.drawing, revisions, view.level, area, turns, mode]
	if wanted != _composed_for:
		_composed_for = wanted
		for material: ShaderMaterial in [_sheet.material, _crowd.material, _wildlife.material]:
			material.set_shader_parameter(&"up", DIRECTIONS[turns])
			view.share_tiles(material)
		_sheet.material.set_shader_parameter(&"is_alone", mode == Mode.ALONE)
		compose(area, turns)
	if [wanted, view.ghost, view.is_ghost_refused] != _ghost_composed_for:
		_ghost_composed_for = [wanted, view.ghost, view.is_ghost_refused]
		_compose_ghost(area, turns)
	_show_people()


func _unhandled_key_input(event: InputEvent) -> void:
	if not get_tree().paused and StockadeActions.is_press(event, &"stockade_ascii"):
		cycle()


## Goes from off, to over the 3D view, to alone, and back to off.
func cycle() -> void:
	mode = ((mode + 1) % Mode.size()) as Mode


## Composes some tiles and hands them to the shader, for a reader who is turned [param turns]
## quarters clockwise from north. The node does this itself whenever what it shows has changed.
func compose(area: Rect2i, turns: int) -> void:
	var started := Time.get_ticks_usec()
	_sheet.cover(_send(&"cells", area, turns, null), view.get_plane_height())
	view.world_node.note_time(&"ascii", started)


func _compose_ghost(area: Rect2i, turns: int) -> void:
	var near := Rect2i()
	var step := view.get_point_at(Vector2.RIGHT).distance_to(view.get_point_at(Vector2.ZERO))
	_sheet.material.set_shader_parameter(&"ghost_bounds", Vector4i.ZERO)
	if step * SMALLEST_TILE > 1.0 or view.is_ghost_refused:
		view.share_ghost(_sheet.material)
	elif view.ghost != null:
		# Walls beside the ghost join up with it.
		near = _send(
			&"ghost_cells", view.ghost.get_bounds().grow(1).intersection(area), turns, view.ghost
		)
	var numbers := Vector4i(near.position.x, near.position.y, near.size.x, near.size.y)
	_sheet.material.set_shader_parameter(&"ghost_area", numbers)


# Returns the tiles that were on the map.
func _send(parameter: StringName, area: Rect2i, turns: int, ghost: StockadePlan) -> Rect2i:
	var drawing := view.drawing
	var up := (StockadeOrder.FACING_NORTH + turns) as StockadeOrder.Facing
	var bytes := drawing.compose_ascii(view.level, area, up, ghost, false)
	if bytes.is_empty():
		return Rect2i()
	var size := drawing.get_ascii_rect().size
	_sheet.set_image(
		parameter, Image.create_from_data(2 * size.x, size.y, false, Image.FORMAT_RGBA8, bytes)
	)
	if drawing.get_font_glyph_count() != _font_glyphs:
		_crowd.material.set_shader_parameter(&"looks", drawing.get_looks())
		_wildlife.material.set_shader_parameter(&"looks", drawing.get_wildlife_looks())
		_font_glyphs = drawing.get_font_glyph_count()
		var font := StockadeFonts.texture_of(drawing.get_font_bytes())
		for material: ShaderMaterial in [_sheet.material, _crowd.material, _wildlife.material]:
			material.set_shader_parameter(&"font", font)
	return drawing.get_ascii_rect()


func _show_people() -> void:
	var people := view.get_people()
	_crowd.mirror(people.crowd)
	_wildlife.mirror(people.wildlife)
	people.share_doors(_sheet.material)
	for material: ShaderMaterial in [_sheet.material, _crowd.material, _wildlife.material]:
		people.share_moment(material)
	_crowd.material.set_shader_parameter(&"plane_height", view.get_plane_height())


static func _square() -> Mesh:
	var square := PlaneMesh.new()
	square.size = Vector2.ONE
	return square
