extends Control
## A pulsing frame round a button, with an arrow that points at it from the middle of the screen.

const COLOR := Color(1.0, 0.86, 0.3)

var target: Control


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	if not is_instance_valid(target):
		return
	var pulse := 0.5 + 0.5 * sin(Time.get_ticks_msec() / 160.0)
	var frame := target.get_global_rect().grow(2.0)
	draw_rect(frame, Color(COLOR, 0.6 + 0.4 * pulse), false, 3.0)
	var away := Vector2.DOWN if frame.position.y < 0.3 * get_viewport_rect().size.y else Vector2.UP
	var tip := frame.get_center() + away * (0.5 * frame.size.y + 4.0 + 6.0 * pulse)
	var base := tip + 20.0 * away
	var arrow := PackedVector2Array([tip, base + Vector2(13, 0), base - Vector2(13, 0), tip])
	draw_colored_polygon(arrow.slice(0, 3), COLOR)
	draw_polyline(arrow, Color.BLACK, 1.5, true)
