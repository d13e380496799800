// Stockade's shaders light themselves and work in sRGB, so they look alike in every renderer.

vec3 to_output(vec3 srgb) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	return srgb;
#else
	return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
#endif
}

// The sun stands in the north-west. Any two faces that meet differ.
float sunlight(vec3 normal) {
	return dot(max(normal, 0.0), vec3(0.68, 1.0, 0.85)) + dot(max(-normal, 0.0), vec3(0.93, 0.0, 0.77));
}

// 1 on the lines of a grid `pixels` wide, fading out where they would crowd together.
float grid_lines(vec2 point, float spacing, float pixels) {
	vec2 cell = point / spacing;
	vec2 per_pixel = fwidth(cell);
	vec2 away = abs(fract(cell + 0.5) - 0.5) / per_pixel;
	float line = clamp(0.5 * pixels + 0.5 - min(away.x, away.y), 0.0, 1.0);
	return line * (1.0 - smoothstep(0.12, 0.3, max(per_pixel.x, per_pixel.y)));
}

// 1 up to an edge, falling to 0 over a width. GLSL leaves smoothstep undefined if its edges are reversed.
float fade_out(float edge, float width, float value) {
	return 1.0 - smoothstep(edge, edge + width, value);
}
