extends Label
## Starts the game, or says how to build the extension. It must name no class of the extension.

const HOW_TO_BUILD := """The Stockade extension is not built yet.

Close Godot, and in the folder above this project run

cargo xtask editor

to build it and come back, or “cargo xtask play” to play."""


func _ready() -> void:
	if is_built():
		get_tree().change_scene_to_file.call_deferred("res://game/game.tscn")
	else:
		text = HOW_TO_BUILD
		get_tree().auto_accept_quit = true
		print(HOW_TO_BUILD)


static func is_built() -> bool:
	return ClassDB.class_exists(&"StockadeWorld")
