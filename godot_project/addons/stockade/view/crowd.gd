@tool
extends MultiMeshInstance3D
## People or wildlife in one draw call. The shader moves them between ticks.

const Crowd := preload("crowd.gd")
const FLOATS_EACH := 16.0

var material := ShaderMaterial.new()
## What was last shown, for another crowd to show too, and a number that rises with each.
var buffer := PackedFloat32Array()
var count := 0
var revision := 0

var _mirrored := -1


func _init(mesh: Mesh, shader: Shader) -> void:
	material.shader = shader
	material_override = material
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.use_custom_data = true
	multimesh.mesh = mesh
	# With its bounds given, the engine does not read every instance to find them.
	multimesh.custom_aabb = AABB(Vector3.ONE * -8.0, Vector3(1040.0, 48.0, 1040.0))


func show_buffer(new_buffer: PackedFloat32Array, new_count: int) -> void:
	if count == 0 and new_count == 0:
		return
	buffer = new_buffer
	count = new_count
	revision += 1
	var capacity := roundi(buffer.size() / FLOATS_EACH)
	if capacity != multimesh.instance_count:
		multimesh.visible_instance_count = 0
		multimesh.instance_count = capacity
	if not buffer.is_empty():
		multimesh.buffer = buffer
	multimesh.visible_instance_count = count


## Shows what another crowd shows.
func mirror(other: Crowd) -> void:
	if other.revision != _mirrored:
		_mirrored = other.revision
		show_buffer(other.buffer, other.count)
