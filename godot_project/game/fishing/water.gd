class_name FishingWater
extends Control
## Draws a [StockadeAngling]: the water with its zone and fish, and the progress beside it.

const WIDTH := 96.0
const METER := 16.0
const GAP := 12.0
const SURFACE := Color("4b93c4")
const DEPTHS := Color("16304f")
const ZONE := Color("5ce68a")
const EMPTYING := Color("ef6b62")

var _angling: StockadeAngling


func show_angling(angling: StockadeAngling) -> void:
	_angling = angling
	queue_redraw()


func _draw() -> void:
	if _angling == null:
		return
	var font := StockadeFonts.get_mono()
	var water := Rect2((size.x - WIDTH - GAP - METER) / 2.0, 0.0, WIDTH, size.y)
	var corners: PackedVector2Array = [
		water.position, Vector2(water.end.x, 0.0), water.end, Vector2(water.position.x, size.y)
	]
	draw_polygon(corners, [SURFACE, SURFACE, DEPTHS, DEPTHS])
	for row in 9:
		var wave := Vector2(water.position.x + 8.0 + row * 37 % 66, 22.0 + row * size.y / 9.0)
		draw_string(font, wave, "~", HORIZONTAL_ALIGNMENT_LEFT, -1, 16, Color(1.0, 1.0, 1.0, 0.2))

	var span := _angling.get_zone()
	var zone := Rect2(water.position.x, _y_of(span.y), WIDTH, _y_of(span.x) - _y_of(span.y))
	draw_rect(zone, Color(ZONE, 0.55 if _angling.is_in_zone() else 0.28))
	draw_rect(zone, ZONE, false, 2.0)

	var is_legendary := _angling.get_rarity() == StockadeCard.RARITY_LEGENDARY
	var fish := "★><>" if is_legendary else "><>"
	var at := Vector2(water.position.x, _y_of(_angling.get_fish()) + 9.0)
	var color := CardSheet.COLORS[_angling.get_rarity()]
	draw_string_outline(font, at, fish, HORIZONTAL_ALIGNMENT_CENTER, WIDTH, 26, 6, DEPTHS)
	draw_string(font, at, fish, HORIZONTAL_ALIGNMENT_CENTER, WIDTH, 26, color)

	var progress := _angling.get_progress()
	var meter := Rect2(water.end.x + GAP, 0.0, METER, size.y)
	draw_rect(meter, Color(1.0, 1.0, 1.0, 0.12))
	draw_rect(
		meter.grow_side(SIDE_TOP, -_y_of(progress)), EMPTYING.lerp(ZONE, minf(1.6 * progress, 1.0))
	)
	var beside := Vector2(meter.end.x + 6.0, clampf(_y_of(progress) + 5.0, 12.0, size.y))
	draw_string(
		get_theme_default_font(),
		beside,
		"%d%%" % (100.0 * progress),
		HORIZONTAL_ALIGNMENT_LEFT,
		-1,
		14
	)


func _y_of(height: float) -> float:
	return (1.0 - height) * size.y
