// A felled tree, lit as it was while it stood.
shader_type spatial;
render_mode unshaded, depth_draw_always;

#include "../view/common.gdshaderinc"
#include "../view/tiles.gdshaderinc"
#include "../view/night.gdshaderinc"

uniform float opacity = 1.0;

varying flat vec3 face;

void vertex() {
	face = NORMAL;
}

void fragment() {
	ALBEDO = to_output(by_night(COLOR.rgb * sunlight(round(face)), 0.0));
	ALPHA = opacity;
}
