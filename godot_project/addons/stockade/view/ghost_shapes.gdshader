shader_type spatial;
render_mode unshaded, depth_draw_always;

#include "common.gdshaderinc"

uniform bool is_cut = true;

varying vec3 face;

void vertex() {
	face = NORMAL;
	// Just proud of the wall that it replaces.
	VERTEX += NORMAL * 0.01;
	if (COLOR.a > 0.95 && is_cut) {
		VERTEX = vec3(0.0);
	}
}

void fragment() {
	ALBEDO = to_output(mix(vec3(0.3, 1.0, 0.55), COLOR.rgb, 0.2) * sunlight(round(face)));
	ALPHA = 0.7;
}
