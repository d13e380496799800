// A person. The mesh's texture coordinates say what each box is: see `mesh/figure.rs`.
shader_type spatial;
render_mode unshaded, skip_vertex_transform;

#include "common.gdshaderinc"
#include "person.gdshaderinc"
#include "tiles.gdshaderinc"
#include "night.gdshaderinc"

const vec3 SKINS[4] = {vec3(0.97, 0.8, 0.68), vec3(0.85, 0.64, 0.47), vec3(0.63, 0.43, 0.3), vec3(0.42, 0.28, 0.2)};
const vec3 HAIRS[4] = {vec3(0.55, 0.36, 0.18), vec3(0.24, 0.17, 0.12), vec3(0.3, 0.28, 0.27), vec3(0.1, 0.09, 0.09)};
const vec3 TRAY = vec3(0.74, 0.82, 0.88);

varying flat vec3 color;

void vertex() {
	mat3 map_basis = mat3(map_transform);
	int code = code_of(INSTANCE_CUSTOM);
	int part = int(UV.x);
	int skin = code / SKIN;
	vec4 look = looks[code & LOOK];
	color = (part == 1 ? SKINS[skin] : part == 2 ? HAIRS[skin] : part == 5 ? TRAY : look.rgb) * 2.0 * fract(UV.x);
	bool is_lying = abs((inverse(map_basis) * MODEL_MATRIX[1].xyz).y) < 0.1;
	if (part == 4 && is_lying) {
		// The mark stays upright over their head, and out of the wall behind the bed.
		VERTEX = vec3(VERTEX.x, 1.2 - VERTEX.z, VERTEX.y - 1.2);
	}
	bool has_cap = fract(look.a) > 0.25;
	if ((part == 3 && !has_cap) || (part == 4 && INSTANCE_CUSTOM.w >= 0.0) || (part == 5 && (code & IS_CARRYING) == 0)) {
		VERTEX = vec3(0.0);
	}
	if ((code & IS_MOVING) != 0) {
		float stride = sin(ticks * TAU / 3.0 + 1.7 * float(skin));
		VERTEX.z += stride * (UV.y - 0.5) * max(0.5 - VERTEX.y, 0.0) * 1.8;
		VERTEX.y += 0.04 * abs(stride);
		// At rest a tray is held out far enough to lie on a table.
		VERTEX.z -= part == 5 ? 0.16 : 0.0;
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
