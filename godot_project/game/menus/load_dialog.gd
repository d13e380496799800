extends Dialog
## Lists the prisons and the saves of each, and emits [signal Dialog.chosen] with the path of the
## one to load.

const KIND_NAMES: Dictionary[SaveFile.Kind, String] = {
	SaveFile.Kind.QUICK: "Quick save", SaveFile.Kind.AUTOSAVE: "Autosave"
}

## The saves of each row of [member _prisons].
var _saves_by_prison: Array[Array] = []

@onready var _prisons: SaveList = %Prisons
@onready var _saves: SaveList = %Saves


func _ready() -> void:
	super()
	_show_prisons()


func take_focus() -> void:
	if _saves_by_prison.is_empty():
		super()
	else:
		_prisons.grab_focus(true)


## Reads the folder. The prison that still has one of [param paths] stays selected.
func _show_prisons(paths: Array = []) -> void:
	_saves_by_prison = SaveFolder.list_by_prison()
	(%Empty as Label).visible = _saves_by_prison.is_empty()
	(%Panes as Control).visible = not _saves_by_prison.is_empty()
	(%Load as Button).visible = not _saves_by_prison.is_empty()
	_prisons.clear()
	for saves in _saves_by_prison:
		var newest: SaveFile = saves[0]
		var notes := [_count(saves), newest.get_date()].filter(
			func(note: String) -> bool: return note != ""
		)
		_prisons.add(newest, newest.get_name(), "  ·  ".join(notes))
	_prisons.select(
		_saves_by_prison.find_custom(func(saves: Array) -> bool: return saves[0].path in paths)
	)


func _show_saves() -> void:
	(%SavesHeading as Label).text = "Saves of “%s”" % _prisons.get_selected().get_name()
	_saves.clear()
	for save: SaveFile in _saves_by_prison[_prisons.index]:
		_saves.add(save, KIND_NAMES.get(save.kind, save.get_name()), save.get_date())
	_saves.select(0)


func _load() -> void:
	chosen.emit(_saves.get_selected().path)


func _delete_save() -> void:
	var save := _saves.get_selected()
	var text := "“%s”" % (save.info.title if save.info.title else save.get_name())
	if save.get_date():
		text += ", from %s," % save.get_date()
	text += " will be gone for good."
	if _saves.saves.size() == 1:
		text += " It is this prison’s only save."
	_delete([save], "Delete this save?", text)


func _delete_prison() -> void:
	var words := [_prisons.get_selected().get_name(), _count(_saves.saves)]
	_delete(
		_saves.saves.duplicate(),
		"Delete this prison?",
		"“%s” and its %s will be gone for good." % words
	)


func _delete(saves: Array[SaveFile], question: String, text: String) -> void:
	if await ask.call(question, text, ["Cancel", "Delete"]) != "Delete":
		return
	var failures: PackedStringArray = []
	for save in saves:
		var error := DirAccess.remove_absolute(save.path)
		if error != OK:
			failures.append("%s: %s" % [save.path.get_file(), error_string(error)])
	_show_prisons(_saves.saves.map(func(save: SaveFile) -> String: return save.path))
	if not failures.is_empty():
		tell.call("Could not delete", "\n".join(failures))


func _open_folder() -> void:
	DirAccess.make_dir_recursive_absolute(SaveFolder.PATH)
	OS.shell_show_in_file_manager(ProjectSettings.globalize_path(SaveFolder.PATH))


static func _count(saves: Array) -> String:
	return "1 save" if saves.size() == 1 else "%d saves" % saves.size()
