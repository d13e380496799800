class_name SaveStore
extends Node
## Saves and autosaves the prison in play, and knows whether any of its work is unsaved.

## An autosave could not be written.
signal autosave_failed(why: String)

## Each spell of play has autosaves of its own, so that it never replaces those of a crashed one.
const AUTOSAVES_A_SPELL := 3
const THUMBNAIL_SIZE := Vector2i(256, 144)
## A world that has only run counts as unsaved work after this many ticks.
const TICKS_WORTH_SAVING := 1500

@export var world_node: StockadeWorldNode
@export var viewpoint: Viewpoint

## The prison's name: what the player last saved it under, or else its seed.
var title := ""
## Whether the prison came from an autosave, and the player has not saved it since.
var is_from_autosave := false

var _prison_id := ""
## The named save that this prison came from or last went to. Writing it again needs no question.
var _own_stem := ""
var _owns_quick_save := false
## The file that holds the prison as it was at [member _saved_at], if any does.
var _saved_path := ""
var _spell := ""
var _autosaves := 0
var _saved_at := Vector2i.ZERO
var _autosaved_at := Vector2i.ZERO
var _is_writing := false


## Notes that the world is new, or has just come from a file.
func begin(path := "") -> void:
	var file := SaveFile.new(path)
	# A file from elsewhere may be the start of any number of prisons.
	var is_ours := SaveFolder.has(path)
	title = file.prison_name if file.prison_name else world_node.world.get_seed()
	is_from_autosave = file.kind == SaveFile.Kind.AUTOSAVE
	_prison_id = file.prison_id if is_ours else SaveFile.random_id()
	_own_stem = file.stem if is_ours else ""
	_owns_quick_save = _own_stem == SaveFile.QUICK_STEM
	_saved_path = path
	_spell = SaveFile.random_id()
	_autosaves = 0
	_saved_at = _progress()
	_autosaved_at = _progress()
	($Autosave as Timer).start()


func has_unsaved_work() -> bool:
	world_node.flush()
	var now := _progress()
	var is_deleted := not _saved_path.is_empty() and not FileAccess.file_exists(_saved_path)
	var has_changed := now.x != _saved_at.x or now.y - _saved_at.y > TICKS_WORTH_SAVING
	return is_from_autosave or is_deleted or has_changed


## Whether the save with a stem is this prison's to write again without a question.
func owns(stem: String) -> bool:
	return _owns_quick_save if stem == SaveFile.QUICK_STEM else stem == _own_stem


## Saves for the player, over any save with the same stem. Returns why that failed, or nothing.
func save(stem: String, save_title: String) -> String:
	await finish()
	world_node.flush()
	var progress := _progress()
	var generation := world_node.world.get_generation()
	var prison_id := _prison_id
	var own_path := SaveFolder.path_for(stem, prison_id)
	var old_path := SaveFolder.find(stem)
	var path := old_path if old_path else own_path
	var error := await _write(path, save_title)
	# Another prison's save is written over and then renamed, so that a failure leaves it whole.
	if error.is_empty() and SaveFile.prison_id_of(path) != prison_id:
		var result := DirAccess.rename_absolute(path, own_path)
		error = "" if result == OK else "cannot write %s: %s" % [own_path, error_string(result)]
		path = own_path
	if error.is_empty() and generation == world_node.world.get_generation():
		_saved_at = progress
		_saved_path = path
		is_from_autosave = false
		if stem == SaveFile.QUICK_STEM:
			_owns_quick_save = true
		else:
			_own_stem = stem
			title = save_title
	return error


## Replaces the oldest of this spell's autosaves, unless nothing has happened since the last.
func autosave() -> void:
	if _is_writing or not has_unsaved_work() or _progress() == _autosaved_at:
		return
	_autosaved_at = _progress()
	var stem := "%s%s_%d" % [SaveFile.AUTOSAVE_PREFIX, _spell, _autosaves % AUTOSAVES_A_SPELL + 1]
	var error := await _write(
		SaveFolder.path_for(stem, _prison_id), SaveFile.AUTOSAVE_TITLE + title
	)
	if error.is_empty():
		_autosaves += 1
		# Pruning reads files, and only a spell's first autosave can leave it anything to do.
		if _autosaves == 1:
			SaveFolder.prune(_prison_id, _spell)
	else:
		_autosaved_at = Vector2i.MIN
		autosave_failed.emit(error)


## Waits until nothing is being written.
func finish() -> void:
	while _is_writing:
		await get_tree().process_frame


func _progress() -> Vector2i:
	return Vector2i(world_node.world.get_order_count(), world_node.world.get_tick())


func _write(path: String, save_title: String) -> String:
	await finish()
	_is_writing = true
	var thumbnail := await _photograph()
	DirAccess.make_dir_recursive_absolute(SaveFolder.PATH)
	var job := world_node.world.save_in_background(
		path, save_title, thumbnail, viewpoint.describe()
	)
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
