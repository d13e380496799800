// What the shaders of people share. An instance's custom data is the way back to where the person
// began the tick, and a code: see StockadeDrawing.compose_people.

// How far the world is through the tick.
uniform float fraction = 1.0;
// World time in ticks, wrapped, so that strides and wings stop when it does.
uniform float ticks = 0.0;
// From the map to the world.
uniform mat4 map_transform = mat4(1.0);
// Each look's colour, and its slot in the font's image.
uniform vec4 looks[64];

const int LOOK = 15;
const int WEARS_CAP = 16;
const int IS_MARKED = 32;
const int IS_MOVING = 64;
const int SKIN = 128;

vec3 behind(vec4 custom) {
	return custom.xyz * (1.0 - fraction);
}
