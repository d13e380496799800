shader_type spatial;
render_mode unshaded;

#include "common.gdshaderinc"
#include "verdicts.gdshaderinc"

uniform vec4 area;

void fragment() {
	vec2 point = area.xy + UV * area.zw;
	vec4 ghost = ghost_at(point, max(length(dFdx(point)), length(dFdy(point))));
	vec4 blended = to_blended(ghost.rgb, ghost.a);
	ALBEDO = blended.rgb;
	ALPHA = blended.a;
}
