extends Button
## An entry's picture, label and price. One for staff also has their number, and dismisses them.

## The small button on a card for staff was pressed.
signal dismissed

const Entry := preload("entry.gd")

var entry: Entry


func show_entry(shown: Entry, price_format: String) -> void:
	entry = shown
	accessibility_name = entry.label
	(%Label as Label).text = entry.label
	(%Price as Label).text = price_format % entry.price if entry.price > 0 else ""
	(%Price as Label).visible = entry.price > 0
	var is_staff := entry.tool == StockadeOrder.TOOL_HIRE
	toggle_mode = not is_staff
	(%Dismiss as Button).visible = is_staff
	(%Dismiss as Button).pressed.connect(dismissed.emit)
	if is_staff:
		custom_minimum_size.x *= 1.6
		(%Picture as Control).offset_right -= 30.0


func show_picture(picture: Texture2D) -> void:
	(%Picture as TextureRect).texture = picture


func show_headcount(count: int) -> void:
	(%Label as Label).text = "%s: %d" % [entry.label, count]
	(%Dismiss as Button).disabled = count == 0


func show_held(is_held: bool) -> void:
	set_pressed_no_signal(is_held)
	var color := get_theme_color(&"font_pressed_color" if is_held else &"font_color")
	(%Label as Label).add_theme_color_override(&"font_color", color)
