// Night's colours, and the lamps. It needs `tiles.gdshaderinc`.

// From 0 by day to 1.
uniform float night = 0.0;

const vec3 LAMPLIGHT = vec3(1.0, 0.78, 0.36);

// Greens deepen, greys and blues cool, and warm colours turn violet.
vec3 moonlit(vec3 color) {
	float warmth = max(color.r - 0.85 * color.g, 0.0);
	return color * vec3(0.25, 0.37, 0.56) + vec3(0.02, 0.03, 0.08) + warmth * vec3(0.16, 0.0, 0.5);
}

// Light falls in three layers: on what is lit, round it, and further out.
float glow_at(vec2 point) {
	if (has_flag(tile_at(point), LIT)) {
		return 0.88;
	}
	float glow = 0.0;
	for (int turn = 0; turn < 8; turn++) {
		vec2 way = vec2(cos(float(turn) * PI / 4.0), sin(float(turn) * PI / 4.0));
		glow = max(glow, has_flag(tile_at(point + 0.7 * way), LIT) ? 0.46 : has_flag(tile_at(point + 1.6 * way), LIT) ? 0.2 : 0.0);
	}
	return glow;
}

// A daytime colour as it is now, in some amount of lamplight.
vec3 by_night(vec3 color, float glow) {
	vec3 lit = mix(color, vec3(dot(color, vec3(0.38))), 0.62) * LAMPLIGHT + vec3(0.2, 0.08, 0.0);
	return mix(color, mix(moonlit(color), lit, glow), night);
}

// The same at a point of the current level.
vec3 by_night_at(vec3 color, vec2 point) {
	return night > 0.0 ? by_night(color, glow_at(point)) : color;
}
