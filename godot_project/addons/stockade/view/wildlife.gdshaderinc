// What the shaders of wildlife share. It needs `person.gdshaderinc` and `tiles.gdshaderinc`. A code is
// a look, plus 16 for each fifteenth of its opacity.

// Falls to 0 while the player has a tool in hand.
uniform float cloudiness = 1.0;

const int CLOUDS = 5;
const int HEART = 5;
const int BEE = 6;
const int FISH = 7;
const int GOLDEN_FISH = 8;
const int FIREFLY = 9;
const int BIRD = 10;
const int FIRST_BUTTERFLY = 11;

// `ground` is the point that it hides.
float opacity_of(int code, vec2 ground, float pulse) {
	float opacity = float(code / 16) / 15.0;
	if ((code & LOOK) < CLOUDS) {
		bool is_off_map = any(lessThan(ground, vec2(0.0))) || any(greaterThan(ground, vec2(map_size)));
		return is_off_map || has_flag(tile_at(ground), BUILT) ? 0.0 : opacity * cloudiness;
	}
	return (code & LOOK) == FIREFLY ? opacity * (0.6 + 0.4 * sin(pulse)) : opacity;
}
