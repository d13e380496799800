@tool
extends Node3D
## The meshes of a [StockadeView]: a node for each level, and under it one for each chunk.

const Copies := preload("copies.gd")

var _material: ShaderMaterial
var _levels: Array[Node3D] = []
## For each level, the parent of a game's own walls and doors. The shader cannot press those down.
var _standing: Array[Node3D] = []
## And of its own walls above doors, which are hidden instead.
var _overhead: Array[Node3D] = []
var _nodes: Dictionary[Vector3i, Array] = {}


func _init(material: ShaderMaterial) -> void:
	_material = material
	set_notify_transform(true)


func _notification(what: int) -> void:
	if what in [NOTIFICATION_TRANSFORM_CHANGED, NOTIFICATION_ENTER_WORLD]:
		_material.set_shader_parameter(&"to_map", Projection(global_transform.affine_inverse()))


func clear(levels: int) -> void:
	for old in _levels:
		old.free()
	_levels.clear()
	_standing.clear()
	_overhead.clear()
	_nodes.clear()
	for level in levels:
		_levels.append(Node3D.new())
		_standing.append(Node3D.new())
		_overhead.append(Node3D.new())
		_levels[level].position.y = level * StockadeDrawing.get_level_height()
		_levels[level].add_child(_standing[level])
		_levels[level].add_child(_overhead[level])
		add_child(_levels[level])


func cut(shown: int, standing_height: float) -> void:
	var level_height := StockadeDrawing.get_level_height()
	_material.set_shader_parameter(&"cut_height", shown * level_height + standing_height)
	for level in _levels.size():
		_levels[level].visible = level <= shown
		_overhead[level].visible = level < shown or standing_height >= level_height
		_standing[level].scale.y = standing_height / level_height if level == shown else 1.0


func replace(chunk: StockadeChunkMesh, style: StockadeStyle) -> void:
	for old: Node in _nodes.get(chunk.corner, []):
		old.free()
	_nodes[chunk.corner] = []
	if chunk.mesh != null:
		_add(chunk.corner, _instance(chunk.mesh, _material), _levels)
	for part in chunk.parts:
		var look := style.find(part.tool, part.kind)
		var is_low := part.tool in [StockadeOrder.TOOL_FLOOR, StockadeOrder.TOOL_FURNISH]
		var parents := _levels if is_low else _overhead if part.is_overhead else _standing
		if part.mesh != null:
			_add(chunk.corner, _instance(part.mesh, look.material), parents)
		else:
			var mesh := look.get_piece(part.piece)
			var material := look.get_material_for(mesh, part.color)
			_add(chunk.corner, Copies.new(mesh, material, part.transforms), parents)


func _add(corner: Vector3i, node: Node3D, parents: Array[Node3D]) -> void:
	node.position = Vector3(corner.x, 0.0, corner.z)
	parents[corner.y].add_child(node)
	_nodes[corner].append(node)


func _instance(mesh: Mesh, material: Material) -> MeshInstance3D:
	var node := MeshInstance3D.new()
	node.mesh = mesh
	node.material_override = material
	return node
