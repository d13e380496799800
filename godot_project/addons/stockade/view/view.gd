class_name StockadeView
extends Node3D
## Shows a world in 3D, cut away at one level, with its rooms and a ghost. It also says which tile
## is where on the screen.

## Everything is about to be drawn afresh, for a new world or a new style.
signal reset
## [member level] or [member full_walls] has changed.
signal cutaway_changed

const ChunkMeshes := preload("chunk_meshes.gd")
const Ghost := preload("ghost.gd")
const People := preload("people.gd")
const Ring := preload("ring.gd")
const RoomLabels := preload("room_labels.gd")
const Scenery := preload("scenery.gd")
const TileTexture := preload("tile_texture.gd")
const WORLD_SHADER := preload("world.gdshader")
## A drag may run this far past the map, so that the player sees where the map ends.
const MARGIN := 8
## The cursor may miss what moves by this many pixels, however far out the view is.
const LEEWAY := 16.0

## The node that runs the world.
@export var world_node: StockadeWorldNode
## A game's own colours, materials and meshes.
@export var style: StockadeStyle:
	set(value):
		style = value
		if is_node_ready():
			_reset()
## The level on show. Those above it are hidden.
@export_range(0, 7) var level := 0:
	set(value):
		level = value if drawing == null else clampi(value, 0, world_node.world.get_size().y - 1)
		_cut()
## Whether the walls of that level stand at their full height.
@export var full_walls := false:
	set(value):
		full_walls = value
		_cut()
## The height that they are pressed down to otherwise.
@export_range(0.2, 3.0, 0.1, "suffix:m") var cut_height := 1.0
## Whether rooms have their names written on them.
@export var show_room_labels := true
## How strongly a working room's colour covers its floor.
@export_range(0.0, 1.0) var room_tint := 0.42:
	set(value):
		room_tint = value
		_material.set_shader_parameter(&"room_tint", value)
## Whether a game's own walkers are drawn. Clear it to draw them yourself.
@export var show_walkers := true
## The time that meshing may take in one frame. At least one chunk is always finished.
@export_range(0.0, 50.0, 0.5, "suffix:ms") var mesh_budget := 4.0

## What Rust prepares for drawing. Null until there is a world.
var drawing: StockadeDrawing
## The plan shown as a ghost, or null.
var ghost: StockadePlan:
	set(value):
		ghost = value
		_ghost.show_plan(ghost, level)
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
## Where the mouse is, in the viewport.
var pointer := Vector2.ZERO
## Whether the 3D shapes are drawn. [StockadeAsciiOverlay] clears this to stand alone.
var show_shapes := true:
	set(value):
		show_shapes = value
		_chunks.visible = value
		_scenery.visible = value
		_ghost.visible = value
		_people.visible = value
## How many chunk meshes have been built.
var mesh_builds := 0
## Raised by whatever changes the marks of [member drawing].
var marks_revision := 0

var _material := ShaderMaterial.new()
var _chunks := ChunkMeshes.new(_material)
var _ghost := Ghost.new(_material)
var _scenery := Scenery.new(_material)
var _people := People.new(_material)
var _labels := RoomLabels.new(get_screen_position)
var _ring := Ring.new(Color(1.0, 0.85, 0.4, 0.8))
var _tiles := TileTexture.new()
var _is_pointer_inside := false


func _init() -> void:
	# A world loaded behind a menu that pauses the tree is still drawn.
	process_mode = PROCESS_MODE_ALWAYS
	_material.shader = WORLD_SHADER
	_material.set_shader_parameter(&"tiles", _tiles.texture)
	var labels := CanvasLayer.new()
	labels.layer = 0
	labels.add_child(_labels)
	for child: Node in [_chunks, _scenery, _ghost, _people, _ring, labels]:
		add_child(child, false, INTERNAL_MODE_FRONT)


# Not in _init, which may run on a loading thread while the main one reads the input map.
func _enter_tree() -> void:
	StockadeActions.register()


func _ready() -> void:
	assert(world_node != null, "StockadeView needs its World Node set in the inspector")
	world_node.world_replaced.connect(_reset)
	if world_node.has_world():
		_reset()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_MOUSE_EXIT:
		_is_pointer_inside = false


func _process(delta: float) -> void:
	if drawing == null:
		return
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
	if _scenery.refresh(drawing, get_visible_tiles().grow(4 + 3 * level), deadline):
		world_node.note_time(&"scenery", started)
	started = Time.get_ticks_usec()
	if _tiles.refresh(drawing, level):
		world_node.note_time(&"room tints", started)
	_people.refresh(level, get_visible_tiles(), show_walkers, ghost != null, delta)
	_labels.visible = (
		show_room_labels and is_visible_in_tree() and get_viewport().get_camera_3d() != null
	)
	if _labels.visible:
		_labels.refresh(world_node.world, drawing, level, get_visible_tiles(), ghost, pointer)


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		pointer = (event as InputEventMouse).position
		_is_pointer_inside = get_viewport().get_visible_rect().has_point(pointer)


func _unhandled_key_input(event: InputEvent) -> void:
	if get_tree().paused:
		return
	if StockadeActions.is_press(event, &"stockade_level_up"):
		level += 1
	elif StockadeActions.is_press(event, &"stockade_level_down"):
		level -= 1
	elif StockadeActions.is_press(event, &"stockade_full_walls"):
		full_walls = not full_walls


## Whether the mouse is in the window, and over no panel.
func is_pointer_on_world() -> bool:
	var control := get_viewport().gui_get_hovered_control()
	while control != null and control.mouse_filter != Control.MOUSE_FILTER_STOP:
		control = control.get_parent_control()
	return drawing != null and _is_pointer_inside and control == null


## The point on the current level under a screen position, in tiles east and south.
## [param height] raises the plane that it lies in.
func get_point_at(screen_position: Vector2, height := 0.0) -> Vector2:
	var camera := get_viewport().get_camera_3d()
	if camera == null:
		return Vector2.ZERO
	var origin := to_local(camera.project_ray_origin(screen_position))
	var ray := global_basis.inverse() * camera.project_ray_normal(screen_position)
	var point := origin + ray * (get_plane_height() + height - origin.y) / minf(ray.y, -0.001)
	return Vector2(point.x, point.z)


## The cell on the current level under a screen position. It may be a little off the map.
func get_cell_at(screen_position: Vector2) -> Vector3i:
	var limits := get_map_rect().grow(MARGIN)
	var tile := Vector2i(get_point_at(screen_position).floor())
	tile = tile.clamp(limits.position, limits.end - Vector2i.ONE)
	return Vector3i(tile.x, level, tile.y)


## The cell of the wall or door that shows at a screen position, which may hide the ground of
## another. If none shows there, the same as [method get_cell_at].
func get_wall_at(screen_position: Vector2) -> Vector3i:
	for share: float in [1.0, 0.75, 0.5, 0.25] if show_shapes else []:
		var height := share * (_get_standing_height() - StockadeDrawing.get_slab_height())
		var point := Vector2i(get_point_at(screen_position, height).floor())
		var tile := world_node.world.get_tile(Vector3i(point.x, level, point.y))
		if tile != null and not (tile.wall.is_empty() and tile.door.is_empty()):
			return Vector3i(point.x, level, point.y)
	return get_cell_at(screen_position)


## The creature, plant, house or cloud that shows at a screen position, or null.
func get_thing_at(screen_position: Vector2) -> StockadeThing:
	if drawing == null:
		return null
	var point := get_point_at(screen_position)
	var slant := get_point_at(screen_position, 1.0) - point if show_shapes else Vector2.ZERO
	var leeway := point.distance_to(get_point_at(screen_position + Vector2(LEEWAY, 0.0)))
	return drawing.pick(level, point, slant, leeway, world_node.world.get_tick_fraction())


## Where a place on the map is drawn: as it is, or flat on the level while the shapes are hidden.
func as_drawn(place: Vector3) -> Vector3:
	return place if show_shapes else Vector3(place.x, get_plane_height(), place.z)


## Where a point on the current level is on the screen.
func get_screen_position(point: Vector2) -> Vector2:
	var position_3d := to_global(Vector3(point.x, get_plane_height(), point.y))
	return get_viewport().get_camera_3d().unproject_position(position_3d)


## The smallest rectangle that holds the tiles on the screen. With no camera, the whole map.
func get_visible_tiles() -> Rect2i:
	if get_viewport().get_camera_3d() == null:
		return get_map_rect()
	var screen := get_viewport().get_visible_rect().size
	var seen := Rect2(get_point_at(Vector2.ZERO), Vector2.ZERO)
	for corner: Vector2 in [Vector2.RIGHT, Vector2.DOWN, Vector2.ONE]:
		seen = seen.expand(get_point_at(corner * screen))
	return Rect2i(seen.intersection(get_map_rect()).grow(2.0)).intersection(get_map_rect())


## The tiles of one level.
func get_map_rect() -> Rect2i:
	var size := world_node.world.get_size()
	return Rect2i(0, 0, size.x, size.z)


## The height of the current level's floor, where picking happens.
func get_plane_height() -> float:
	return level * StockadeDrawing.get_level_height() + StockadeDrawing.get_slab_height()


## How many chunks are waiting for a mesh.
func get_waiting_meshes() -> int:
	var middle := get_cell_at(get_viewport().get_visible_rect().get_center())
	return 0 if drawing == null else drawing.queue_meshes(middle)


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
	drawing = StockadeDrawing.of(world_node.world)
	if drawing == null:
		return
	if style != null:
		style.apply_to(drawing)
	_chunks.clear(world_node.world.get_size().y)
	_scenery.clear(drawing, get_map_rect().size)
	_tiles.clear(get_map_rect().size)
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
	_chunks.cut(level, _get_standing_height())
	_ghost.cut(level, _get_standing_height(), get_map_rect())
	cutaway_changed.emit()


func _get_standing_height() -> float:
	return StockadeDrawing.get_level_height() if full_walls else cut_height
