@tool
extends Node3D
## One instance of a game's scene, standing for one agent, object or door at a time.

var scene: PackedScene
## The latest news of what it stands for. Null while it is in the pool.
var subject: StockadeModelChange

var _root: Node
var _player: AnimationPlayer
var _own_speed := 1.0
var _shown := ""


func _init(packed: PackedScene) -> void:
	scene = packed
	_root = packed.instantiate()
	add_child(_root)
	var players := _root.find_children("*", "AnimationPlayer", true, false)
	if not players.is_empty():
		_player = players[0]
		_own_speed = _player.speed_scale
		_player.animation_finished.connect(_on_animation_finished)


func show_change(world: StockadeWorld, change: StockadeModelChange) -> void:
	var is_new := subject == null
	var is_moved := not is_new and change.transform != subject.transform
	var is_other_activity := is_new or change.animations[0] != subject.animations[0]
	subject = change
	if is_new:
		show()
		process_mode = PROCESS_MODE_INHERIT
	if is_new or is_moved:
		_tell(&"_stand_for", [world, change.id, change.cell])
	if is_other_activity:
		_tell(&"_show_activity", [change.animations[0]])
	if _player != null:
		_animate(is_new)


func put_away() -> void:
	subject = null
	hide()
	process_mode = PROCESS_MODE_DISABLED


func set_speed(speed: float) -> void:
	if _player != null:
		_player.speed_scale = _own_speed * speed


func _animate(is_new: bool) -> void:
	var found := Array(subject.animations).filter(_player.has_animation)
	var wanted: String = "" if found.is_empty() else found[0]
	if wanted == _shown and not is_new:
		return
	_shown = wanted
	var blend := 0.0 if is_new else _player.playback_default_blend_time
	# Else a track that only the last animation had would stay as that left it.
	if blend == 0.0 and _player.has_animation(&"RESET"):
		_player.play(&"RESET", 0.0)
		_player.advance(0.0)
	var is_door := subject.tool == StockadeOrder.TOOL_DOOR
	var is_backward := is_door and wanted.is_empty() and _player.has_animation(&"open")
	if is_backward:
		_player.play_backwards(&"open", blend)
	elif wanted.is_empty():
		_player.pause()
		return
	else:
		_player.play(wanted, blend)
	var length := _player.current_animation_length
	if is_new and is_door:
		_player.seek(0.0 if is_backward else length, true)
	elif is_new:
		# Those who come into view together do not move in step.
		_player.seek(length * fposmod(subject.cell.x * 0.37 + subject.cell.z * 0.61, 1.0), true)
	else:
		_player.advance(0.0)


func _on_animation_finished(animation: StringName) -> void:
	if subject != null and subject.tool != StockadeOrder.TOOL_DOOR and animation == _shown:
		_player.play(animation, 0.0)


func _tell(method: StringName, arguments: Array) -> void:
	var script := _root.get_script() as Script
	if _root.has_method(method) and (script.is_tool() or not Engine.is_editor_hint()):
		_root.callv(method, arguments)
