@tool
@abstract class_name StockadePicker
extends Node3D
## The half of a [StockadeView] that says which part of the map is where on the screen.

## [member level] or [member full_walls] has changed.
@warning_ignore("unused_signal")
signal cutaway_changed

## A drag may run this far past the map, so that the player sees where the map ends.
const MARGIN := 8
## The cursor may miss what moves by this many pixels, however far out the view is.
const LEEWAY := 16.0
## Round the screen, in shares of its size.
const CORNERS: Array[Vector2] = [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]

## The node that runs the world.
@export var world_node: StockadeWorldNode:
	set(value):
		if is_instance_valid(world_node):
			world_node.world_replaced.disconnect(_reset)
		world_node = value
		if world_node != null:
			world_node.world_replaced.connect(_reset)
		_reset()
## The camera that looks at the map, in any viewport. Left empty, it is this viewport's current one.
@export var camera: Camera3D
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
@export_range(0.2, 3.0, 0.1, "suffix:m") var cut_height := 1.0:
	set(value):
		cut_height = value
		_cut()

## What Rust prepares for drawing. Null until there is a world.
var drawing: StockadeDrawing
## The editor's camera, which comes before [member camera] and is not saved.
var editor_camera: Camera3D
## Where the mouse is, in the viewport.
var pointer := Vector2.ZERO
## Whether the 3D shapes are drawn. [StockadeAsciiOverlay] clears this to stand alone.
var show_shapes := true:
	set(value):
		show_shapes = value
		_show_shapes()

var _is_pointer_inside := false


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_MOUSE_EXIT:
		_is_pointer_inside = false


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		pointer = (event as InputEventMouse).position
		_is_pointer_inside = get_viewport().get_visible_rect().has_point(pointer)


## [member camera], or else the viewport's. Null if there is neither.
func get_active_camera() -> Camera3D:
	if is_instance_valid(editor_camera):
		return editor_camera
	if is_instance_valid(camera) and camera.is_inside_tree():
		return camera
	return get_viewport().get_camera_3d() if is_inside_tree() else null


## Where a perspective camera is on the map, in metres. Not finite for any other, or for none.
func get_eye() -> Vector3:
	var eye := get_active_camera()
	if eye == null or eye.projection == Camera3D.PROJECTION_ORTHOGONAL:
		return Vector3.INF
	return to_local(eye.get_camera_transform().origin)


## The point of the current level round which most detail is drawn: that in the middle of the
## screen, or nearer to a camera that looks toward the horizon.
func get_focus() -> Vector2:
	var eye := get_eye()
	if get_active_camera() == null:
		return Rect2(get_map_rect()).get_center()
	var middle := get_point_at(get_screen_rect().get_center())
	if not eye.is_finite():
		return middle
	var foot := Vector2(eye.x, eye.z)
	return foot + (middle - foot).limit_length(2.0 * absf(eye.y - get_plane_height()))


## The screen that the camera draws on.
func get_screen_rect() -> Rect2:
	var eye := get_active_camera()
	return Rect2() if eye == null else eye.get_viewport().get_visible_rect()


## Whether the mouse is in the window, and over no panel.
func is_pointer_on_world() -> bool:
	var control := get_viewport().gui_get_hovered_control()
	while control != null and control.mouse_filter != Control.MOUSE_FILTER_STOP:
		control = control.get_parent_control()
	return drawing != null and _is_pointer_inside and control == null


## The point on the current level under a screen position, in tiles east and south.
## [param height] raises the plane that it lies in. Above the horizon, it is far off that way.
func get_point_at(screen_position: Vector2, height := 0.0) -> Vector2:
	var eye := get_active_camera()
	if eye == null:
		return Vector2.ZERO
	var origin := to_local(eye.project_ray_origin(screen_position))
	var ray := _get_ray(screen_position)
	var rise := get_plane_height() + height - origin.y
	var is_from_below := rise > 0.0 and eye.projection != Camera3D.PROJECTION_ORTHOGONAL
	var point := origin + ray * rise / (maxf(ray.y, 1e-4) if is_from_below else minf(ray.y, -1e-4))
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
	if drawing != null and show_shapes and get_eye().is_finite():
		var ground := get_point_at(screen_position)
		var target := Vector3(ground.x, get_plane_height(), ground.y)
		if _get_ray(screen_position).y * (target.y - get_eye().y) <= 0.0:
			target = get_eye() + _get_ray(screen_position) * get_active_camera().far
		var cell := get_cell_at(screen_position)
		return drawing.find_barrier(level, get_standing_height(), get_eye(), target, cell)
	for share: float in [1.0, 0.75, 0.5, 0.25] if show_shapes and drawing != null else []:
		var height := share * (get_standing_height() - StockadeDrawing.get_slab_height())
		var point := Vector2i(get_point_at(screen_position, height).floor())
		var tile := world_node.world.get_planned_tile(Vector3i(point.x, level, point.y))
		if tile != null and not (tile.wall.is_empty() and tile.door.is_empty()):
			return Vector3i(point.x, level, point.y)
	return get_cell_at(screen_position)


## The creature, plant, house or cloud that shows at a screen position, or null.
func get_thing_at(screen_position: Vector2) -> StockadeThing:
	if drawing == null:
		return null
	var fraction := world_node.world.get_tick_fraction()
	if show_shapes and get_eye().is_finite():
		var ray := _get_ray(screen_position)
		var spread := ray.angle_to(_get_ray(screen_position + Vector2(LEEWAY, 0.0)))
		var through := get_eye() + 100.0 * ray
		return drawing.pick_from(level, get_standing_height(), get_eye(), through, spread, fraction)
	var point := get_point_at(screen_position)
	var slant := get_point_at(screen_position, 1.0) - point if show_shapes else Vector2.ZERO
	var leeway := point.distance_to(get_point_at(screen_position + Vector2(LEEWAY, 0.0)))
	return drawing.pick(level, point, slant, leeway, fraction)


## Where a place on the map is drawn: as it is, or flat on the level while the shapes are hidden.
func as_drawn(place: Vector3) -> Vector3:
	return place if show_shapes else Vector3(place.x, get_plane_height(), place.z)


## Where a point on the current level, or [param height] above it, is on the screen. Not finite if
## it is behind the camera.
func get_screen_position(point: Vector2, height := 0.0) -> Vector2:
	var eye := get_active_camera()
	var place := to_global(Vector3(point.x, get_plane_height() + height, point.y))
	if (
		eye == null
		or (eye.projection != eye.PROJECTION_ORTHOGONAL and eye.is_position_behind(place))
	):
		return Vector2.INF
	return eye.unproject_position(place)


## The smallest rectangle that holds the tiles on the screen. With no camera, the whole map.
func get_visible_tiles() -> Rect2i:
	var eye := get_active_camera()
	if eye == null:
		return get_map_rect()
	var screen := get_screen_rect().size
	var points: Array[Vector2] = []
	if eye.projection == Camera3D.PROJECTION_ORTHOGONAL:
		points.assign(CORNERS.map(func(at: Vector2) -> Vector2: return get_point_at(at * screen)))
	else:
		points = _cut_frustum(eye, screen)
	if points.is_empty():
		return Rect2i()
	var seen := Rect2(points[0], Vector2.ZERO)
	for point in points:
		seen = seen.expand(point)
	return Rect2i(seen.intersection(get_map_rect()).grow(2.0)).intersection(get_map_rect())


## The tiles of one level.
func get_map_rect() -> Rect2i:
	var size := world_node.world.get_size() if is_instance_valid(world_node) else Vector3i.ZERO
	return Rect2i(0, 0, size.x, size.z)


## The height of the current level's floor, where picking happens.
func get_plane_height() -> float:
	return level * StockadeDrawing.get_level_height() + StockadeDrawing.get_slab_height()


## How high the walls of the current level are drawn.
func get_standing_height() -> float:
	return StockadeDrawing.get_level_height() if full_walls else cut_height


func _get_ray(screen_position: Vector2) -> Vector3:
	return global_basis.inverse() * get_active_camera().project_ray_normal(screen_position)


# The corners of what a camera sees between the ground and the top of the level.
func _cut_frustum(eye: Camera3D, screen: Vector2) -> Array[Vector2]:
	var top := (level + 1) * StockadeDrawing.get_level_height()
	var ends: Array[Vector3] = []
	for depth: float in [eye.near, eye.far]:
		for corner in CORNERS:
			ends.append(to_local(eye.project_position(corner * screen, depth)))
	var points: Array[Vector2] = []
	for index in ends.size():
		var from := ends[index]
		if from.y >= 0.0 and from.y <= top:
			points.append(Vector2(from.x, from.z))
		# Each end is joined to the next round its rectangle, and to its twin in the other.
		for to: Vector3 in [ends[index & 4 | (index + 1) & 3], ends[index ^ 4]]:
			for height: float in [0.0, top]:
				if (from.y < height) != (to.y < height):
					var point := from.lerp(to, inverse_lerp(from.y, to.y, height))
					points.append(Vector2(point.x, point.z))
	return points


@abstract func _reset() -> void

@abstract func _cut() -> void

@abstract func _show_shapes() -> void
