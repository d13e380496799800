shader_type canvas_item;

#include "scene.gdshaderinc"

void fragment() {
	COLOR.rgb = scene_at(UV);
}
