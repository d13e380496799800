// What is planned and not built. The alpha of a vertex's colour says what it is part of.
shader_type spatial;
render_mode unshaded, depth_draw_always;

#include "common.gdshaderinc"

// The top of what stands on the chunk's level.
uniform float standing_height = 3.0;

// Plans on a level below that on show are fainter.
uniform float strength = 1.0;

const int FLOOR = 0;
const int SOLID = 1;
const int FURNITURE = 2;
const int STRIPED = 9;
const int OVERHEAD = 10;

varying vec3 face;
varying vec3 point;
varying flat int part;

void vertex() {
	face = NORMAL;
	part = int(COLOR.a * 10.0 + 0.5);
	if (part > FURNITURE) {
		VERTEX.y = min(VERTEX.y, standing_height);
	}
	// Just proud of what it replaces.
	VERTEX += NORMAL * (part == STRIPED ? 0.02 : 0.01);
	VERTEX = part == OVERHEAD && standing_height < 2.9 ? vec3(0.0) : VERTEX;
	point = VERTEX;
}

void fragment() {
	float light = sunlight(round(face));
	float lines = grid_lines(point.xz, 1.0, 1.2) * round(face.y);
	float across = 2.0 * (point.x + point.y + point.z);
	float stripe = fade_out(0.25 - fwidth(across), 2.0 * fwidth(across), abs(fract(across) - 0.5));
	float lightness = smoothstep(0.3, 0.95, dot(COLOR.rgb, vec3(0.3, 0.55, 0.15)));
	vec4 color = vec4(mix(vec3(0.16, 0.38, 0.8), vec3(0.72, 0.88, 1.0), lightness) * light, 0.78);
	if (part == FLOOR) {
		color = mix(vec4(COLOR.rgb, 0.55), vec4(0.9, 0.96, 1.0, 0.75), lines);
	} else if (part == SOLID) {
		color = vec4(COLOR.rgb * light, 1.0);
	} else if (part == STRIPED) {
		color = vec4(COLOR.rgb * light, mix(0.3, 0.85, stripe));
	} else {
		color.rgb = mix(color.rgb, vec3(0.85, 0.93, 1.0), 0.6 * lines);
	}
	vec4 blended = to_blended(color.rgb * mix(0.45, 1.0, strength), color.a * strength);
	ALBEDO = blended.rgb;
	ALPHA = blended.a;
}
