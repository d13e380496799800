// The facts of the current level, from StockadeDrawing.take_tile_images.

uniform sampler2DArray tiles : filter_nearest;
uniform ivec2 map_size;

const int ROOM = 1;
const int FAULTY = 2;
const int WALKABLE = 4;
const int CASTS_SHADOW = 8;
const int LIT = 16;
const int BUILT = 32;
const int DIRTY = 64;
const int FILTHY = 128;

vec4 tile_at(vec2 point) {
	ivec2 tile = clamp(ivec2(floor(point)), ivec2(0), map_size - 1);
	int layer = (tile.y >> 6) * ((map_size.x + 63) >> 6) + (tile.x >> 6);
	return texelFetch(tiles, ivec3(tile & ivec2(63), layer), 0);
}

bool has_flag(vec4 tile, int flag) {
	return (int(tile.a * 255.0 + 0.5) & flag) != 0;
}
