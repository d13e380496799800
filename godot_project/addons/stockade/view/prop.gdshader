// A vehicle, or what someone carries. The mesh holds every shape, and an instance shows one: see `props.rs`.
shader_type spatial;
render_mode unshaded, skip_vertex_transform;

#include "common.gdshaderinc"
#include "person.gdshaderinc"
#include "tiles.gdshaderinc"
#include "night.gdshaderinc"

const int SHAPE = 128;
const int MOP = 3;
const int LAMP = 4;
// The first stands for the look's own colour.
const vec3 PAINTS[7] = {
	vec3(0.0), vec3(0.94, 0.94, 0.92), vec3(0.2, 0.3, 0.4), vec3(0.15, 0.15, 0.17),
	vec3(1.0, 0.85, 0.4), vec3(0.72, 0.53, 0.32), vec3(0.42, 0.7, 0.32)
};

varying flat vec3 color;

void vertex() {
	mat3 map_basis = mat3(map_transform);
	int code = code_of(INSTANCE_CUSTOM);
	int shape = int(UV.x);
	int paint = int(UV.y * 255.0 / 16.0 + 0.5);
	color = paint == 0 ? looks[code & LOOK].rgb : PAINTS[paint];
	if (shape == MOP) {
		VERTEX.z += (1.2 - VERTEX.y) * (0.2 + 0.12 * sin(ticks * TAU / 6.0));
	}
	if (shape != code / SHAPE) {
		VERTEX = vec3(0.0);
	}
	color *= sunlight(normalize(inverse(map_basis) * mat3(MODEL_MATRIX) * NORMAL)) * 0.7 + 0.32;
	vec3 place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz + map_basis * behind(INSTANCE_CUSTOM);
	if (night > 0.0 && paint != LAMP) {
		color = by_night(color, max(glow_at((inverse(map_transform) * MODEL_MATRIX[3]).xz), 0.3));
	}
	VERTEX = (VIEW_MATRIX * vec4(place, 1.0)).xyz;
}

void fragment() {
	ALBEDO = to_output(color);
}
