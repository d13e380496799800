@tool
class_name HudFigure
extends Button
## A number of the top bar, under a caption.

@export var caption := "":
	set(value):
		caption = value
		queue_redraw()
## The name of the panel of [HudWindows] that it opens.
@export var page := &""

## Whether it is shown in red.
var is_troubled := false:
	set(value):
		if is_troubled != value:
			is_troubled = value
			var color := get_theme_color(&"font_color", &"Trouble" if value else &"Label")
			for state: StringName in [&"font_color", &"font_hover_color"]:
				add_theme_color_override(state, color)


func _draw() -> void:
	var is_lit := get_draw_mode() in [DRAW_PRESSED, DRAW_HOVER_PRESSED]
	draw_string(
		get_theme_font(&"font"),
		Vector2(0.0, 13.0),
		caption,
		HORIZONTAL_ALIGNMENT_CENTER,
		size.x,
		get_theme_font_size(&"font_size", &"Caption"),
		(
			get_theme_color(&"font_pressed_color")
			if is_lit
			else get_theme_color(&"font_color", &"Caption")
		)
	)


## A number in few characters, so that the bar stays on one line.
static func shorten(number: int) -> String:
	return str(number) if absi(number) < 10_000 else "%dk" % roundi(number / 1000.0)
