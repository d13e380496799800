// Stockade's shaders light themselves and work in sRGB, so they look alike in every renderer.

vec3 to_output(vec3 srgb) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	return srgb;
#else
	return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
#endif
}

// The albedo and alpha of something translucent. The other renderers blend in linear light, which
// is paler, so there these are chosen to give the sRGB blend over a dark and a light backdrop.
vec4 to_blended_over(vec3 srgb, float alpha, float darkest, float lightest) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	return vec4(srgb, alpha);
#else
	vec3 dark = to_output(vec3(darkest));
	vec3 light = to_output(vec3(lightest));
	vec3 over_dark = to_output(mix(vec3(darkest), srgb, alpha));
	vec3 over_light = to_output(mix(vec3(lightest), srgb, alpha));
	float kept = clamp(dot((over_light - over_dark) / (light - dark), vec3(1.0 / 3.0)), 0.0, 1.0 - 0.05 * alpha);
	vec3 added = 0.5 * (over_dark + over_light - kept * (dark + light));
	return vec4(max(added, 0.0) / max(1.0 - kept, 0.0001), 1.0 - kept);
#endif
}

// The same over the usual ground and floors.
vec4 to_blended(vec3 srgb, float alpha) {
	return to_blended_over(srgb, alpha, 0.3, 0.75);
}

// The sun stands in the north-west. Any two faces that meet differ.
float sunlight(vec3 normal) {
	return dot(max(normal, 0.0), vec3(0.68, 1.0, 0.85)) + dot(max(-normal, 0.0), vec3(0.93, 0.55, 0.77));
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
