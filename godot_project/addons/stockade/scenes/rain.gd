extends MeshInstance3D
## Rain behind the map, wherever nothing else is drawn.

const Projector := preload("projector.gd")
const ROWS := 40

var projector := Projector.new(preload("behind.gdshader"))


func _init() -> void:
	mesh = QuadMesh.new()
	material_override = projector.material
	projector.material.render_priority = -10
	# The shader puts it over the whole screen, wherever the camera is.
	extra_cull_margin = 16384.0
	cast_shadow = SHADOW_CASTING_SETTING_OFF


func _process(delta: float) -> void:
	if visible:
		projector.play(delta, get_viewport().get_visible_rect().size, ROWS)
