@tool
extends Node3D
## The meshes of a [StockadeView]: a node for each level, and under it one for each chunk.

var _material: ShaderMaterial
var _levels: Array[Node3D] = []
## For each level, the parent of a game's own walls and doors. The shader cannot press those down.
var _standing: Array[Node3D] = []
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
	_nodes.clear()
	for level in levels:
		_levels.append(Node3D.new())
		_standing.append(Node3D.new())
		_levels[level].position.y = level * StockadeDrawing.get_level_height()
		_levels[level].add_child(_standing[level])
		add_child(_levels[level])


func cut(shown: int, standing_height: float) -> void:
	var level_height := StockadeDrawing.get_level_height()
	_material.set_shader_parameter(&"cut_height", shown * level_height + standing_height)
	for level in _levels.size():
		_levels[level].visible = level <= shown
		_standing[level].scale.y = standing_height / level_height if level == shown else 1.0


func replace(chunk: StockadeChunkMesh, style: StockadeStyle) -> void:
	for old: Node in _nodes.get(chunk.corner, []):
		old.free()
	_nodes[chunk.corner] = []
	if chunk.mesh != null:
		_add(chunk.corner, _instance(chunk.mesh), _material, _levels)
	for part in chunk.parts:
		var look := style.find(part.tool, part.kind)
		var node := _instance(part.mesh) if part.mesh != null else _many(look.mesh, part.transforms)
		var is_low := part.tool in [StockadeOrder.TOOL_FLOOR, StockadeOrder.TOOL_FURNISH]
		var parents := _levels if is_low else _standing
		var is_bare := look.material == null and not _has_material(look.mesh)
		_add(chunk.corner, node, _plain(part.color) if is_bare else look.material, parents)


func _has_material(mesh: Mesh) -> bool:
	return mesh.get_surface_count() == 0 or mesh.surface_get_material(0) != null


func _plain(color: Color) -> Material:
	var material := ShaderMaterial.new()
	material.shader = preload("own_mesh.gdshader")
	material.set_shader_parameter(&"color", Vector3(color.r, color.g, color.b))
	return material


func _add(
	corner: Vector3i, node: GeometryInstance3D, material: Material, parents: Array[Node3D]
) -> void:
	node.material_override = material
	node.position = Vector3(corner.x, 0.0, corner.z)
	parents[corner.y].add_child(node)
	_nodes[corner].append(node)


func _instance(mesh: Mesh) -> GeometryInstance3D:
	var node := MeshInstance3D.new()
	node.mesh = mesh
	return node


func _many(mesh: Mesh, transforms: PackedFloat32Array) -> GeometryInstance3D:
	var node := MultiMeshInstance3D.new()
	node.multimesh = MultiMesh.new()
	node.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	node.multimesh.mesh = mesh
	node.multimesh.instance_count = roundi(transforms.size() / 12.0)
	node.multimesh.buffer = transforms
	return node
