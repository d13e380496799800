@tool
extends RefCounted
## One room's label: its words, its place on the screen, and how it is drawn.

const Plate := preload("label_plate.gd")
const NAME_SIZE := 13
const FAULT_SIZE := 11
const PADDING := Vector2(5.0, 2.0)
const PLAIN := Color(0.09, 0.1, 0.14, 0.78)
const LACKING := Color(0.42, 0.26, 0.03, 0.9)
const FAULTY := Color(0.45, 0.07, 0.07, 0.9)
const PIN_RADIUS := 3.5

## Where its room is.
var spot: Vector2
## Where it is drawn: over [member spot], until it is moved aside.
var box: Rect2
var title_size: Vector2

var _label: StockadeRoomLabel
var _font: Font
var _faults := ""


## Faults wrap at [param width]. With no width, they are left out.
func _init(label: StockadeRoomLabel, at: Vector2, font: Font, width := 0.0) -> void:
	_label = label
	_font = font
	spot = at
	title_size = font.get_string_size(label.room.label, HORIZONTAL_ALIGNMENT_LEFT, -1, NAME_SIZE)
	var notes := Vector2.ZERO
	if width > 0.0 and not label.room.works:
		_faults = "\n".join(label.room.faults)
		notes = font.get_multiline_string_size(
			_faults, HORIZONTAL_ALIGNMENT_LEFT, width, FAULT_SIZE
		)
	box = _around(at, Vector2(maxf(title_size.x, notes.x), title_size.y + notes.y))


func get_text() -> String:
	return (_label.room.label + "\n" + _faults).strip_edges()


## The box of [method shortened].
func get_title_box() -> Rect2:
	return _around(box.get_center(), title_size)


## The same with the name alone.
func shortened() -> Plate:
	var plate := Plate.new(_label, spot, _font)
	plate.box = get_title_box()
	return plate


func draw(canvas: CanvasItem) -> void:
	var style := StyleBoxFlat.new()
	style.set_corner_radius_all(4)
	style.bg_color = _color()
	canvas.draw_style_box(style, box)
	var centred := HORIZONTAL_ALIGNMENT_CENTER
	var pen := box.position + Vector2(0.0, PADDING.y + _font.get_ascent(NAME_SIZE))
	var ink := _label.color.lightened(0.45) if _label.room.works else Color.WHITE
	canvas.draw_string(_font, pen, _label.room.label, centred, box.size.x, NAME_SIZE, ink)
	pen += Vector2(PADDING.x, _font.get_descent(NAME_SIZE) + _font.get_ascent(FAULT_SIZE))
	var width := box.size.x - 2.0 * PADDING.x + 1.0
	canvas.draw_multiline_string(
		_font, pen, _faults, centred, width, FAULT_SIZE, -1, Color.MISTY_ROSE
	)


## Joins it to its room, if it has been moved off that.
func draw_leader(canvas: CanvasItem) -> void:
	if not box.has_point(spot):
		canvas.draw_line(spot, spot.clamp(box.position, box.end), Color(_color(), 1.0), 1.5, true)


func draw_pin(canvas: CanvasItem) -> void:
	var corner := spot - Vector2.ONE * PIN_RADIUS
	var pin := Rect2(corner.round(), 2.0 * PIN_RADIUS * Vector2.ONE)
	canvas.draw_rect(pin.grow(1.0), Color.WHITE)
	canvas.draw_rect(pin, Color(_color() * 1.9, 1.0))


func _color() -> Color:
	if _label.room.works:
		return PLAIN
	return LACKING if _label.room.problems.is_empty() else FAULTY


func _around(middle: Vector2, text_size: Vector2) -> Rect2:
	var extent := text_size + 2.0 * PADDING
	return Rect2((middle - extent / 2.0).round(), extent)
