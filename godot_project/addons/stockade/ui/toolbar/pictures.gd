extends Node
## Takes a picture of each entry that is asked for, one in a frame, and keeps it.

## [method find] has one more.
signal taken

const Entry := preload("entry.gd")
const Poser := preload("poser.gd")
const Stage := preload("../stage.gd")
## On the screen at 100%.
const SIZE := Vector2(72, 48)

var _source: StockadeView
var _pictures: Dictionary[String, Texture2D] = {}
var _waiting: Array[Entry] = []
## It exists only while there is work.
var _stage: Stage
var _posed: Entry
var _posed_in_frame := 0


func _init(source: StockadeView) -> void:
	_source = source
	# Before the stage's view, which then draws in this frame what is posed in it.
	process_priority = -100


func _process(_delta: float) -> void:
	if _stage == null:
		return
	if _posed != null:
		if Engine.get_frames_drawn() == _posed_in_frame or _stage.view.get_waiting_meshes() > 0:
			return
		var image := _stage.get_texture().get_image()
		image.fix_alpha_edges()
		_pictures[_posed.get_key()] = ImageTexture.create_from_image(image)
		taken.emit()
	_posed = _waiting.pop_front()
	_posed_in_frame = Engine.get_frames_drawn()
	if _posed != null:
		Poser.new(_stage, _source).pose(_posed)
	else:
		_stage.queue_free()
		_stage = null


## Null until it has been taken.
func find(entry: Entry) -> Texture2D:
	return _pictures.get(entry.get_key())


## Takes those that it lacks, instead of any that are still waiting.
func request(entries: Array[Entry]) -> void:
	_waiting = entries.filter(func(entry: Entry) -> bool: return find(entry) == null)
	if _stage == null and not _waiting.is_empty() and DisplayServer.get_name() != "headless":
		_stage = Stage.new()
		_stage.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		# Twice the size smooths it. MSAA would crash Mesa's software Vulkan.
		_stage.size = Vector2i(
			2.0 * SIZE * get_viewport().get_final_transform().get_scale().maxf(1.0)
		)
		add_child(_stage)


## For a new world or style.
func forget() -> void:
	_waiting.clear()
	_pictures.clear()
	_posed = null
