extends Node3D
## The people of a [StockadeView], and the doors that they open. They are composed once a tick.

const Crowd := preload("crowd.gd")
## The composed area grows to multiples of this, so that panning seldom composes it again.
const AREA_STEP := 8
## Cell doors take this many seconds to open or shut at lock-up.
const LOCK_SECONDS := 0.8

## The latest instance buffer, and a number that rises with each.
var buffer := PackedFloat32Array()
var revision := 0

var _view: StockadeView
var _world_material: ShaderMaterial
var _crowd := Crowd.new(StockadeDrawing.get_figure_mesh(), preload("person.gdshader"))
var _doors := ImageTexture.new()
var _door_rect := Rect2i()
var _composed_for := []
var _unlocked := 1.0


func _init(view: StockadeView, world_material: ShaderMaterial) -> void:
	_view = view
	_world_material = world_material
	add_child(_crowd)


func refresh(delta: float) -> void:
	var world := _view.world_node.world
	var has_camera := get_viewport().get_camera_3d() != null
	var seen := (_view.get_visible_tiles() if has_camera else _view.get_map_rect()).grow(AREA_STEP)
	var corner := seen.position.snappedi(AREA_STEP)
	var area := Rect2i(corner, seen.end.snappedi(AREA_STEP) - corner)
	var moment := [_view.drawing, world.get_tick(), world.get_order_count()]
	var wanted := [moment, _view.level, area, _view.show_walkers]
	if wanted != _composed_for:
		if _composed_for.is_empty() or _composed_for[0][0] != _view.drawing:
			_crowd.material.set_shader_parameter(&"looks", _view.drawing.get_looks())
			delta = INF
		_composed_for = wanted
		_compose(area)
	_crowd.visible = _view.show_shapes
	var fraction := world.get_tick_fraction()
	_crowd.material.set_shader_parameter(&"fraction", fraction)
	_crowd.material.set_shader_parameter(&"ticks", world.get_tick() % 3000 + fraction)
	_crowd.material.set_shader_parameter(&"map_basis", global_basis)
	_unlocked = move_toward(_unlocked, 0.0 if world.is_locked_up() else 1.0, delta / LOCK_SECONDS)
	_world_material.set_shader_parameter(&"unlocked", _unlocked)
	share_doors(_world_material)


func share_doors(material: ShaderMaterial) -> void:
	var end := _door_rect.end
	var bounds := Vector4i(_door_rect.position.x, _door_rect.position.y, end.x, end.y)
	material.set_shader_parameter(&"doors", _doors)
	material.set_shader_parameter(&"door_bounds", bounds)
	material.set_shader_parameter(&"door_fraction", _view.world_node.world.get_tick_fraction())


func _compose(area: Rect2i) -> void:
	var started := Time.get_ticks_usec()
	var drawing := _view.drawing
	var had_nobody := buffer.is_empty()
	buffer = drawing.compose_people(_view.level, area, _view.show_walkers)
	if had_nobody and buffer.is_empty():
		return
	revision += 1
	_crowd.show_buffer(buffer, drawing.get_figure_count())
	_door_rect = drawing.get_door_rect()
	if _door_rect.has_area():
		var size := _door_rect.size
		var bytes := drawing.get_door_bytes()
		var image := Image.create_from_data(size.x, size.y, false, Image.FORMAT_RG8, bytes)
		if Vector2i(_doors.get_size()) == size:
			_doors.update(image)
		else:
			_doors.set_image(image)
	_view.world_node.note_time(&"people", started)
