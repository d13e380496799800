class_name SaveFolder
extends RefCounted
## The saves folder: what is in it, by prison, and which autosaves may go.

const PATH := "user://saves/"
## How many autosaves a prison keeps from earlier spells of play.
const EARLIER_AUTOSAVES := 6


static func path_for(stem: String, prison_id: String) -> String:
	return "%s%s.%s%s" % [PATH, stem, prison_id, SaveFile.ENDING]


static func has(path: String) -> bool:
	var folder := ProjectSettings.globalize_path(path).simplify_path().get_base_dir()
	return folder == ProjectSettings.globalize_path(PATH).simplify_path()


## The path of the save with a stem, whichever prison it is of. Blank if there is none.
static func find(stem: String) -> String:
	var found := _read(func(path: String) -> bool: return SaveFile.stem_of(path) == stem)
	return "" if found.is_empty() else found[0].path


## Every save, the newest first.
static func list() -> Array[SaveFile]:
	return _read(func(_path: String) -> bool: return true)


## The newest save that is intact, or null.
static func newest() -> SaveFile:
	for save in list():
		if save.is_intact():
			return save
	return null


## An array of saves for each prison, all with the newest first. Saves that have no id go by their
## prison's name, until it is played again.
static func list_by_prison() -> Array[Array]:
	var saves := list()
	var prisons: Dictionary[String, Array] = {}
	var ids := saves.map(
		func(save: SaveFile) -> String: return save.prison_id if save.has_id else ""
	)
	for save in saves:
		var key := save.prison_id if save.prison_id in ids else "called " + save.get_name()
		prisons.get_or_add(key, [] as Array[SaveFile]).append(save)
	return prisons.values()


## Deletes a prison's oldest autosaves from spells other than [param spell].
##
## The newest under each name stays, because saving under another name may have begun a prison that
## the player thinks of as a new one. A damaged file neither goes nor takes a good one's place.
static func prune(prison_id: String, spell: String) -> void:
	var is_earlier := func(path: String) -> bool:
		return (
			SaveFile.prison_id_of(path) == prison_id
			and path.get_file().begins_with(SaveFile.AUTOSAVE_PREFIX)
			and not path.get_file().begins_with(SaveFile.AUTOSAVE_PREFIX + spell)
		)
	var kept_names: Array[String] = []
	for save in _read(is_earlier):
		if not save.is_intact():
			continue
		if kept_names.size() < EARLIER_AUTOSAVES or save.prison_name not in kept_names:
			kept_names.append(save.prison_name)
		else:
			DirAccess.remove_absolute(save.path)


static func _read(is_wanted: Callable) -> Array[SaveFile]:
	var saves: Array[SaveFile] = []
	if DirAccess.dir_exists_absolute(PATH):
		for file in DirAccess.get_files_at(PATH):
			if file.ends_with(SaveFile.ENDING) and is_wanted.call(PATH + file):
				saves.append(SaveFile.new(PATH + file))
	saves.sort_custom(
		func(a: SaveFile, b: SaveFile) -> bool: return a.info.saved_at > b.info.saved_at
	)
	return saves
