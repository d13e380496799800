// The one material that every chunk shares.
shader_type spatial;
render_mode unshaded;

#include "common.gdshaderinc"
#include "doors.gdshaderinc"
#include "tiles.gdshaderinc"
#include "night.gdshaderinc"
#include "verdicts.gdshaderinc"

// Nothing rises above this height, and the level that it lies in is the current one.
uniform float cut_height = 1.0;
uniform mat4 to_map = mat4(1.0);
// From 0 during lock-up to 1, when doors that lock stand open.
uniform float unlocked = 1.0;
uniform bool is_wild = false;
// The colour of each tile of wild land.
uniform sampler2D terrain : filter_nearest;
uniform float room_tint = 0.42;
uniform float ticks = 0.0;

// What a vertex is part of: its alpha, in tenths. The four kinds of leaf follow the first.
const int FLAT = 0;
const int SCENERY = 1;
const int FURNITURE = 2;
const int LEAF = 4;
const int WINDOW = 9;
const int OVERHEAD = 10;

const float LEVEL_HEIGHT = 3.0;
const float SLAB = 0.1;
const vec3 HAZE = vec3(0.17, 0.2, 0.27);
const vec2 SHADOW_FALL = vec2(0.8, 0.55);

varying vec3 place;
varying vec3 face;
varying float standing;
varying float levels_below;

void vertex() {
	vec3 corner = (to_map * MODEL_MATRIX[3]).xyz;
	float headroom = cut_height - corner.y;
	standing = min(headroom, LEVEL_HEIGHT);
	levels_below = floor((headroom - 0.01) / LEVEL_HEIGHT);
	int part = int(COLOR.a * 10.0 + 0.5);
	if (part >= LEAF && part < WINDOW) {
		float held = levels_below < 0.5 ? held_open(ivec2(corner.xz + VERTEX.xz)) : 0.0;
		float slide = max(0.72 * held, part >= LEAF + 2 ? 0.5 * unlocked : 0.0);
		VERTEX.xz += (part & 1) == 1 ? vec2(slide, 0.0) : vec2(0.0, slide);
	}
	if (VERTEX.y > SLAB && part > FURNITURE && part != WINDOW) {
		VERTEX.y = SLAB + (VERTEX.y - SLAB) * (standing - SLAB) / (LEVEL_HEIGHT - SLAB);
	}
	bool is_from_above = abs(normalize(mat3(MODELVIEW_MATRIX) * vec3(0.0, 1.0, 0.0)).z) > 0.99;
	if (part == OVERHEAD && levels_below < 0.5 && (standing < LEVEL_HEIGHT - 0.01 || is_from_above)) {
		VERTEX = vec3(0.0);
	}
	place = corner + VERTEX;
	face = NORMAL;
}

vec3 with_room(vec3 color, vec2 point, float pixel) {
	vec4 tile = tile_at(point);
	if (!has_flag(tile, ROOM)) {
		return color;
	}
	vec2 toward = sign(fract(point) - 0.5);
	vec2 nearness = smoothstep(0.38 - pixel, 0.38, abs(fract(point) - 0.5));
	float border = max(
			nearness.x * float(tile_at(point + vec2(toward.x, 0.0)).rgb != tile.rgb),
			nearness.y * float(tile_at(point + vec2(0.0, toward.y)).rgb != tile.rgb));
	float stripe = has_flag(tile, FAULTY) ? smoothstep(0.25 - pixel, 0.25 + pixel, abs(fract(point.x + point.y) - 0.5)) : 0.0;
	return mix(color, tile.rgb, max((has_flag(tile, FAULTY) ? 0.6 : room_tint) + 0.2 * stripe, 0.9 * border));
}

// A smudge and some specks, each tile's its own, and larger where there are two marks.
vec3 with_dirt(vec3 color, vec2 point, float pixel) {
	vec4 tile = tile_at(point);
	if (!has_flag(tile, DIRTY)) {
		return color;
	}
	vec2 chance = fract(sin(vec2(dot(floor(point), vec2(12.9, 78.2)), dot(floor(point), vec2(39.3, 11.1)))) * 437.5);
	vec2 from_middle = fract(point) - 0.42 - 0.16 * chance;
	float turn = atan(from_middle.y, from_middle.x) + TAU * chance.x;
	float size = (has_flag(tile, FILTHY) ? 0.31 : 0.19) * (1.0 + 0.2 * sin(2.0 * turn) + 0.14 * sin(5.0 * turn + 9.0 * chance.y));
	float specks = fade_out(0.05, pixel, length(vec2(length(from_middle) - 0.35, 0.35 * (mod(turn, 2.3) - 1.0))));
	float cover = max(fade_out(size, max(pixel, 0.06), length(from_middle)), specks);
	return mix(color, vec3(0.36, 0.27, 0.17), cover * (has_flag(tile, FILTHY) ? 0.6 : 0.42));
}

float shadow_at(vec2 point) {
	vec2 fall = SHADOW_FALL * min(0.45 * standing, 1.0);
	bool is_shaded = false;
	for (float along = 0.25; along < 1.1; along += 0.25) {
		is_shaded = is_shaded || has_flag(tile_at(point - fall * along), CASTS_SHADOW);
	}
	return float(is_shaded);
}

// Meadow is dotted, and water glints.
vec3 wild_ground(vec2 point, float pixel) {
	vec3 color = texelFetch(terrain, clamp(ivec2(point), ivec2(0), map_size - 1), 0).rgb;
	vec2 chance = fract(sin(vec2(dot(floor(point), vec2(12.9, 78.2)), dot(floor(point), vec2(39.3, 11.1)))) * 437.5);
	vec2 from_mark = fract(point) - 0.25 - 0.5 * chance;
	float detail = 1.0 - smoothstep(0.08, 0.2, pixel);
	if (place.y < -0.05) {
		float glint = fade_out(0.05, pixel, length(from_mark * vec2(0.25, 1.0)));
		return color + 0.22 * detail * glint * max(sin(ticks * TAU / 25.0 + 40.0 * chance.x), 0.0);
	}
	return color * (0.985 + 0.03 * chance.y) * (1.0 - 0.16 * detail * fade_out(0.05, pixel, length(from_mark)));
}

void fragment() {
	int part = int(COLOR.a * 10.0 + 0.5);
	vec3 normal = round(face);
	// A side belongs to the tile behind it.
	vec2 point = place.xz - normal.xz * 0.01;
	float pixel = max(length(dFdx(place)), length(dFdy(place)));
	float grid = 0.07 * grid_lines(point, 1.0, 1.0) + 0.06 * grid_lines(point, 8.0, 1.0);
	vec3 color = COLOR.rgb;
	if (is_wild && part == FLAT && normal.y > 0.5 && place.y < 0.05) {
		color = wild_ground(point, pixel);
		grid *= ghost_bounds.z > ghost_bounds.x ? 1.0 : 0.0;
	}
	if (levels_below > 0.5) {
		color = mix(color, HAZE, min(0.24 + 0.08 * levels_below, 0.6));
	} else if (part != FLAT) {
		color *= mix(0.86, 1.0, clamp(mod(place.y, LEVEL_HEIGHT + 0.0001) / 0.8, normal.y, 1.0));
		vec4 ghost = ghost_at(point, normal.y > 0.5 ? pixel : 1.0);
		color = mix(color, ghost.rgb, ghost.a);
	} else if (normal.y > 0.5) {
		color = with_dirt(with_room(color, point, pixel), point, pixel) * (1.0 - grid);
		color *= mix(vec3(1.0), vec3(0.76, 0.78, 0.86), shadow_at(point));
	}
	color *= sunlight(normal);
	if (night > 0.0) {
		// A house is lit from within, so its own walls and roof take little of the glow.
		float glow = levels_below > 0.5 ? 0.0 : min(glow_at(point), part == SCENERY ? 0.3 : 1.0);
		color = part == WINDOW ? mix(color, LAMPLIGHT + 0.12, night) : by_night(color, glow);
	}
	ALBEDO = to_output(color);
}
