extends MultiMeshInstance3D
## The walkers of a [StockadeView], in one draw call.

const FLOATS_EACH := 16.0


func _init() -> void:
	var pawn := CapsuleMesh.new()
	pawn.radius = 0.3
	pawn.height = 1.5
	pawn.radial_segments = 10
	pawn.rings = 3
	var material := ShaderMaterial.new()
	material.shader = preload("walker.gdshader")
	material_override = material
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.use_colors = true
	multimesh.mesh = pawn


func show_buffer(buffer: PackedFloat32Array) -> void:
	multimesh.instance_count = roundi(buffer.size() / FLOATS_EACH)
	if not buffer.is_empty():
		multimesh.buffer = buffer
