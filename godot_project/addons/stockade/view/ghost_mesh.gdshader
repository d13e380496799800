// The ghost of a game's own mesh or scene.
shader_type spatial;
render_mode unshaded, depth_draw_always;

#include "common.gdshaderinc"

uniform bool is_refused = false;

void vertex() {
	// Just proud of what it replaces.
	VERTEX *= is_refused ? 0.0 : 1.004;
}

void fragment() {
	// A scene's meshes come with no normals.
	vec3 normal = normalize(cross(dFdx(VERTEX), dFdy(VERTEX)));
	normal = mat3(INV_VIEW_MATRIX) * (dot(normal, VIEW) < 0.0 ? -normal : normal);
	vec4 color = to_blended(vec3(0.45, 0.9, 0.65) * sunlight(normal * abs(normal)), 0.8);
	ALBEDO = color.rgb;
	ALPHA = color.a;
}
