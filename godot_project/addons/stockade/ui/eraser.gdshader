// Makes a picture transparent wherever this surface is the nearest.
shader_type spatial;
render_mode unshaded, blend_mul, depth_draw_never, fog_disabled;

void fragment() {
	ALBEDO = vec3(0.0);
	ALPHA = 0.0;
}
