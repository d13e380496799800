extends Control
## Small things and words that are tied to places on the map, and drawn over it until they fade.

const FLY_SECONDS := 1.5
const WORD_SECONDS := 1.6
const MOST := 400
const SHADOW := Color("12151d")


class Speck:
	var place: Vector3
	var velocity := Vector3.ZERO
	var fall := 0.0
	var color := Color.WHITE
	var text := ""
	var is_words := false
	## Pixels that words rise, or radians that a character turns, over its whole life.
	var drift := 0.0
	## In tiles.
	var size := 0.7
	var seconds := FLY_SECONDS
	var age := 0.0


var view: StockadeView
var all: Array[Speck] = []


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	set_process(false)


func _process(delta: float) -> void:
	for speck in all:
		speck.age += delta
		speck.velocity.y -= speck.fall * delta
		if speck.place.y > view.get_plane_height() or speck.velocity.y > 0.0:
			speck.place += speck.velocity * delta
	all.assign(all.filter(func(speck: Speck) -> bool: return speck.age < speck.seconds))
	set_process(not all.is_empty())
	queue_redraw()


func _draw() -> void:
	if all.is_empty():
		return
	var tile := (
		100.0 / view.get_point_at(Vector2.ZERO).distance_to(view.get_point_at(Vector2(100, 0)))
	)
	for speck in all:
		var done := speck.age / speck.seconds
		var color := Color(speck.color, minf(1.0, 2.5 * (1.0 - done)))
		var at := view.get_viewport().get_camera_3d().unproject_position(
			view.to_global(view.as_drawn(speck.place))
		)
		if speck.is_words:
			draw_set_transform(at + Vector2.UP * (16.0 + speck.drift * ease(done, 0.4)))
			_draw_text(get_theme_default_font(), speck.text, 17, color, 6)
			continue
		var size_px := maxf(speck.size * tile, 12.0)
		draw_set_transform(at, speck.drift * done * done)
		if view.show_shapes and speck.text != "♡":
			draw_ellipse(Vector2.ZERO, 0.26 * size_px, 0.15 * size_px, color)
		else:
			_draw_text(StockadeFonts.get_mono(), speck.text, snappedi(size_px, 4), color, 0)


func throw(place: Vector3, velocity: Vector3, fall: float, color: Color, glyph: String) -> void:
	var speck := _add(place, glyph, color)
	speck.velocity = velocity
	speck.fall = fall
	speck.drift = 0.0 if glyph == "♡" else velocity.x * 4.0


## A character that leans over and fades.
func topple(place: Vector3, glyph: String, color: Color, radians: float, seconds: float) -> void:
	var speck := _add(place, glyph, color)
	speck.size = 1.1
	speck.drift = radians
	speck.seconds = seconds


func say(place: Vector3, words: String, rise: float, color := Color.WHITE) -> void:
	# Words that come quickly at one place would pile up unread.
	var is_apart := func(other: Speck) -> bool:
		return not other.is_words or other.place.distance_to(place) > 0.9
	all.assign(all.filter(is_apart))
	var speck := _add(place, words, color)
	speck.is_words = true
	speck.drift = rise
	speck.seconds = WORD_SECONDS


func clear() -> void:
	all.clear()


func _add(place: Vector3, text: String, color: Color) -> Speck:
	var speck := Speck.new()
	speck.place = place
	speck.text = text
	speck.color = color
	all.append(speck)
	all.assign(all.slice(-MOST))
	set_process(true)
	return speck


func _draw_text(font: Font, text: String, font_size: int, color: Color, outline: int) -> void:
	var start := Vector2(-200.0, 0.35 * font_size)
	if outline > 0:
		var shadow := Color(SHADOW, color.a)
		draw_string_outline(
			font, start, text, HORIZONTAL_ALIGNMENT_CENTER, 400.0, font_size, outline, shadow
		)
	draw_string(font, start, text, HORIZONTAL_ALIGNMENT_CENTER, 400.0, font_size, color)
