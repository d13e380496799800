shader_type spatial;
render_mode unshaded;

#include "common.gdshaderinc"

varying float light;

void vertex() {
	// The capsule's middle is its origin, and an instance's origin is at the feet.
	VERTEX.y += 0.75;
	light = 0.78 + 0.22 * dot(NORMAL, normalize(vec3(-0.5, 1.0, 0.3)));
}

void fragment() {
	float outline = smoothstep(0.25, 0.45, NORMAL.z);
	ALBEDO = to_output(COLOR.rgb * light * mix(0.35, 1.0, outline));
}
