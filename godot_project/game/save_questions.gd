extends RefCounted
## Saving, with the questions that keep a player from losing work.

## There is news for the player.
signal announced(text: String)

## Whether there is a prison, rather than the title screen.
var is_playing := false

var _saves: SaveStore
var _menus: Menus


func _init(saves: SaveStore, menus: Menus) -> void:
	_saves = saves
	_menus = menus


## Whether the world may be dropped. If so, no save of it is still on its way.
func may_leave() -> bool:
	await _saves.finish()
	if not is_playing or not _saves.has_unsaved_work():
		return true
	var text := "This prison has changed since it was last saved."
	if _saves.is_from_autosave:
		text = "This prison came from an autosave, and has not been saved since."
	match await _menus.ask("Save first?", text, ["Save", "Don’t save", "Cancel"]):
		"Save":
			return await save_as()
		"Don’t save":
			return true
	return false


func save_as() -> bool:
	var title := _saves.title
	while true:
		var dialog := _menus.open(preload("menus/save_dialog.tscn")) as SaveDialog
		dialog.suggest(title)
		var answer: Variant = await dialog.closed
		if answer == null:
			break
		title = answer
		if await save_to(StockadeSaveInfo.get_file_stem(title), title):
			return true
	return false


func save_to(stem: String, title: String) -> bool:
	var path := SaveFolder.find(stem)
	if path and not _saves.owns(stem):
		var text := "There is already a save called “%s”." % StockadeSaveInfo.read(path).title
		if await _menus.ask("Replace it?", text, ["Replace", "Cancel"]) != "Replace":
			return false
	var error := await _saves.save(stem, title)
	if error.is_empty():
		announced.emit("Saved as “%s”" % title)
	else:
		await _menus.tell("Could not save", error)
	return error.is_empty()
