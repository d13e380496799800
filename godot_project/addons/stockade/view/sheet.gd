@tool
extends MeshInstance3D
## A level rectangle with a shader of its own. The shader finds a fragment's place on the map as
## [code]area.xy + UV * area.zw[/code].

var material := ShaderMaterial.new()

var _covered := []
var _textures: Dictionary[StringName, ImageTexture] = {}


func _init(shader: Shader, priority: int) -> void:
	var square := PlaneMesh.new()
	square.size = Vector2.ONE
	square.center_offset = Vector3(0.5, 0.0, 0.5)
	mesh = square
	material.shader = shader
	material.render_priority = priority
	material_override = material
	cast_shadow = SHADOW_CASTING_SETTING_OFF


func cover(area: Rect2i, height: float) -> void:
	if [area, height] == _covered:
		return
	_covered = [area, height]
	position = Vector3(area.position.x, height, area.position.y)
	scale = Vector3(maxi(area.size.x, 1), 1.0, maxi(area.size.y, 1))
	material.set_shader_parameter(&"area", Vector4(position.x, position.z, scale.x, scale.z))


## Gives the shader an image, reusing the texture while its size stays the same.
func set_image(parameter: StringName, image: Image) -> ImageTexture:
	var texture: ImageTexture = _textures.get(parameter)
	if texture != null and Vector2i(texture.get_size()) == image.get_size():
		texture.update(image)
	else:
		texture = ImageTexture.create_from_image(image)
		_textures[parameter] = texture
		material.set_shader_parameter(parameter, texture)
	return texture
