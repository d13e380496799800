// Shows where the tiles of an upper level are, before any has a floor.
shader_type spatial;
render_mode unshaded;

#include "common.gdshaderinc"

uniform vec4 area;

void fragment() {
	vec2 point = area.xy + UV * area.zw;
	vec4 blended = to_blended_over(vec3(1.0), 0.07 * grid_lines(point, 1.0, 1.0) + 0.1 * grid_lines(point, 8.0, 1.0), 0.08, 0.5);
	ALBEDO = blended.rgb;
	ALPHA = blended.a;
}
