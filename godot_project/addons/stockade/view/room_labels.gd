@tool
extends Control
## Writes on the rooms of a [StockadeView] their names and problems, as far as there is space.

const MOST_LABELS := 150
## With tiles smaller than this, in pixels, no label would fit.
const SMALLEST_TILE := 4.0
## In a furnished room of this many tiles, a name would hide what tells it better.
const SMALL_ROOM := 9
## In perspective, the area that is asked about grows to multiples of this.
const AREA_STEP := 8
const NAME_SIZE := 13
const PROBLEM_SIZE := 11
## Problems wrap at the width of their room, or at this if that is less.
const NARROWEST_NOTES := 120.0
## Problems make way for the cursor, unless it is making the room and so wants to hear of them.
const PAINTS: Array[StockadeOrder.Tool] = [
	StockadeOrder.TOOL_PAINT, StockadeOrder.TOOL_FILL, StockadeOrder.TOOL_ROOM
]
const PADDING := Vector2(5.0, 2.0)
const PLATE := Color(0.09, 0.1, 0.14, 0.78)
const LACKING_PLATE := Color(0.42, 0.26, 0.03, 0.9)
const FAULTY_PLATE := Color(0.45, 0.07, 0.07, 0.9)

## The text of each label on the screen.
var shown: Array[String] = []

var _view: StockadePicker
var _covered := Rect2()
## Where problems are written, or would be but for the cursor.
var _note_boxes: Array[Rect2] = []
var _pointer := Vector2.INF
var _labels: Array[StockadeRoomLabel] = []
var _asked_for := []
var _drawn_for := []
var _plate := StyleBoxFlat.new()


func _init(view: StockadePicker) -> void:
	_view = view
	name = "RoomLabels"
	mouse_filter = MOUSE_FILTER_IGNORE
	_plate.set_corner_radius_all(4)


func refresh(seen: Rect2i, ghost: StockadePlan) -> void:
	var drawing := _view.drawing
	var level := _view.level
	var eye := _view.get_eye()
	var area := _legible_part(seen)
	var near := Vector2(eye.x, eye.z).snappedf(AREA_STEP) if eye.is_finite() else Vector2.INF
	var question := [drawing, level, area, near, _view.world_node.world.get_rooms_revision()]
	if question != _asked_for:
		_asked_for = question
		_labels = drawing.get_room_labels(level, area, MOST_LABELS, near)
	_covered = _furniture_ghost(ghost)
	_pointer = Vector2.INF if ghost != null and ghost.get_tool() in PAINTS else _view.pointer
	var pointed_at := _note_boxes.find_custom(
		func(box: Rect2) -> bool: return box.has_point(_pointer)
	)
	var camera := _view.get_active_camera()
	var sight := [
		camera.get_camera_transform(), camera.get_camera_projection(), _view.global_transform
	]
	if eye.is_finite():
		sight += [_view.get_standing_height(), _view.world_node.world.get_built_revision()]
	var wanted := [question, sight, _view.get_screen_rect(), _covered, pointed_at]
	if wanted != _drawn_for:
		_drawn_for = wanted
		queue_redraw()


func _draw() -> void:
	shown.clear()
	_note_boxes.clear()
	if _labels.is_empty() or _view.drawing == null or _view.get_active_camera() == null:
		return
	var font := get_theme_default_font()
	var taken: Array[Rect2] = [_covered]
	for label in _labels:
		if label.room.works and label.room.tiles <= SMALL_ROOM and label.room.is_furnished:
			continue
		var point := Rect2(label.place).get_center()
		var middle := _place_on_screen(point)
		if not middle.is_finite():
			continue
		var span := _tile_size(point) * maxi(label.place.size.x, label.place.size.y)
		var problems := "\n".join(label.room.faults)
		var title := font.get_string_size(
			label.room.label, HORIZONTAL_ALIGNMENT_LEFT, -1, NAME_SIZE
		)
		if title.x > span * (1.0 if problems.is_empty() else 2.0):
			continue
		var notes := Vector2.ZERO
		if not problems.is_empty():
			notes = font.get_multiline_string_size(
				problems, HORIZONTAL_ALIGNMENT_LEFT, maxf(span, NARROWEST_NOTES), PROBLEM_SIZE
			)
		var box := _box(middle, title, notes)
		if not problems.is_empty():
			_note_boxes.append(box)
		if taken.any(box.intersects) or box.has_point(_pointer):
			problems = ""
			box = _box(middle, title, Vector2.ZERO)
		if not taken.any(box.intersects):
			taken.append(box)
			_draw_label(label, problems, box, font)


func _legible_part(seen: Rect2i) -> Rect2i:
	var eye := _view.get_eye()
	if not eye.is_finite():
		return seen if _tile_size(Vector2.ZERO) >= SMALLEST_TILE else Rect2i()
	var lens := _view.get_active_camera().get_camera_projection().y.y
	var reach := ceili(lens * _view.get_screen_rect().size.y / 2.0 / SMALLEST_TILE)
	var area := seen.intersection(Rect2i(int(eye.x), int(eye.z), 0, 0).grow(reach)).grow(AREA_STEP)
	var corner := area.position.snappedi(AREA_STEP)
	return Rect2i(corner, area.end.snappedi(AREA_STEP) - corner)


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


func _box(middle: Vector2, title: Vector2, notes: Vector2) -> Rect2:
	var extent := Vector2(maxf(title.x, notes.x), title.y + notes.y) + 2.0 * PADDING
	return Rect2((middle - extent / 2.0).round(), extent)


func _draw_label(label: StockadeRoomLabel, problems: String, box: Rect2, font: Font) -> void:
	var works := label.room.works
	var faulty_plate := LACKING_PLATE if label.room.problems.is_empty() else FAULTY_PLATE
	_plate.bg_color = PLATE if works else faulty_plate
	draw_style_box(_plate, box)
	var centred := HORIZONTAL_ALIGNMENT_CENTER
	var pen := box.position + Vector2(0.0, PADDING.y + font.get_ascent(NAME_SIZE))
	var color := label.color.lightened(0.45) if works else Color.WHITE
	draw_string(font, pen, label.room.label, centred, box.size.x, NAME_SIZE, color)
	pen.y += font.get_descent(NAME_SIZE) + font.get_ascent(PROBLEM_SIZE)
	pen.x += PADDING.x
	var width := box.size.x - 2.0 * PADDING.x + 1.0
	draw_multiline_string(font, pen, problems, centred, width, PROBLEM_SIZE, -1, Color.MISTY_ROSE)
	shown.append((label.room.label + "\n" + problems).strip_edges())
