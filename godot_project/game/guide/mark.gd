extends Control
## An outline on the ground, and in it a dot to click or an arrow to drag along.

const COLOR := preload("ring.gd").COLOR

var view: StockadeView
var site := Rect2i()
## The tiles from which and to which the mouse goes.
var stroke: Array[Vector2i] = []
var shows_stroke := false


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	if not site.has_area():
		return
	var outline := PackedVector2Array()
	for corner in StockadePicker.CORNERS:
		outline.append(
			view.get_screen_position(Vector2(site.position) + corner * Vector2(site.size))
		)
	draw_colored_polygon(outline, Color(COLOR, 0.15))
	outline.append(outline[0])
	draw_polyline(outline, COLOR, 2.0, true)
	if not shows_stroke:
		return
	var from := view.get_screen_position(Vector2(stroke[0]) + Vector2(0.5, 0.5))
	var to := view.get_screen_position(Vector2(stroke[1]) + Vector2(0.5, 0.5))
	var share := fmod(Time.get_ticks_msec() / 1400.0, 1.0)
	draw_circle(from, 4.0, Color.WHITE, true, -1.0, true)
	if from == to:
		draw_circle(from, 6.0 + 14.0 * share, Color(Color.WHITE, 1.0 - share), false, 2.0, true)
		return
	var back := to.direction_to(from) * 14.0
	draw_dashed_line(from, to, Color.WHITE, 2.0, 7.0)
	draw_colored_polygon([to, to + back.rotated(0.45), to + back.rotated(-0.45)], Color.WHITE)
	draw_circle(from.lerp(to, share), 7.0, COLOR, true, -1.0, true)
