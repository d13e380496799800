// How far doors stand open, from StockadeDrawing.get_door_bytes.

uniform sampler2D doors : filter_nearest;
uniform ivec4 door_bounds;
// How far the world is through the tick.
uniform float door_fraction = 1.0;

// From 0 to 1: how far people hold the door on a tile open.
float held_open(ivec2 tile) {
	if (any(lessThan(tile, door_bounds.xy)) || any(greaterThanEqual(tile, door_bounds.zw))) {
		return 0.0;
	}
	vec2 ends = texelFetch(doors, tile - door_bounds.xy, 0).rg;
	return mix(ends.x, ends.y, door_fraction);
}
