// Chunk borders, walkable tiles and the tile under the cursor.
shader_type spatial;
render_mode unshaded;

#include "../view/common.gdshaderinc"
#include "../view/tiles.gdshaderinc"

uniform vec4 area;
uniform vec2 cursor;

void fragment() {
	vec2 point = area.xy + UV * area.zw;
	vec2 from_middle = abs(fract(point) - 0.5);
	float ring = max(from_middle.x, from_middle.y);
	vec4 color = vec4(0.3, 0.95, 1.0, 0.6 * float(ring < 0.11 && has_flag(tile_at(point), WALKABLE)));
	float border = grid_lines(point, 64.0, 4.0);
	color = mix(color, vec4(1.0, 0.3, 0.9, 1.0), border);
	// Walls hide the dots behind them, but neither a border nor the cursor.
	DEPTH = border > 0.0 || floor(point) == cursor ? 1.0 : FRAGCOORD.z;
	if (floor(point) == cursor) {
		color = vec4(1.0, 0.95, 0.3, ring > 0.4 ? 1.0 : 0.3);
	}
	vec4 blended = to_blended(color.rgb, color.a);
	ALBEDO = blended.rgb;
	ALPHA = blended.a;
}
