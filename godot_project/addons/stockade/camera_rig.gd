@tool
@icon("res://addons/stockade/icons/camera_rig.svg")
class_name StockadeCameraRig
extends Camera3D
## An orthographic camera at a fixed tilt. It turns in quarter turns, zooms toward the cursor, and
## pans by keyboard or middle button.

## [member top_down] has changed.
signal top_down_changed

const Warnings := preload("view/warnings.gd")
const PAN_ACTIONS: Dictionary[StringName, Vector2] = {
	&"stockade_pan_up": Vector2.UP,
	&"stockade_pan_left": Vector2.LEFT,
	&"stockade_pan_down": Vector2.DOWN,
	&"stockade_pan_right": Vector2.RIGHT,
}
const ZOOM_STEP := 1.2
const NEAREST := 6.0
## How fast the camera settles, as a rate of decay a second.
const EASING := 18.0

## The view whose map and level the camera follows.
@export var view: StockadeView:
	set(value):
		view = value
		update_configuration_warnings()
## How steeply the camera looks down.
@export_range(20.0, 80.0, 1.0, "degrees") var tilt := 52.0
## How far the tilted camera is turned from the grid, so that two sides of each wall show.
@export_range(0.0, 45.0, 1.0, "degrees") var skew := 30.0
## Screen heights a second, when panning by keyboard.
@export var pan_speed := 1.0
## Whether to look straight down, square to the grid.
@export var top_down := false:
	set(value):
		top_down = value
		top_down_changed.emit()

## The point in the middle of the screen, in tiles east and south.
var focus := Vector2.ZERO
## Quarter turns from having north at the top, counted to the left.
var quarter_turns := 0
## The height of the screen in metres that the camera is settling to.
var zoom := 34.0:
	set(value):
		zoom = value
		_zoom_anchor = Vector2.INF

## Pitch, yaw and height, as they are now.
var _pose := Vector3.ZERO
## The screen position that stays put while zooming. If it is not finite, the middle does.
var _zoom_anchor := Vector2.INF
var _is_grabbing := false
var _held: Dictionary[StringName, Vector2] = {}


func _init() -> void:
	process_priority = -20
	projection = PROJECTION_ORTHOGONAL


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.if_unset(view, "View")


func _ready() -> void:
	if Engine.is_editor_hint():
		set_process(false)
		return
	assert(view != null, "StockadeCameraRig needs its View set in the inspector")
	view.reset.connect(_frame_map)
	_frame_map()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_WM_WINDOW_FOCUS_OUT, NOTIFICATION_PAUSED]:
		_is_grabbing = false


func _process(delta: float) -> void:
	var heading := Vector2.ZERO
	for action: StringName in _held.keys():
		if Input.is_action_pressed(action):
			heading += _held[action]
		else:
			_held.erase(action)
	focus += heading.normalized().rotated(-_pose.y) * pan_speed * size * minf(delta, 0.1)

	var share := 1.0 - exp(-EASING * delta)
	var goal := _goal_pose()
	_pose = goal if _pose.distance_to(goal) < 0.004 else _pose.lerp(goal, share)
	_place()
	if not is_equal_approx(size, zoom):
		var middle := get_viewport().get_visible_rect().get_center()
		var anchor := _zoom_anchor if _zoom_anchor.is_finite() else middle
		var anchored := view.get_point_at(anchor)
		size = zoom if absf(size / zoom - 1.0) < 0.004 else lerpf(size, zoom, share)
		_place()
		focus += anchored - view.get_point_at(anchor)
		_place()


# A grab starts only on the world, but goes on across panels.
func _input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if _is_grabbing and motion != null:
		_is_grabbing = motion.button_mask & MOUSE_BUTTON_MASK_MIDDLE != 0
		if _is_grabbing:
			_slide(motion.position - motion.relative, motion.position)


func _unhandled_input(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	var middle := get_viewport().get_visible_rect().get_center()
	if button != null and button.pressed:
		# A touchpad sends one notch as many small events. A system that cannot tell sends 0.
		var notches := button.factor if button.factor > 0.0 else 1.0
		match button.button_index:
			MOUSE_BUTTON_MIDDLE:
				_is_grabbing = true
			MOUSE_BUTTON_WHEEL_UP:
				zoom_by(pow(ZOOM_STEP, -notches), button.position)
			MOUSE_BUTTON_WHEEL_DOWN:
				zoom_by(pow(ZOOM_STEP, notches), button.position)
	elif event is InputEventMagnifyGesture:
		var pinch := event as InputEventMagnifyGesture
		zoom_by(1.0 / pinch.factor, pinch.position)
	elif event is InputEventPanGesture:
		_slide(middle + (event as InputEventPanGesture).delta * 12.0, middle)
	elif StockadeActions.is_press(event, &"stockade_zoom_in", true):
		zoom_by(1.0 / ZOOM_STEP, middle)
	elif StockadeActions.is_press(event, &"stockade_zoom_out", true):
		zoom_by(ZOOM_STEP, middle)
	elif StockadeActions.is_press(event, &"stockade_turn_left"):
		quarter_turns += 1
	elif StockadeActions.is_press(event, &"stockade_turn_right"):
		quarter_turns -= 1
	elif StockadeActions.is_press(event, &"stockade_top_down"):
		top_down = not top_down
	for action in PAN_ACTIONS:
		# Ctrl+S is no S, but Shift may be down for a straight wall.
		if event.is_action_pressed(action, false, not Input.is_key_pressed(KEY_SHIFT)):
			_held[action] = PAN_ACTIONS[action]


## Multiplies the width in view, keeping the point under [param screen_position] still.
func zoom_by(factor: float, screen_position: Vector2) -> void:
	var map := view.get_map_rect().size
	zoom = clampf(zoom * factor, NEAREST, maxf(1.3 * maxi(map.x, map.y), 40.0))
	_zoom_anchor = screen_position


## Shows the whole map.
func frame_all() -> void:
	var map := view.get_map_rect().size
	focus = Vector2(map) / 2.0
	zoom = maxi(map.x, map.y)


## Jumps to where the camera is heading.
func settle() -> void:
	_pose = _goal_pose()
	size = zoom
	_place()


## Whether the camera has arrived where it was heading.
func is_settled() -> bool:
	return _pose == _goal_pose() and is_equal_approx(size, zoom)


func _frame_map() -> void:
	focus = Rect2(view.get_map_rect()).get_center()
	quarter_turns = 0
	zoom = 34.0
	settle()


func _slide(from: Vector2, to: Vector2) -> void:
	focus += view.get_point_at(from) - view.get_point_at(to)
	_place()


func _goal_pose() -> Vector3:
	var yaw := quarter_turns * 90.0 + (0.0 if top_down else skew)
	return Vector3(deg_to_rad(90.0 if top_down else tilt), deg_to_rad(yaw), view.get_plane_height())


func _place() -> void:
	focus = focus.clamp(Vector2.ZERO, view.get_map_rect().size)
	var distance := 2.0 * size + 60.0
	var turned := Basis.from_euler(Vector3(-_pose.x, _pose.y, 0.0))
	var origin := Vector3(focus.x, _pose.z, focus.y) + turned.z * distance
	far = 2.0 * distance + 60.0
	global_transform = view.global_transform * Transform3D(turned, origin)
