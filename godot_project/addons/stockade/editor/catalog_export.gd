@tool
extends EditorExportPlugin
## Puts the project's catalogs in an export, which Godot would leave out as being no resources, and
## keeps the level editor out of it.

const Catalogs := preload("catalogs.gd")

var _added := PackedStringArray()


func _get_name() -> String:
	# Plugins run in order of name, and this must see a script before "GDScript" compiles it.
	return "Catalogs of Stockade"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	_added.clear()
	for path in Catalogs.find_all():
		if not _is_excluded(path):
			add_file(path, FileAccess.get_file_as_bytes(path), false)
			_added.append(path)


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path in _added or path.begins_with(Catalogs.ADDON + "editor/"):
		skip()


func _is_excluded(path: String) -> bool:
	for filter in get_export_preset().get_exclude_filter().split(",", false):
		var pattern := filter.strip_edges()
		if path.matchn(pattern) or path.trim_prefix("res://").matchn(pattern):
			return true
	return false
