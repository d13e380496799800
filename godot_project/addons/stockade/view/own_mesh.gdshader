// A game's own mesh that came with no material.
shader_type spatial;
render_mode unshaded;

#include "common.gdshaderinc"

uniform vec3 color;

varying vec3 face;

void vertex() {
	face = MODEL_NORMAL_MATRIX * NORMAL;
}

void fragment() {
	vec3 normal = normalize(face);
	ALBEDO = to_output(color * sunlight(normal * abs(normal)));
}
