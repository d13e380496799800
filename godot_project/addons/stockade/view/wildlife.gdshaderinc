// What the shaders of wildlife share. It needs `person.gdshaderinc` and `tiles.gdshaderinc`. A code is
// a look, plus OPACITY for each fifteenth of its opacity.

// Falls to 0 while the player has a tool in hand.
uniform float cloudiness = 1.0;

const int OPACITY = 64;

const int BEE = 0;
const int FISH = 1;
const int GLOW = 2;
const int BUTTERFLY = 3;
const int BIRD = 4;
const int HEART = 5;
const int CLOUD = 6;

int shape_of(int code) {
	return int(looks[code % OPACITY].a + 0.5) / 256;
}

// `ground` is the point that it hides.
float opacity_of(int code, vec2 ground, float pulse) {
	float opacity = float(code / OPACITY) / 15.0;
	if (shape_of(code) == CLOUD) {
		bool is_off_map = any(lessThan(ground, vec2(0.0))) || any(greaterThan(ground, vec2(map_size)));
		return is_off_map || has_flag(tile_at(ground), BUILT) ? 0.0 : opacity * cloudiness;
	}
	return shape_of(code) == GLOW ? opacity * (0.6 + 0.4 * sin(pulse)) : opacity;
}
