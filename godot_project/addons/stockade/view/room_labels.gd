@tool
extends Control
## Writes on the rooms of a [StockadeView] their names, as far as there is space, and their faults
## at any zoom.

const Plate := preload("label_plate.gd")
const MOST_LABELS := 150
## With tiles smaller than this, in pixels, no name would fit, and only faults are shown.
const SMALLEST_TILE := 4.0
## In a furnished room of this many tiles, a name would hide what tells it better.
const SMALL_ROOM := 9
## In perspective, the area that is asked about grows to multiples of this.
const AREA_STEP := 8
## From afar, it grows to multiples of this.
const FAR_STEP := 32
## Problems wrap at the width of their room, or at this if that is less.
const NARROWEST_NOTES := 140.0
## Problems make way for the cursor, unless it is making the room and so wants to hear of them.
const PAINTS: Array[StockadeOrder.Tool] = [
	StockadeOrder.TOOL_PAINT, StockadeOrder.TOOL_FILL, StockadeOrder.TOOL_ROOM
]
## One label speaks for the rooms with the same faults within this many pixels.
const SPEAKS_WITHIN := 220.0
## Where a label is tried, in its own widths and heights from its room.
const SIDESTEPS: Array[Vector2] = [
	Vector2(0.0, -0.8),
	Vector2(0.0, 0.8),
	Vector2(0.6, 0.0),
	Vector2(-0.6, 0.0),
	Vector2(1.2, 0.0),
	Vector2(-1.2, 0.0),
	Vector2(0.0, -1.9),
	Vector2(0.0, 1.9),
	Vector2(1.2, -1.1),
	Vector2(-1.2, 1.1),
	Vector2(1.2, 1.1),
	Vector2(-1.2, -1.1),
	Vector2(0.0, -3.0),
	Vector2(0.0, 3.0),
	Vector2(0.0, -4.1),
	Vector2(0.0, 4.1),
]

## The text of each label on the screen.
var shown: Array[String] = []

var _view: StockadePicker
var _labels: Array[StockadeRoomLabel] = []
## Every label that has a place, and the pins of faulty rooms that have none on them.
var _plates: Array[Plate] = []
var _pins: Array[Plate] = []
## Those of them that make way for the cursor, its label or the furniture in hand.
var _hidden: Array[Plate] = []
var _shortened: Array[Plate] = []
var _asked_for := []
var _placed_for := []


func _init(view: StockadePicker) -> void:
	_view = view
	name = "RoomLabels"
	mouse_filter = MOUSE_FILTER_IGNORE


func refresh(seen: Rect2i, ghost: StockadePlan, covered: Rect2) -> void:
	_ask(seen)
	var camera := _view.get_active_camera()
	var sight := [
		camera.get_camera_transform(), camera.get_camera_projection(), _view.global_transform
	]
	if _view.get_eye().is_finite():
		sight += [_view.get_standing_height(), _view.world_node.world.get_built_revision()]
	var wanted := [_asked_for, sight, _view.get_screen_rect()]
	if wanted != _placed_for:
		_placed_for = wanted
		_place()
		queue_redraw()
	_make_way(ghost, covered)


## Where each label is on the screen, in the order of [member shown].
func get_boxes() -> Array[Rect2]:
	var boxes: Array[Rect2] = []
	boxes.assign(_visible_plates().map(func(plate: Plate) -> Rect2: return plate.box))
	return boxes


func _draw() -> void:
	shown.clear()
	var plates := _visible_plates()
	for plate in plates:
		plate.draw_leader(self)
	for pin in _pins:
		pin.draw_pin(self)
	for plate in plates:
		plate.draw(self)
		shown.append(plate.get_text())


func _visible_plates() -> Array[Plate]:
	var plates: Array[Plate] = []
	for plate in _plates:
		if plate not in _hidden:
			plates.append(plate.shortened() if plate in _shortened else plate)
	return plates


func _ask(seen: Rect2i) -> void:
	var drawing := _view.drawing
	var level := _view.level
	var eye := _view.get_eye()
	var is_far := not eye.is_finite() and _tile_size(Vector2.ZERO) < SMALLEST_TILE
	var area := _snapped(seen, FAR_STEP) if is_far else _legible_part(seen)
	var near := Vector2(eye.x, eye.z).snappedf(AREA_STEP) if eye.is_finite() else Vector2.INF
	var question := [
		drawing,
		level,
		area,
		is_far,
		near,
		_view.world_node.world.get_rooms_revision(),
		_view.world_node.world.get_planned_revision()
	]
	if question != _asked_for:
		_asked_for = question
		_labels = (
			drawing.get_fault_labels(level, area, MOST_LABELS)
			if is_far
			else drawing.get_room_labels(level, area, MOST_LABELS, near)
		)


# Faulty rooms come first in the list, and so have the first choice of places.
func _place() -> void:
	_plates.clear()
	_pins.clear()
	var font := get_theme_default_font()
	var screen := _view.get_screen_rect()
	var taken: Array[Rect2] = []
	var crowded: Array[Plate] = []
	for label in _labels:
		var room := label.room
		if room.works and room.tiles <= SMALL_ROOM and room.is_furnished:
			continue
		var point := Rect2(label.place).get_center()
		var middle := _place_on_screen(point)
		if not middle.is_finite():
			continue
		if room.works and not crowded.is_empty():
			_place_aside(crowded, taken, screen)
		var span := _tile_size(point) * maxi(label.place.size.x, label.place.size.y)
		var plate := Plate.new(label, middle, font, maxf(span, NARROWEST_NOTES))
		var fits := plate.title_size.x <= span * (1.0 if room.works else 2.0)
		if fits and not taken.any(plate.box.intersects):
			taken.append(plate.box)
			_plates.append(plate)
		elif not room.works and screen.has_point(middle):
			crowded.append(plate)
	_place_aside(crowded, taken, screen)


# Each gets a pin, and a label beside that unless one near by says the same.
func _place_aside(crowded: Array[Plate], taken: Array[Rect2], screen: Rect2) -> void:
	var speakers: Dictionary[String, Array] = {}
	for plate in _plates:
		speakers.get_or_add(plate.get_text(), []).append(plate.spot)
	for plate in crowded:
		_pins.append(plate)
		var alike: Array = speakers.get_or_add(plate.get_text(), [])
		var is_near := func(spot: Vector2) -> bool:
			return spot.distance_to(plate.spot) < SPEAKS_WITHIN
		if alike.any(is_near):
			continue
		for step in SIDESTEPS:
			var box := Rect2((plate.box.position + step * plate.box.size).round(), plate.box.size)
			if screen.encloses(box) and not taken.any(box.grow(1.0).intersects):
				plate.box = box
				taken.append(box)
				alike.append(plate.spot)
				_plates.append(plate)
				break
	crowded.clear()


func _make_way(ghost: StockadePlan, covered: Rect2) -> void:
	var furniture := _furniture_ghost(ghost)
	var pointer := Vector2.INF if ghost != null and ghost.get_tool() in PAINTS else _view.pointer
	var gone: Array[Plate] = []
	var cut_short: Array[Plate] = []
	for plate in _plates:
		var box := plate.box
		if box.intersects(covered) or box.intersects(furniture) or box.has_point(pointer):
			box = plate.get_title_box()
			(gone if box.intersects(covered) or box.intersects(furniture) else cut_short).append(
				plate
			)
	if gone != _hidden or cut_short != _shortened:
		_hidden = gone
		_shortened = cut_short
		queue_redraw()


func _snapped(area: Rect2i, step: int) -> Rect2i:
	var corner := area.grow(step).position.snappedi(step)
	return Rect2i(corner, area.grow(step).end.snappedi(step) - corner)


func _legible_part(seen: Rect2i) -> Rect2i:
	var eye := _view.get_eye()
	if not eye.is_finite():
		return seen
	var lens := _view.get_active_camera().get_camera_projection().y.y
	var reach := ceili(lens * _view.get_screen_rect().size.y / 2.0 / SMALLEST_TILE)
	return _snapped(seen.intersection(Rect2i(int(eye.x), int(eye.z), 0, 0).grow(reach)), AREA_STEP)


# In pixels.
func _tile_size(point: Vector2) -> float:
	var across := Vector2.RIGHT
	if _view.get_eye().is_finite():
		var right := _view.global_basis.inverse() * _view.get_active_camera().global_basis.x
		across = Vector2(right.x, right.z).normalized()
	return _on_screen(point).distance_to(_on_screen(point + across))


# In perspective a label lies on its floor if that can be seen, or else level with the tops of the
# walls if the camera is above those. Else it has no place.
func _place_on_screen(point: Vector2) -> Vector2:
	var eye := _view.get_eye()
	var walls := _view.get_standing_height()
	var target := Vector3(point.x, _view.get_plane_height(), point.y)
	if not eye.is_finite() or not _view.show_shapes:
		return _on_screen(point)
	if _view.drawing.is_in_sight(_view.level, walls, eye, target):
		return _on_screen(point)
	return _view.get_screen_position(point, walls) if eye.y > target.y + walls else Vector2.INF


# No label covers the furniture in hand.
func _furniture_ghost(ghost: StockadePlan) -> Rect2:
	if (
		ghost == null
		or not ghost.get_tool() in [StockadeOrder.TOOL_FURNISH, StockadeOrder.TOOL_MOVE]
	):
		return Rect2()
	var tiles := Rect2(ghost.get_bounds()).grow(-0.3)
	var first := Rect2(_on_screen(tiles.position), Vector2.ONE)
	var covered := first.expand(_on_screen(tiles.end))
	return covered if covered.is_finite() else Rect2()


func _on_screen(point: Vector2) -> Vector2:
	return _view.get_screen_position(point)
