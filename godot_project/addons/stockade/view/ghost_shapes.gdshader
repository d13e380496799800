shader_type spatial;
render_mode unshaded, depth_draw_always;

#include "common.gdshaderinc"

uniform bool is_cut = true;
uniform bool is_refused = false;

varying vec3 face;

void vertex() {
	face = NORMAL;
	// Just proud of the wall that it replaces.
	VERTEX += NORMAL * 0.01;
	if (is_refused || (COLOR.a > 0.95 && is_cut)) {
		VERTEX = vec3(0.0);
	}
}

void fragment() {
	// Each part keeps its own lightness, so that walls and furniture stand out from the ghost's floor.
	float lightness = dot(COLOR.rgb, vec3(0.3, 0.55, 0.15));
	vec3 green = mix(vec3(0.0, 0.3, 0.18), vec3(0.6, 1.0, 0.75), smoothstep(0.3, 0.95, lightness));
	vec4 blended = to_blended(mix(green, COLOR.rgb, COLOR.b == 0.0 ? 1.0 : 0.2) * sunlight(round(face)), 0.8);
	ALBEDO = blended.rgb;
	ALPHA = blended.a;
}
