extends Dialog
## Lists the saves, and emits [signal Dialog.chosen] with the path of the one to load.

@onready var _list: SaveList = %List


func _ready() -> void:
	super()
	_select_first()


func _select_first() -> void:
	var is_empty := _list.item_count == 0
	(%Empty as Label).visible = is_empty
	(%Load as Button).disabled = is_empty
	(%Delete as Button).disabled = is_empty
	if not is_empty:
		_list.select(0)


func take_focus() -> void:
	_list.grab_focus(true)


func _load(_index := 0) -> void:
	if _list.get_selected() != null:
		chosen.emit(_list.get_selected().path)


func _delete() -> void:
	var info := _list.get_selected()
	var text := "“%s” will be gone for good." % SaveList.name_of(info)
	if await ask.call("Delete this save?", text, ["Cancel", "Delete"]) != "Delete":
		return
	var error := DirAccess.remove_absolute(info.path)
	if error != OK:
		tell.call("Could not delete", error_string(error))
	_list.refresh()
	_select_first()


func _open_folder() -> void:
	DirAccess.make_dir_recursive_absolute(SaveStore.FOLDER)
	OS.shell_show_in_file_manager(ProjectSettings.globalize_path(SaveStore.FOLDER))
