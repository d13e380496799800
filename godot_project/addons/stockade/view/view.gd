@tool
@icon("res://addons/stockade/icons/view.svg")
class_name StockadeView
extends StockadePicker
## Shows a world in 3D, cut away at one level, with its rooms and a ghost. It also says which tile
## is where on the screen: see [StockadePicker].

## Everything is about to be drawn afresh, for a new world or a new style.
signal reset

const ChunkMeshes := preload("chunk_meshes.gd")
const Ghost := preload("ghost.gd")
const Models := preload("models.gd")
const People := preload("people.gd")
const Plans := preload("plans.gd")
const Ring := preload("ring.gd")
const RoomLabels := preload("room_labels.gd")
const Scenery := preload("scenery.gd")
const ScreenLayer := preload("screen_layer.gd")
const TileTexture := preload("tile_texture.gd")
const Warnings := preload("warnings.gd")
const WORLD_SHADER := preload("world.gdshader")

## A game's own colours, materials, meshes and scenes.
@export var style: StockadeStyle:
	set(value):
		if style != null:
			style.changed.disconnect(_reset)
		style = value
		if style != null:
			style.changed.connect(_reset)
		_reset()
## Whether rooms have their names written on them.
@export var show_room_labels := true
## How strongly a working room's colour covers its floor.
@export_range(0.0, 1.0) var room_tint := 0.42:
	set(value):
		room_tint = value
		_material.set_shader_parameter(&"room_tint", value)
## Whether a game's own walkers are drawn. Clear it to draw them yourself.
@export var show_walkers := true
## The most agents for whom the style's scenes stand in, and the most objects and doors. The nearest
## come first, and the rest are drawn as if their kind had no scene.
@export_range(0, 1000, 1, "or_greater") var scene_budget := 128
## No scene is made further than this from [method get_focus].
@export_range(0.0, 120.0, 1.0, "suffix:m") var scene_distance := 48.0
## The time that meshing may take in one frame. At least one chunk is always finished.
@export_range(0.0, 50.0, 0.5, "suffix:ms") var mesh_budget := 4.0

## The plan shown as a ghost, or null.
var ghost: StockadePlan:
	set(value):
		ghost = value
		_ghost.show_plan(ghost, level, drawing, style)
## Whether the whole ghost shows as refused, for a reason of the game's own.
var is_ghost_refused := false:
	set(value):
		if value != is_ghost_refused:
			is_ghost_refused = value
			_ghost.refuse(value)
## What is ringed as being under the cursor, or null.
var hovered: StockadeThing:
	set(value):
		hovered = value
		_ring.hide()
		if hovered != null:
			_ring.show_at(global_transform, as_drawn(hovered.position))
## A part of the screen that room labels keep out of, such as that of a [StockadeCursorLabel].
var covered_rect := Rect2()
## How many chunk meshes have been built.
var mesh_builds := 0
## Raised by whatever changes the marks of [member drawing].
var marks_revision := 0

var _material := ShaderMaterial.new()
var _chunks := ChunkMeshes.new(_material)
var _ghost := Ghost.new(_material)
var _plans := Plans.new()
var _scenery := Scenery.new(_material)
var _people := People.new(_material)
var _models := Models.new()
var _labels := RoomLabels.new(self)
var _ring := Ring.new(Color(1.0, 0.85, 0.4, 0.8))
var _tiles := TileTexture.new()
var _label_layer := ScreenLayer.new()
var _style_faults := PackedStringArray()


func _init() -> void:
	# A world loaded behind a menu that pauses the tree is still drawn.
	process_mode = PROCESS_MODE_ALWAYS
	_material.shader = WORLD_SHADER
	_material.set_shader_parameter(&"tiles", _tiles.texture)
	_label_layer.add_child(_labels)
	for child: Node in [_chunks, _scenery, _plans, _ghost, _people, _models, _ring, _label_layer]:
		add_child(child, false, INTERNAL_MODE_FRONT)


# Not in _init, which may run on a loading thread while the main one reads the input map.
func _enter_tree() -> void:
	if not Engine.is_editor_hint():
		StockadeActions.register()


func _ready() -> void:
	set_process_input(not Engine.is_editor_hint())
	set_process_unhandled_key_input(not Engine.is_editor_hint())
	_reset()


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.if_unset(world_node, "World Node") + _style_faults


func _process(delta: float) -> void:
	if drawing == null:
		return
	if not is_instance_valid(world_node):
		_reset()
		return
	var seen := get_visible_tiles()
	# Before the meshes, which leave out whatever is given a model now.
	_people.set_reach(get_focus(), scene_distance, scene_budget if show_shapes else 0)
	_people.refresh(level, seen, show_walkers, ghost != null, delta)
	_models.refresh(world_node, delta)
	var started := Time.get_ticks_usec()
	if get_waiting_meshes() > 0:
		var chunk := drawing.build_next_mesh()
		while chunk != null:
			_chunks.replace(chunk, style)
			mesh_builds += 1
			var has_time := Time.get_ticks_usec() - started < mesh_budget * 1000.0
			chunk = drawing.build_next_mesh() if has_time else null
		world_node.note_time(&"meshes", started)
	var deadline := started + mesh_budget * 1000.0
	started = Time.get_ticks_usec()
	# What stands tall may show from a little outside the view.
	if _scenery.refresh(drawing, seen.grow(4 + 3 * level), deadline):
		world_node.note_time(&"scenery", started)
	started = Time.get_ticks_usec()
	if _tiles.refresh(drawing, level):
		world_node.note_time(&"room tints", started)
	_plans.refresh(world_node.world, drawing, seen.grow(3 * level))
	var eye := get_active_camera()
	_labels.visible = show_room_labels and is_visible_in_tree() and eye != null
	if _labels.visible:
		_label_layer.show_on(eye.get_viewport())
		_labels.refresh(seen, ghost, covered_rect)


func _unhandled_key_input(event: InputEvent) -> void:
	if get_tree().paused:
		return
	if StockadeActions.is_press(event, &"stockade_level_up"):
		level += 1
	elif StockadeActions.is_press(event, &"stockade_level_down"):
		level -= 1
	elif StockadeActions.is_press(event, &"stockade_full_walls"):
		full_walls = not full_walls


## How many chunks are waiting for a mesh.
func get_waiting_meshes() -> int:
	var focus := get_focus().clamp(Vector2.ZERO, get_map_rect().size)
	return 0 if drawing == null else drawing.queue_meshes(Vector3(focus.x, level, focus.y))


## The instance of a style's scene that stands for a person now, or null.
func get_person_scene(id: int) -> Node3D:
	return _models.find(StockadeKindStyle.AGENT, id)


## The same for an object.
func get_object_scene(id: int) -> Node3D:
	return _models.find(StockadeOrder.TOOL_FURNISH, id)


## Gives a material that includes [code]tiles.gdshaderinc[/code] the facts of the current level.
func share_tiles(material: ShaderMaterial) -> void:
	material.set_shader_parameter(&"tiles", _tiles.texture)
	material.set_shader_parameter(&"map_size", get_map_rect().size)


## Gives a material that includes [code]verdicts.gdshaderinc[/code] the verdicts of [member ghost].
func share_ghost(material: ShaderMaterial) -> void:
	_ghost.share(material)


## What moves in the view, for an overlay that draws it in another way.
func get_people() -> People:
	return _people


## How many meshes of trees, houses and fields have been built.
func get_scenery_builds() -> int:
	return _scenery.builds


func _reset() -> void:
	if not is_node_ready():
		return
	var has_world := is_instance_valid(world_node) and world_node.has_world()
	drawing = StockadeDrawing.of(world_node.world) if has_world else null
	_style_faults.clear()
	if drawing != null and style != null:
		_style_faults = style.apply_to(drawing)
	if not Engine.is_editor_hint():
		for fault in _style_faults:
			push_error("StockadeStyle: " + fault)
	update_configuration_warnings()
	_show_shapes()
	if drawing == null:
		_labels.hide()
		return
	_chunks.clear(world_node.world.get_size().y)
	_scenery.clear(drawing, get_map_rect().size)
	_plans.clear()
	_tiles.clear(get_map_rect().size)
	_models.clear(drawing, style)
	_people.clear(world_node, drawing)
	for material: ShaderMaterial in [_material, _people.crowd.material, _people.wildlife.material]:
		share_tiles(material)
	ghost = null
	hovered = null
	level = level
	reset.emit()


func _cut() -> void:
	if drawing == null:
		return
	_chunks.cut(level, get_standing_height())
	_models.cut(level, get_standing_height())
	_plans.cut(level, get_standing_height())
	_ghost.cut(level, get_standing_height(), get_map_rect())
	cutaway_changed.emit()


func _show_shapes() -> void:
	for part: Node3D in [_chunks, _scenery, _plans, _ghost, _people, _models]:
		part.visible = show_shapes and drawing != null
