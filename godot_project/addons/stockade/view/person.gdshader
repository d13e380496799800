// A person. The mesh's texture coordinates say what each box is: see `mesh/figure.rs`.
shader_type spatial;
render_mode unshaded, skip_vertex_transform;

#include "common.gdshaderinc"
#include "person.gdshaderinc"
#include "tiles.gdshaderinc"
#include "night.gdshaderinc"

const vec3 SKINS[4] = {vec3(0.97, 0.8, 0.68), vec3(0.85, 0.64, 0.47), vec3(0.63, 0.43, 0.3), vec3(0.42, 0.28, 0.2)};
const vec3 HAIRS[4] = {vec3(0.55, 0.36, 0.18), vec3(0.24, 0.17, 0.12), vec3(0.3, 0.28, 0.27), vec3(0.1, 0.09, 0.09)};

varying flat vec3 color;

void vertex() {
	mat3 map_basis = mat3(map_transform);
	int code = int(INSTANCE_CUSTOM.w + 0.5);
	int part = int(UV.x);
	int skin = code / SKIN;
	vec3 clothes = looks[code & LOOK].rgb;
	color = (part == 1 ? SKINS[skin] : part == 2 ? HAIRS[skin] : clothes) * 2.0 * fract(UV.x);
	if ((part == 3 && (code & WEARS_CAP) == 0) || (part == 4 && (code & IS_MARKED) == 0)) {
		VERTEX = vec3(0.0);
	}
	if ((code & IS_MOVING) != 0) {
		float stride = sin(ticks * TAU / 3.0 + 1.7 * float(skin));
		VERTEX.z += stride * (UV.y - 0.5) * max(0.5 - VERTEX.y, 0.0) * 1.8;
		VERTEX.y += 0.04 * abs(stride);
	}
	color *= sunlight(normalize(inverse(map_basis) * mat3(MODEL_MATRIX) * NORMAL)) * 0.35 + 0.68;
	vec3 place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz + map_basis * behind(INSTANCE_CUSTOM);
	// People stay a little lit, so that their roles can be told at night too.
	color = night > 0.0 ? by_night(color, max(glow_at((inverse(map_transform) * MODEL_MATRIX[3]).xz), 0.3)) : color;
	VERTEX = (VIEW_MATRIX * vec4(place, 1.0)).xyz;
}

void fragment() {
	ALBEDO = to_output(color);
}
