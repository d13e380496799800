@tool
extends MeshInstance3D
## A ring round someone or something, seen through whatever is in front.


func _init(color: Color) -> void:
	var torus := TorusMesh.new()
	torus.inner_radius = 0.55
	torus.outer_radius = 0.68
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	material.albedo_color = color
	material.no_depth_test = true
	material.render_priority = 8
	mesh = torus
	material_override = material
	hide()


## Goes to a place on a map, or hides if that is not finite.
func show_at(map: Transform3D, place: Vector3) -> void:
	visible = place.is_finite()
	if visible:
		global_transform = map.translated_local(place)
