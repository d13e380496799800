class_name LibraryDialog
extends Dialog
## The player's blueprints and ours. Each is a text file, named as it is listed.

const Groups := preload("res://addons/stockade/ui/toolbar/groups.gd")
const FOLDER := "user://blueprints/"
const BUILT_IN := "res://game/blueprints/built_in/"
const ENDING := Groups.BLUEPRINT_ENDING
## Stands for the path of the blueprint that the player holds.
const IN_HAND := ""
const NAME_RULE := 'A name cannot start with a dot or hold : / \\ ? * " | % < >'

var _builder: StockadeBuildController
var _world: StockadeWorld
var _paths: Array[String] = []
var _chosen: StockadeBlueprint

@onready var _list: ItemList = %List


func begin(builder: StockadeBuildController) -> void:
	_builder = builder
	_world = builder.view.world_node.world
	(%Keeping as Control).visible = builder.blueprint != null
	_refresh("")


func _refresh(wanted_path: String) -> void:
	_list.clear()
	_paths.clear()
	for folder: String in [FOLDER, BUILT_IN]:
		for file: String in Groups.list_blueprints(folder):
			_paths.append(folder + file)
			var title := Groups.get_blueprint_title(folder + file)
			_list.add_item(title + ("  ·  built in" if folder == BUILT_IN else ""))
	if _builder.blueprint != null:
		_paths.push_front(IN_HAND)
		_list.move_item(_list.add_item("The one in hand"), 0)
	_list.select(maxi(_paths.find(wanted_path), 0))
	_show(_list.get_selected_items()[0])


func _show(row: int) -> void:
	_chosen = _builder.blueprint if _paths[row] == IN_HAND else _world.load_blueprint(_paths[row])
	var about: Label = %About
	if _chosen == null:
		about.text = _world.get_error_message()
	else:
		about.text = "%d × %d" % [_chosen.size.x, _chosen.size.z]
		about.text += ", on %d levels" % _chosen.size.y if _chosen.size.y > 1 else ""
	about.theme_type_variation = &"Trouble" if _chosen == null else &"Note"
	(%Picture as BlueprintPicture).show_blueprint(_builder.view, _chosen)
	(%Level as Button).visible = _chosen != null and _chosen.size.y > 1
	_show_level(0)
	(%Use as Button).disabled = _chosen == null
	(%CopyText as Button).disabled = _chosen == null
	(%Delete as Button).disabled = not _paths[row].begins_with(FOLDER)


func _show_level(level: int) -> void:
	(%Picture as BlueprintPicture).view.level = level
	(%Level as Button).text = "Level %d" % level


func _show_next_level() -> void:
	_show_level(((%Picture as BlueprintPicture).view.level + 1) % _chosen.size.y)


func _use(_row := 0) -> void:
	if _chosen != null:
		_builder.blueprint = _chosen
		close()


func _copy_text() -> void:
	DisplayServer.clipboard_set(_chosen.text)
	(%About as Label).text = "Its text is on the clipboard."


func _keep(_text := "") -> void:
	var title := (%Name as LineEdit).text.strip_edges()
	if title.begins_with(".") or not title.is_valid_filename():
		(%About as Label).text = "Type a name for it." if title.is_empty() else NAME_RULE
		(%About as Label).theme_type_variation = &"Trouble"
		(%Name as LineEdit).grab_focus()
		return
	var path := FOLDER + title + ENDING
	var text := "There is already a blueprint called “%s”." % title
	if (
		FileAccess.file_exists(path)
		and await ask.call("Replace it?", text, ["Replace", "Cancel"]) != "Replace"
	):
		return
	DirAccess.make_dir_recursive_absolute(FOLDER)
	if _world.save_blueprint(_builder.blueprint, path):
		(%Name as LineEdit).clear()
		_refresh(path)
	else:
		tell.call("Could not keep it", _world.get_error_message())


func _delete() -> void:
	var row := _list.get_selected_items()[0]
	var text := "“%s” will be gone for good." % _list.get_item_text(row)
	if await ask.call("Delete this blueprint?", text, ["Cancel", "Delete"]) == "Delete":
		var error := DirAccess.remove_absolute(_paths[row])
		if error != OK:
			tell.call("Could not delete", error_string(error))
		_refresh("")


func _open_folder() -> void:
	DirAccess.make_dir_recursive_absolute(FOLDER)
	OS.shell_show_in_file_manager(ProjectSettings.globalize_path(FOLDER))
