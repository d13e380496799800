extends RefCounted
## Draws Steevie's body and his faces.

enum Face { SMILE, GRIN, GASP, WINCE, SAD, PUZZLED }

const DAY := Color("ffd75e")
const NIGHT := Color("a99cf5")
const INK := Color("1c212c")
const BLUSH := Color(1.0, 0.5, 0.6, 0.55)
## By face: how he looks as characters, and how far the corners of his mouth turn up.
const TEXTS: Array[String] = ["•‿•", "^o^", "O.O", ">_<", "T_T", "o_O"]
const SMILES: Array[float] = [3.5, 5.0, 0.0, -1.0, -3.0, 0.0]


static func draw_body(canvas: CanvasItem, ring: PackedVector2Array, color: Color) -> void:
	var hull := Geometry2D.convex_hull(ring)
	# A shape that is squashed flat has nothing to fill.
	if not Geometry2D.triangulate_polygon(hull.slice(1)).is_empty():
		canvas.draw_colored_polygon(hull.slice(1), color)
	canvas.draw_polyline(hull, color.darkened(0.6), 1.5, true)


static func draw_as_text(
	canvas: CanvasItem, ring: PackedVector2Array, middle: Vector2, face: Face, color: Color
) -> void:
	var font := StockadeFonts.get_mono()
	draw_body(canvas, ring, INK)
	for point in ring:
		canvas.draw_char(font, point + Vector2(-3.0, 3.0), "o", 9, color)
	var start := middle + Vector2(-20.0, 4.0)
	canvas.draw_string(font, start, TEXTS[face], HORIZONTAL_ALIGNMENT_CENTER, 40.0, 13, color)


static func draw_face(canvas: CanvasItem, middle: Vector2, face: Face) -> void:
	canvas.draw_ellipse(middle + Vector2(-8.0, -9.0), 3.5, 2.0, Color(1.0, 1.0, 1.0, 0.6))
	for side: float in [-1.0, 1.0]:
		canvas.draw_ellipse(middle + Vector2(10.5 * side, 3.0), 2.8, 1.8, BLUSH)
		_draw_eye(canvas, middle + Vector2(6.0 * side, -2.5), side, face)
	var mouth := PackedVector2Array()
	for step in 7:
		var along := step / 3.0 - 1.0
		var depth := 3.5 + maxf(-SMILES[face], 0.0) + SMILES[face] * (1.0 - along * along)
		mouth.append(middle + Vector2(5.0 * along, depth + along * float(face == Face.PUZZLED)))
	if face == Face.GASP:
		canvas.draw_circle(middle + Vector2(0.0, 6.0), 3.0, INK, true, -1.0, true)
	elif face == Face.GRIN:
		canvas.draw_colored_polygon(mouth, INK)
	else:
		canvas.draw_polyline(mouth, INK, 1.3, true)


static func _draw_eye(canvas: CanvasItem, at: Vector2, side: float, face: Face) -> void:
	var strokes: Dictionary[Face, PackedVector2Array] = {
		Face.GRIN: [Vector2(-2.5, 1.5), Vector2(0.0, -1.5), Vector2(2.5, 1.5)],
		Face.WINCE: [Vector2(2.0, -2.5), Vector2(-2.0, 0.0), Vector2(2.0, 2.5)],
		Face.SAD: [Vector2(-2.5, -1.5), Vector2(0.0, 0.5), Vector2(2.5, 1.0)],
	}
	if face in strokes:
		var mirror := Transform2D(0.0, Vector2(side, 1.0), 0.0, at)
		canvas.draw_polyline(mirror * strokes[face], INK, 1.3, true)
	else:
		var is_wide := face == Face.GASP or (face == Face.PUZZLED and side > 0.0)
		canvas.draw_circle(at, 3.0 if is_wide else 2.0, INK, true, -1.0, true)
