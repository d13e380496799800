extends RefCounted
## The window's first size. Sizes are in physical pixels, so no one size suits every screen.

## The most of the screen's width or height that the window takes, leaving room for its frame.
const SHARE := 0.92
## Scales are multiples of this, which keeps both sides whole and the shape exact.
const SCALE_STEP := 0.125


## Resizes a window about its middle, unless something else has already chosen its size.
static func fit(window: Window) -> void:
	var is_chosen := window.size != window.content_scale_size or window.mode != Window.MODE_WINDOWED
	var screen := DisplayServer.screen_get_usable_rect(window.current_screen)
	if is_chosen or Engine.is_embedded_in_editor() or not screen.has_area():
		return
	var rect := fitted(Rect2i(window.position, window.size), screen)
	if rect.size != window.size:
		window.size = rect.size
		window.position = rect.position


## A window's rectangle, scaled to suit a screen and kept on it.
static func fitted(window: Rect2i, screen: Rect2i) -> Rect2i:
	var room := SHARE * Vector2(screen.size) / Vector2(window.size)
	var steps := maxi(floori(minf(room.x, room.y) / SCALE_STEP), 1)
	var size := Vector2i(window.size * (steps * SCALE_STEP))
	var corner := Vector2i(Rect2(window).get_center() - size * 0.5)
	return Rect2i(corner.min(screen.end - size).max(screen.position), size)
