// The built-in font, as 16×16 slots.

uniform sampler2D font : filter_linear_mipmap, repeat_disable;
// The direction on the map that points up the screen. Glyphs stand upright along it.
uniform vec2 up = vec2(0.0, -1.0);

// How much of a glyph covers a point, given in tiles from the middle of its own. `pixel` is the
// size of a pixel in tiles.
float ink_at(int slot, vec2 from_middle, float pixel) {
	vec2 within = 0.5 + vec2(dot(from_middle, vec2(-up.y, up.x)), -dot(from_middle, up));
	// Staying half a texel inside the slot keeps its neighbours out, at whatever size.
	float lod = clamp(log2(64.0 * pixel) - 0.5, 0.0, 5.0);
	float inset = exp2(ceil(lod)) / 128.0;
	vec2 uv = (vec2(ivec2(slot & 15, slot >> 4)) + clamp(within, inset, 1.0 - inset)) / 16.0;
	return textureLod(font, uv, lod).r;
}
