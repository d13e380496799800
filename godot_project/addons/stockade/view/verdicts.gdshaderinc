// The ghost's tiles. Each verdict has a pattern as well as a colour.

uniform sampler2D verdicts : filter_nearest;
uniform ivec4 ghost_bounds;
uniform bool is_refused = false;
// What changes is taken away.
uniform bool removes = false;
// The drag has only begun, so nothing is wrong yet.
uniform bool awaits_drag = false;

const int CHANGE = 1;
const int SAME = 2;
const int REFUSED = 3;

// `pixel` is the size of a pixel in tiles.
vec4 ghost_at(vec2 point, float pixel) {
	ivec2 tile = ivec2(floor(point));
	if (any(lessThan(tile, ghost_bounds.xy)) || any(greaterThanEqual(tile, ghost_bounds.zw))) {
		return vec4(0.0);
	}
	int verdict = int(texelFetch(verdicts, tile - ghost_bounds.xy, 0).r * 255.0 + 0.5);
	verdict = is_refused && verdict == CHANGE ? REFUSED : verdict;
	verdict = awaits_drag && verdict == REFUSED ? SAME : verdict;
	vec2 from_middle = abs(fract(point) - 0.5);
	float detail = 1.0 - smoothstep(0.12, 0.3, pixel);
	if (verdict == CHANGE && removes) {
		float stripe = fade_out(0.14, 2.0 * pixel, abs(fract(2.0 * (point.x + point.y)) - 0.5));
		return mix(vec4(1.0, 0.62, 0.05, 0.78), vec4(0.25, 0.13, 0.02, 0.8), stripe * detail);
	}
	if (verdict == CHANGE) {
		float frame = smoothstep(0.44 - pixel, 0.44, max(from_middle.x, from_middle.y));
		return mix(vec4(0.1, 0.85, 0.42, 0.62), vec4(0.75, 1.0, 0.82, 0.9), frame * detail);
	}
	if (verdict == SAME) {
		float spot = fade_out(0.12, pixel, length(from_middle));
		return mix(vec4(0.85, 0.88, 0.95, 0.3), vec4(1.0, 1.0, 1.0, 0.95), spot * detail);
	}
	if (verdict == REFUSED) {
		float crossed = fade_out(0.06, pixel, abs(from_middle.x - from_middle.y));
		crossed *= step(from_middle.x + from_middle.y, 0.66);
		return mix(vec4(0.9, 0.16, 0.16, 0.7), vec4(1.0, 0.92, 0.9, 0.95), crossed * detail);
	}
	return vec4(0.0);
}
