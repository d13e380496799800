extends Dialog
## Asks for the layout and size of a demo prison. It closes with [code]{inmates, layout}[/code].


func _start() -> void:
	var inmates := (%Sizes.get_child(0) as Button).button_group.get_pressed_button() as Button
	var layout := "central" if (%Central as Button).button_pressed else "blocks"
	close({"inmates": inmates.text.replace(",", "").to_int(), "layout": layout})
