@tool
extends Node3D
## All that moves in a [StockadeView]: people, the doors that they open, wildlife and clouds. They
## are composed once a tick.

const Crowd := preload("crowd.gd")
## The composed area grows to multiples of this, so that panning seldom composes it again.
const AREA_STEP := 8
## And the focus moves in steps of this.
const FOCUS_STEP := 4.0
## Cell doors, the light and the clouds take this many seconds to change.
const EASE_SECONDS := 0.8

var crowd := Crowd.new(StockadeDrawing.get_figure_mesh(), preload("person.gdshader"))
var props := Crowd.new(StockadeDrawing.get_prop_mesh(), preload("prop.gdshader"))
var wildlife := Crowd.new(StockadeDrawing.get_wildlife_mesh(), preload("wildlife.gdshader"))

var _world_node: StockadeWorldNode
var _drawing: StockadeDrawing
var _world_material: ShaderMaterial
var _doors := ImageTexture.new()
var _door_rect := Rect2i()
var _composed_for := []
var _shared_for := []
var _reach := []
## Whether anyone could be holding a door.
var _has_anybody := false
var _unlocked := 1.0
var _night := 0.0
var _cloudiness := 1.0


func _init(world_material: ShaderMaterial) -> void:
	_world_material = world_material
	wildlife.material.render_priority = 4
	add_child(crowd)
	add_child(props)
	add_child(wildlife)


func clear(world_node: StockadeWorldNode, drawing: StockadeDrawing) -> void:
	_world_node = world_node
	_drawing = drawing
	_composed_for = []
	_shared_for = []
	crowd.material.set_shader_parameter(&"looks", drawing.get_looks())
	props.material.set_shader_parameter(&"looks", drawing.get_looks())
	wildlife.material.set_shader_parameter(&"looks", drawing.get_wildlife_looks())


## Says where models are made.
func set_reach(focus: Vector2, distance: float, budget: int) -> void:
	_reach = [focus.snappedf(FOCUS_STEP), distance, budget]
	_drawing.set_model_reach(focus.snappedf(FOCUS_STEP), distance, budget)


func refresh(
	level: int, tiles: Rect2i, with_walkers: bool, is_building: bool, delta: float
) -> void:
	var world := _world_node.world
	var seen := tiles.grow(AREA_STEP)
	var corner := seen.position.snappedi(AREA_STEP)
	var area := Rect2i(corner, seen.end.snappedi(AREA_STEP) - corner)
	var wanted := [world.get_tick(), world.get_order_count(), level, area, with_walkers, _reach]
	if wanted != _composed_for:
		delta = INF if _composed_for.is_empty() else delta
		_composed_for = wanted
		_compose(level, area, with_walkers)
	var change := delta / EASE_SECONDS
	_unlocked = move_toward(_unlocked, 0.0 if world.is_locked_up() else 1.0, change)
	_night = move_toward(_night, world.get_darkness(), change)
	_cloudiness = move_toward(_cloudiness, 0.0 if is_building else 1.0, 4.0 * change)
	# Setting any of them makes the editor draw again, even to the value that it has.
	var moment := [
		wanted, world.get_tick_fraction(), global_transform, _unlocked, _night, _cloudiness
	]
	if moment == _shared_for:
		return
	_shared_for = moment
	_world_material.set_shader_parameter(&"unlocked", _unlocked)
	share_doors(_world_material)
	for material: ShaderMaterial in [
		_world_material, crowd.material, props.material, wildlife.material
	]:
		share_moment(material)


func share_moment(material: ShaderMaterial) -> void:
	var world := _world_node.world
	material.set_shader_parameter(&"fraction", world.get_tick_fraction())
	material.set_shader_parameter(&"ticks", world.get_tick() % 3000 + world.get_tick_fraction())
	material.set_shader_parameter(&"map_transform", Projection(global_transform))
	material.set_shader_parameter(&"night", _night)
	material.set_shader_parameter(&"cloudiness", _cloudiness)


func share_doors(material: ShaderMaterial) -> void:
	var end := _door_rect.end
	var bounds := Vector4i(_door_rect.position.x, _door_rect.position.y, end.x, end.y)
	material.set_shader_parameter(&"doors", _doors)
	material.set_shader_parameter(&"door_bounds", bounds)
	material.set_shader_parameter(&"door_fraction", _world_node.world.get_tick_fraction())


func _compose(level: int, area: Rect2i, with_walkers: bool) -> void:
	var started := Time.get_ticks_usec()
	var creatures := _drawing.compose_wildlife(area if level == 0 else Rect2i())
	wildlife.show_buffer(creatures, _drawing.get_wildlife_count())
	var people := _drawing.compose_people(level, area, with_walkers)
	crowd.show_buffer(people, _drawing.get_figure_count())
	props.show_buffer(_drawing.get_prop_buffer(), _drawing.get_prop_count())
	var had_anybody := _has_anybody
	_has_anybody = crowd.count > 0 or _world_node.world.get_walker_count() > 0
	if not (had_anybody or _has_anybody):
		return
	_door_rect = _drawing.get_door_rect()
	if _door_rect.has_area():
		var size := _door_rect.size
		var bytes := _drawing.get_door_bytes()
		var image := Image.create_from_data(size.x, size.y, false, Image.FORMAT_RG8, bytes)
		if Vector2i(_doors.get_size()) == size:
			_doors.update(image)
		else:
			_doors.set_image(image)
	_world_node.note_time(&"people", started)
