@tool
extends Node3D
## A game's own scenes in a [StockadeView], pooled, and its meshes for agents. Rust says what has a
## model, where that is and what it plays.

const Copies := preload("copies.gd")
const Model := preload("model.gd")

var _style: StockadeStyle
var _drawing: StockadeDrawing
var _shown: Dictionary[int, Model] = {}
var _pools: Dictionary[PackedScene, Array] = {}
var _agent_meshes: Dictionary[String, Copies] = {}
var _speed := 0.0
var _level := 0
## The share of their height at which doors on that level stand.
var _pressed := 1.0


func _init() -> void:
	name = "Models"
	process_mode = PROCESS_MODE_PAUSABLE


func clear(drawing: StockadeDrawing, style: StockadeStyle) -> void:
	_drawing = drawing
	_style = style
	_shown.clear()
	_pools.clear()
	_agent_meshes.clear()
	for child in get_children():
		remove_child(child)
		child.queue_free()
	for look: StockadeKindStyle in [] if style == null else style.kinds:
		if look != null and look.tool == look.AGENT and look.mesh != null:
			var material := look.get_material_for(look.mesh, drawing.get_agent_color(look.kind))
			_agent_meshes[look.kind] = Copies.new(look.mesh, material)
			add_child(_agent_meshes[look.kind])


func cut(level: int, standing_height: float) -> void:
	_level = level
	_pressed = standing_height / StockadeDrawing.get_level_height()
	for model: Model in _shown.values():
		_stand(model, model.subject)


func refresh(world_node: StockadeWorldNode, delta: float) -> void:
	if _style == null:
		return
	var world := world_node.world
	var is_running := not (world.paused or Engine.is_editor_hint()) and world_node.can_process()
	var speed := float(world.speed) if is_running else 0.0
	if speed != _speed:
		_speed = speed
		for model: Model in _shown.values():
			model.set_speed(speed)
	# A game's script may be told of a change, and answer it by giving the view another style.
	var drawing := _drawing
	for change in drawing.take_model_changes():
		if drawing == _drawing:
			_apply(world, change)
	# While the world stands still, whoever has been stepped by hand turns at once.
	var places := _drawing.move_models(world.get_tick_fraction(), delta * speed if speed else INF)
	for key: int in places:
		_shown[key].transform = places[key]
	for kind in _agent_meshes:
		_agent_meshes[kind].place(_drawing.get_agent_transforms(kind, world.get_tick_fraction()))


## The instance that stands for a person or an object, or null.
func find(tool: StockadeOrder.Tool, id: int) -> Node3D:
	var model: Model = _shown.get(id if tool == StockadeKindStyle.AGENT else -id)
	return null if model == null else model.get_child(0)


func _apply(world: StockadeWorld, change: StockadeModelChange) -> void:
	var is_gone := change.tool == StockadeOrder.TOOL_NONE
	var model: Model = _shown.get(change.key)
	if model != null and (is_gone or change.kind != model.subject.kind):
		_shown.erase(change.key)
		_pools.get_or_add(model.scene, []).append(model)
		model.put_away()
		model = null
	if is_gone:
		return
	if model == null:
		model = _take(_style.find(change.tool, change.kind).scene)
		_shown[change.key] = model
	_stand(model, change)
	model.show_change(world, change)


func _take(scene: PackedScene) -> Model:
	var model: Model = _pools.get_or_add(scene, []).pop_back()
	if model == null:
		model = Model.new(scene)
		add_child(model)
	model.set_speed(_speed)
	return model


func _stand(model: Model, subject: StockadeModelChange) -> void:
	if subject.tool != StockadeKindStyle.AGENT:
		var is_pressed := subject.tool == StockadeOrder.TOOL_DOOR and subject.cell.y == _level
		var size := Vector3(1.0, _pressed if is_pressed else 1.0, 1.0)
		model.transform = subject.transform.scaled_local(size)
