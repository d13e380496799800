extends Label
## Starts the game, or says why it cannot. It must name no class of the extension.

const WindowSize := preload("window_size.gd")
const HOW_TO_BUILD := """The Stockade extension is not built yet.

Close Godot, and in the folder above this project run

cargo xtask editor

to build it and come back, or “cargo xtask play” to play."""
const HOW_TO_REPAIR := """Stockade cannot start, because its library did not load.

The file whose name starts with “libstockade” may be missing,
damaged, blocked, or too new for this system.

Unpack the whole download again, and keep its files together."""


func _ready() -> void:
	WindowSize.fit(get_window())
	if is_built():
		get_tree().change_scene_to_file.call_deferred("res://game/game.tscn")
	else:
		text = get_advice(OS.has_feature("template"))
		get_tree().auto_accept_quit = true
		print(text)


static func is_built() -> bool:
	return ClassDB.class_exists(&"StockadeWorld")


## What to do about a missing extension. A player of the exported game has nothing to build.
static func get_advice(is_exported: bool) -> String:
	return HOW_TO_REPAIR if is_exported else HOW_TO_BUILD
