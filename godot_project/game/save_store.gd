class_name SaveStore
extends Node
## The saves folder: what is in it, writing to it, autosaves, and whether any work is unsaved.

## An autosave could not be written.
signal autosave_failed(why: String)

const FOLDER := "user://saves/"
const ENDING := ".stockade"
const QUICK_PATH := FOLDER + "quick" + ENDING
const AUTOSAVE_PREFIX := FOLDER + "autosave_"
## Each spell of play has autosaves of its own, so that it never replaces those of a crashed one.
const AUTOSAVES_A_SPELL := 3
const MOST_AUTOSAVES := 30
## Quick saves and autosaves are titled with their sort, this, and the prison's name.
const OF := " of "
const THUMBNAIL_SIZE := Vector2i(256, 144)
## A world that has only run counts as unsaved work after this many ticks.
const TICKS_WORTH_SAVING := 1500

@export var world_node: StockadeWorldNode

## The prison's name: what the player last saved it under, or else its seed.
var title := ""

## The named save that this prison came from or last went to. Writing it again needs no question.
var _own_path := ""
var _owns_quick_save := false
var _spell := ""
var _autosaves := 0
var _saved_at := Vector2i.ZERO
var _autosaved_at := Vector2i.ZERO
var _is_writing := false


## The file for a title.
static func path_for(save_title: String) -> String:
	return FOLDER + StockadeSaveInfo.get_file_stem(save_title) + ENDING


## Whether the player chose a save's name.
static func is_named(info: StockadeSaveInfo) -> bool:
	return info.path == path_for(info.title)


## Every save, the newest first.
static func list() -> Array[StockadeSaveInfo]:
	var saves: Array[StockadeSaveInfo] = []
	for path in _paths():
		saves.append(StockadeSaveInfo.read(path))
	saves.sort_custom(
		func(a: StockadeSaveInfo, b: StockadeSaveInfo) -> bool: return a.saved_at > b.saved_at
	)
	return saves


## The newest save that is intact, or null.
static func newest() -> StockadeSaveInfo:
	for info in list():
		if info.error_message.is_empty():
			return info
	return null


## Notes that the world is new, or has just come from a file.
func begin(path := "") -> void:
	var info := StockadeSaveInfo.read(path)
	title = info.title
	if path == QUICK_PATH or path.begins_with(AUTOSAVE_PREFIX):
		title = title.trim_prefix(title.get_slice(OF, 0) + OF)
	if title.is_empty():
		title = world_node.world.get_seed()
	_own_path = path
	_owns_quick_save = path == QUICK_PATH
	_spell = Crypto.new().generate_random_bytes(6).hex_encode()
	_saved_at = _progress()
	_autosaved_at = _progress()
	($Autosave as Timer).start()


func has_unsaved_work() -> bool:
	world_node.flush()
	var now := _progress()
	return now.x != _saved_at.x or now.y - _saved_at.y > TICKS_WORTH_SAVING


## Whether writing to a path would replace some other save.
func would_overwrite(path: String) -> bool:
	return (
		FileAccess.file_exists(path)
		and not (_owns_quick_save if path == QUICK_PATH else path == _own_path)
	)


## Saves for the player. Returns why that failed, or nothing.
func save(path: String, save_title: String) -> String:
	world_node.flush()
	var progress := _progress()
	var generation := world_node.world.get_generation()
	var error := await _write(path, save_title)
	if error.is_empty() and generation == world_node.world.get_generation():
		_saved_at = progress
		if path == QUICK_PATH:
			_owns_quick_save = true
		else:
			_own_path = path
			title = save_title
	return error


## Replaces the oldest of this spell's autosaves, unless nothing has happened since the last.
func autosave() -> void:
	if _is_writing or not has_unsaved_work() or _progress() == _autosaved_at:
		return
	_autosaved_at = _progress()
	var slot := _autosaves % AUTOSAVES_A_SPELL + 1
	var path := "%s%s_%d%s" % [AUTOSAVE_PREFIX, _spell, slot, ENDING]
	var error := await _write(path, "Autosave" + OF + title)
	if error.is_empty():
		_autosaves += 1
		_prune_autosaves()
	else:
		_autosaved_at = Vector2i.MIN
		autosave_failed.emit(error)


## Waits until nothing is being written.
func finish() -> void:
	while _is_writing:
		await get_tree().process_frame


func _prune_autosaves() -> void:
	var paths := _paths().filter(
		func(path: String) -> bool: return path.begins_with(AUTOSAVE_PREFIX)
	)
	paths.sort_custom(
		func(a: String, b: String) -> bool:
			return FileAccess.get_modified_time(a) > FileAccess.get_modified_time(b)
	)
	for path: String in paths.slice(MOST_AUTOSAVES):
		DirAccess.remove_absolute(path)


static func _paths() -> Array[String]:
	var paths: Array[String] = []
	if DirAccess.dir_exists_absolute(FOLDER):
		for file in DirAccess.get_files_at(FOLDER):
			if file.ends_with(ENDING):
				paths.append(FOLDER + file)
	return paths


func _progress() -> Vector2i:
	return Vector2i(world_node.world.get_order_count(), world_node.world.get_tick())


func _write(path: String, save_title: String) -> String:
	await finish()
	_is_writing = true
	var thumbnail := await _photograph()
	DirAccess.make_dir_recursive_absolute(FOLDER)
	var job := world_node.world.save_in_background(path, save_title, thumbnail)
	while not job.is_done():
		await get_tree().process_frame
	_is_writing = false
	return "" if job.wait() else job.get_error_message()


# A camera of its own keeps the interface out of the picture.
func _photograph() -> PackedByteArray:
	var main := get_viewport().get_camera_3d()
	if main == null or DisplayServer.get_name() == "headless":
		return PackedByteArray()
	var camera := Camera3D.new()
	camera.set_orthogonal(main.size, main.near, main.far)
	camera.transform = main.global_transform
	var studio := SubViewport.new()
	studio.size = THUMBNAIL_SIZE
	studio.msaa_3d = get_viewport().msaa_3d
	studio.render_target_update_mode = SubViewport.UPDATE_ONCE
	studio.add_child(camera)
	add_child(studio)
	# Not frame_post_draw, which a minimised window never emits.
	await get_tree().process_frame
	await get_tree().process_frame
	studio.queue_free()
	return studio.get_texture().get_image().save_png_to_buffer()
