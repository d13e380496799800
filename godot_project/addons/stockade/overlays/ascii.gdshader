// Draws the whole canvas in one call. Each tile is two texels of `cells`: colour and font slot,
// then background and mask.
shader_type spatial;
render_mode unshaded, depth_test_disabled;

#include "../view/common.gdshaderinc"
#include "../view/doors.gdshaderinc"
#include "../view/tiles.gdshaderinc"
#include "../view/night.gdshaderinc"
#include "../view/verdicts.gdshaderinc"
#include "font.gdshaderinc"

uniform vec4 area;
uniform sampler2D cells : filter_nearest;
// The same for the tiles round the ghost, which change far more often than the rest.
uniform sampler2D ghost_cells : filter_nearest;
uniform ivec4 ghost_area;
uniform bool is_alone = false;

void fragment() {
	vec2 point = UV * area.zw;
	ivec2 cell = min(ivec2(point), ivec2(area.zw) - 1);
	vec4 ink = texelFetch(cells, ivec2(2 * cell.x, cell.y), 0);
	vec4 paper = texelFetch(cells, ivec2(2 * cell.x + 1, cell.y), 0);
	ivec2 within = ivec2(area.xy) + cell - ghost_area.xy;
	if (all(greaterThanEqual(within, ivec2(0))) && all(lessThan(within, ghost_area.zw))) {
		ink = texelFetch(ghost_cells, ivec2(2 * within.x, within.y), 0);
		paper = texelFetch(ghost_cells, ivec2(2 * within.x + 1, within.y), 0);
	}

	// An open door's character slides aside.
	vec2 from_middle = point - vec2(cell) - 0.5 - 0.7 * held_open(ivec2(area.xy) + cell) * vec2(-up.y, up.x);
	float pixel = max(length(dFdx(point)), length(dFdy(point)));
	float coverage = ink_at(int(ink.a * 255.0 + 0.5), from_middle, pixel);

	float shadow = ink_at(int(ink.a * 255.0 + 0.5), from_middle + 0.07 * (up + vec2(up.y, -up.x)), max(pixel, 0.11));
	if (night > 0.0) {
		float glow = glow_at(area.xy + point);
		// Characters are thin, so they keep more of their light than ground does.
		ink.rgb = by_night(ink.rgb, glow) * (1.0 + 0.5 * night * (1.0 - glow));
		paper.rgb = by_night(paper.rgb, 0.0) + 0.2 * night * glow * LAMPLIGHT;
	}

	// Where characters are too small to read, the ghost is its verdicts alone.
	vec4 ghost = ghost_at(area.xy + point, pixel);
	vec3 color = mix(mix(paper.rgb, 0.5 * ink.rgb, 0.45 * shadow), ink.rgb, coverage);
	vec4 blended = to_blended(mix(color, ghost.rgb, ghost.a), is_alone ? 1.0 : mix(mix(0.4, 0.72, paper.a), 1.0, max(coverage, ghost.a)));
	ALBEDO = blended.rgb;
	ALPHA = blended.a;
}
