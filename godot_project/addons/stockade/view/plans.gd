@tool
extends Node3D
## What is planned in a [StockadeView] and not built, and a sign where jobs are stuck.

const SHADER := preload("plans.gdshader")
## Builders at work are shown afresh every so many ticks.
const TICKS := 2
const SIGNS: Dictionary[String, String] = {
	"no_worker": "No builders",
	"no_way": "No way here",
	"no_materials": "No way for materials",
	"other_work": "Held up",
}

## For the level on show, and for those below it.
var _cut := ShaderMaterial.new()
var _whole := ShaderMaterial.new()
var _chunks: Dictionary[Vector3i, MeshInstance3D] = {}
var _level := 0
var _drawn_for := []


func _init() -> void:
	name = "Plans"
	for material: ShaderMaterial in [_cut, _whole]:
		material.shader = SHADER
		material.render_priority = 1
	_whole.set_shader_parameter(&"strength", 0.45)


func clear() -> void:
	for old: Node in _chunks.values():
		old.free()
	_chunks.clear()
	_drawn_for = []


func cut(level: int, standing_height: float) -> void:
	_level = level
	_cut.set_shader_parameter(&"standing_height", standing_height)
	for corner in _chunks:
		_show(corner)


func refresh(world: StockadeWorld, drawing: StockadeDrawing, seen: Rect2i) -> void:
	var wanted := [floori(world.get_tick() / float(TICKS)), world.get_order_count(), _level, seen]
	if wanted == _drawn_for:
		return
	_drawn_for = wanted
	for chunk in drawing.take_plan_meshes(_level, seen):
		if chunk.corner in _chunks:
			_chunks[chunk.corner].free()
			_chunks.erase(chunk.corner)
		if chunk.mesh != null:
			_add(chunk, drawing.get_stuck_jobs(chunk.corner))


func _add(chunk: StockadeChunkMesh, stuck: Array[StockadeJob]) -> void:
	var node := MeshInstance3D.new()
	node.mesh = chunk.mesh
	node.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	node.position = Vector3(chunk.corner) * Vector3(1.0, StockadeDrawing.get_level_height(), 1.0)
	for job in stuck:
		var sign_post := Label3D.new()
		sign_post.text = SIGNS[job.waiting]
		sign_post.position = Vector3(job.cell - chunk.corner) + Vector3(0.5, 2.6, 0.5)
		sign_post.billboard = BaseMaterial3D.BILLBOARD_ENABLED
		sign_post.no_depth_test = true
		sign_post.render_priority = 6
		sign_post.outline_render_priority = 5
		sign_post.outline_modulate = Color("a01818")
		sign_post.font_size = 48
		sign_post.outline_size = 28
		sign_post.pixel_size = 0.012
		node.add_child(sign_post)
	add_child(node)
	_chunks[chunk.corner] = node
	_show(chunk.corner)


func _show(corner: Vector3i) -> void:
	var node := _chunks[corner]
	node.visible = corner.y <= _level
	node.material_override = _cut if corner.y == _level else _whole
	for sign_post: Node3D in node.get_children():
		sign_post.visible = corner.y == _level
