@tool
extends Timer
## Watches the project's catalogs. When one is saved, by any program, it tells of a fault and has
## the worlds that use it made afresh.

## The group that a [StockadeWorldNode] joins in the editor.
const WORLD_NODES := &"stockade_world_nodes"
const ADDON := "res://addons/stockade/"

## The checksum of each file that is, or has been, a catalog.
var _checksums: Dictionary[String, String] = {}
## The checksum that each world node was last told of. One in another tab hears when it comes back.
var _shown: Dictionary[int, String] = {}


func _ready() -> void:
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_discover)
	timeout.connect(_check)
	start(0.5)


## The project's TOML files that are valid catalogs.
static func find_all(folder: EditorFileSystemDirectory = null) -> PackedStringArray:
	if folder == null:
		folder = EditorInterface.get_resource_filesystem().get_filesystem()
	var paths := PackedStringArray()
	if folder.get_path() == ADDON:
		return paths
	for index in folder.get_file_count():
		var path := folder.get_file_path(index)
		if path.get_extension() == "toml" and StockadeWorld.check_catalog(path).is_empty():
			paths.append(path)
	for index in folder.get_subdir_count():
		paths += find_all(folder.get_subdir(index))
	return paths


func _discover() -> void:
	for path in find_all():
		_checksums.get_or_add(path, FileAccess.get_md5(path))


func _check() -> void:
	var nodes := get_tree().get_nodes_in_group(WORLD_NODES)
	for node in nodes:
		var path: String = node.get(&"catalog_path")
		if not path.is_empty():
			_checksums.get_or_add(path, "")
	for path: String in _checksums.keys():
		var checksum := FileAccess.get_md5(path)
		if checksum == _checksums[path]:
			continue
		_checksums[path] = checksum
		var fault := "" if checksum.is_empty() else StockadeWorld.check_catalog(path)
		if not fault.is_empty():
			printerr(fault)
			EditorInterface.get_editor_toaster().push_toast(fault, EditorToaster.SEVERITY_ERROR)
	for node in nodes:
		var checksum: String = _checksums.get(node.get(&"catalog_path"), "")
		if checksum != _shown.get(node.get_instance_id(), ""):
			_shown[node.get_instance_id()] = checksum
			node.call(&"queue_refresh")
