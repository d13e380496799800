// A frame of a StockadeScene. Each cell is two texels of `cells`: colour and font slot, then
// background and mask.

uniform sampler2D cells : filter_nearest;
uniform sampler2D font : filter_linear_mipmap, repeat_disable;

vec3 scene_at(vec2 share) {
	ivec2 size = textureSize(cells, 0) / ivec2(2, 1);
	vec2 point = share * vec2(size);
	ivec2 cell = min(ivec2(point), size - 1);
	vec4 ink = texelFetch(cells, ivec2(2 * cell.x, cell.y), 0);
	vec3 paper = texelFetch(cells, ivec2(2 * cell.x + 1, cell.y), 0).rgb;
	int slot = int(ink.a * 255.0 + 0.5);
	// Staying half a texel inside the slot keeps its neighbours out.
	float lod = clamp(log2(64.0 * abs(dFdy(point.y))) + 0.25, 0.0, 4.0);
	float inset = exp2(ceil(lod)) / 128.0;
	vec2 uv = (vec2(ivec2(slot & 15, slot >> 4)) + clamp(point - vec2(cell), inset, 1.0 - inset)) / 16.0;
	return mix(paper, ink.rgb, textureLod(font, uv, lod).r);
}
