extends Dialog
## Asks for a size and a seed, and closes with [code]{side, world_seed}[/code].


func _start(_typed := "") -> void:
	var side := (%Sizes.get_child(0) as Button).button_group.get_pressed_button() as Button
	close({"side": side.text.to_int(), "world_seed": (%Seed as LineEdit).text.strip_edges()})
