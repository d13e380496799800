@tool
extends MultiMeshInstance3D
## Copies of a game's mesh, in one draw call.

const FLOATS_EACH := 12.0


func _init(mesh: Mesh, material: Material, transforms := PackedFloat32Array()) -> void:
	material_override = material
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = mesh
	place(transforms)


func place(transforms: PackedFloat32Array) -> void:
	var count := roundi(transforms.size() / FLOATS_EACH)
	if count != multimesh.instance_count:
		multimesh.instance_count = count
	if count > 0:
		multimesh.buffer = transforms
