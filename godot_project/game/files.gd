class_name GameFiles
extends Node
## Files from outside the saves folder: chosen in a dialog, or dropped on the window.

## A world or a Prison Architect save is to be opened.
signal world_chosen(path: String)
## A blueprint is to be stamped.
signal blueprint_chosen(path: String)

var _chooser: FileDialog


func _ready() -> void:
	get_window().files_dropped.connect(_on_files_dropped)


func choose() -> void:
	if _chooser == null:
		_chooser = FileDialog.new()
		_chooser.access = FileDialog.ACCESS_FILESYSTEM
		_chooser.file_mode = FileDialog.FILE_MODE_OPEN_FILE
		_chooser.use_native_dialog = true
		_chooser.filters = ["*.prison, *.stockade ; Prison Architect and Stockade saves"]
		_chooser.file_selected.connect(world_chosen.emit)
		add_child(_chooser)
	_chooser.popup_centered_ratio(0.7)


func _on_files_dropped(paths: PackedStringArray) -> void:
	if paths[0].to_lower().ends_with(LibraryDialog.ENDING):
		blueprint_chosen.emit(paths[0])
	else:
		world_chosen.emit(paths[0])
