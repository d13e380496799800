// A creature, a heart or a tile of cloud. The mesh's texture coordinates say what each box is: see
// `mesh/figure.rs`.
shader_type spatial;
render_mode unshaded, skip_vertex_transform, cull_disabled;

#include "common.gdshaderinc"
#include "person.gdshaderinc"
#include "tiles.gdshaderinc"
#include "night.gdshaderinc"
#include "wildlife.gdshaderinc"

varying flat vec4 color;
varying flat int shape;
varying vec2 from_middle;

void vertex() {
	int code = int(INSTANCE_CUSTOM.w + 0.5);
	int part = int(UV.x);
	shape = shape_of(code);
	from_middle = VERTEX.xz;
	bool is_square = shape == GLOW || shape == CLOUD;
	bool has_part = is_square ? part == 4 : shape == HEART ? part == 3 : part == 0 || (part == 1 && shape != FISH) || (part == 2 && (shape == FISH || shape == BIRD));
	vec3 place = (inverse(map_transform) * MODEL_MATRIX[3]).xyz + behind(INSTANCE_CUSTOM);
	vec3 tint = looks[code % OPACITY].rgb * 2.0 * fract(UV.x);
	if (part == 1) {
		bool is_still = INSTANCE_CUSTOM.xz == vec2(0.0);
		VERTEX.y += abs(VERTEX.x) * sin(ticks * (shape == BEE ? 9.0 : is_still ? 0.7 : 3.0));
		VERTEX.xz *= shape == BEE ? vec2(0.7) : shape == BIRD ? vec2(1.5, 0.7) : vec2(1.0, 1.5);
		tint = shape == BEE ? vec3(0.95) : tint;
	} else if (part == 0 && shape == BUTTERFLY) {
		VERTEX.x *= 0.4;
		tint *= 0.35;
	}
	VERTEX *= float(has_part) * (shape == BIRD || shape == FISH || shape == HEART ? 1.4 : shape == GLOW ? 1.8 : is_square ? 1.0 : 0.85);
	VERTEX.y *= shape == FISH ? 0.2 : 1.0;

	vec3 ray = inverse(mat3(map_transform)) * INV_VIEW_MATRIX[2].xyz;
	float density = shape == CLOUD ? 0.12 + 0.13 * float(code % OPACITY) : 1.0;
	color.rgb = shape == GLOW ? tint : by_night(tint, shape == CLOUD ? 0.0 : 0.2);
	color.a = density * opacity_of(code, place.xz - ray.xz * place.y / ray.y, 0.9 * ticks + place.y * 40.0);
	VERTEX = (VIEW_MATRIX * (vec4(mat3(MODEL_MATRIX) * VERTEX, 0.0) + map_transform * vec4(place, 1.0))).xyz;
}

void fragment() {
	float away = 2.0 * length(from_middle);
	vec4 blended = to_blended(color.rgb, color.a * (shape == GLOW ? max(fade_out(0.1, 0.1, away), 0.75 * pow(max(1.0 - away, 0.0), 2.0)) : 1.0));
	ALBEDO = blended.rgb;
	ALPHA = blended.a;
}
