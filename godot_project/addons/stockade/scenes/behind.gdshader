// A scene over the whole screen, behind all else in 3D.
shader_type spatial;
render_mode unshaded, depth_draw_never, cull_disabled;

#include "../view/common.gdshaderinc"
#include "scene.gdshaderinc"

void vertex() {
	POSITION = vec4(2.0 * VERTEX.xy, CLIP_SPACE_FAR + 0.0001, 1.0);
}

void fragment() {
	ALBEDO = to_output(0.7 * scene_at(SCREEN_UV) + 0.3 * vec3(0.0627, 0.0745, 0.102));
	ALPHA = 1.0;
}
