// Draws the whole canvas in one call. Each tile is two texels of `cells`: colour and font slot,
// then background and mask.
shader_type spatial;
render_mode unshaded, depth_test_disabled;

#include "../view/common.gdshaderinc"

uniform vec4 area;
uniform sampler2D cells : filter_nearest;
uniform sampler2D font : filter_linear_mipmap, repeat_disable;
// The direction on the map that points up the screen. Glyphs stand upright along it.
uniform vec2 up = vec2(0.0, -1.0);
uniform bool is_alone = false;

void fragment() {
	vec2 point = UV * area.zw;
	ivec2 cell = min(ivec2(point), ivec2(area.zw) - 1);
	vec4 ink = texelFetch(cells, ivec2(2 * cell.x, cell.y), 0);
	vec4 paper = texelFetch(cells, ivec2(2 * cell.x + 1, cell.y), 0);

	vec2 from_middle = point - vec2(cell) - 0.5;
	vec2 within = 0.5 + vec2(dot(from_middle, vec2(-up.y, up.x)), -dot(from_middle, up));
	int slot = int(ink.a * 255.0 + 0.5);
	// Staying half a texel inside the slot keeps its neighbours out, at whatever size.
	float lod = clamp(log2(64.0 * max(length(dFdx(point)), length(dFdy(point)))) - 0.5, 0.0, 5.0);
	float inset = exp2(ceil(lod)) / 128.0;
	vec2 uv = (vec2(ivec2(slot & 15, slot >> 4)) + clamp(within, inset, 1.0 - inset)) / 16.0;
	float coverage = textureLod(font, uv, lod).r;

	ALBEDO = to_output(mix(paper.rgb, ink.rgb, coverage));
	ALPHA = is_alone ? 1.0 : mix(mix(0.4, 0.72, paper.a), 1.0, coverage);
}
