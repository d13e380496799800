// What the shaders of people share. An instance's custom data is the way back to where the person
// began the tick, and a code: see StockadeDrawing.compose_people.

// How far the world is through the tick.
uniform float fraction = 1.0;
// World time in ticks, wrapped, so that strides and wings stop when it does.
uniform float ticks = 0.0;
// From the map to the world.
uniform mat4 map_transform = mat4(1.0);
// Each look's colour, and its slot in the font's image, with a half more if it has a cap.
uniform vec4 looks[128];

const int LOOK = 127;
const int IS_CARRYING = 128;
const int IS_MOVING = 256;
const int SKIN = 512;

// The code of someone who is marked is negative.
int code_of(vec4 custom) {
	return int((custom.w < 0.0 ? -1.0 - custom.w : custom.w) + 0.5);
}

vec3 behind(vec4 custom) {
	return custom.xyz * (1.0 - fraction);
}
