// A creature, a heart or a tile of cloud, as a character that glides between tiles.
shader_type spatial;
render_mode unshaded, depth_test_disabled, skip_vertex_transform, cull_disabled;

#include "../view/common.gdshaderinc"
#include "../view/person.gdshaderinc"
#include "../view/tiles.gdshaderinc"
#include "../view/night.gdshaderinc"
#include "../view/wildlife.gdshaderinc"
#include "font.gdshaderinc"

varying flat vec4 look;
varying flat float opacity;
varying flat float halo;
varying vec2 from_middle;

void vertex() {
	int code = int(INSTANCE_CUSTOM.w + 0.5);
	vec3 place = (inverse(map_transform) * MODEL_MATRIX[3]).xyz + behind(INSTANCE_CUSTOM);
	bool is_cloud = shape_of(code) == CLOUD;
	halo = float(shape_of(code) == GLOW);
	look = looks[code % OPACITY];
	look.rgb = halo > 0.0 ? look.rgb : by_night(look.rgb, is_cloud ? 0.0 : 0.5);
	opacity = opacity_of(code, place.xz, 0.9 * ticks + place.y * 40.0) * (is_cloud ? 0.42 : 1.0);
	from_middle = VERTEX.xz * (1.0 + halo);
	VERTEX = (VIEW_MATRIX * map_transform * vec4(place.x + from_middle.x, 0.1, place.z + from_middle.y, 1.0)).xyz;
}

void fragment() {
	float pixel = max(length(dFdx(from_middle)), length(dFdy(from_middle)));
	float ink = ink_at(int(look.a + 0.5) % 256, from_middle, pixel);
	vec4 blended = to_blended(look.rgb, opacity * max(ink, 0.55 * halo * pow(max(1.0 - length(from_middle), 0.0), 2.0)));
	ALBEDO = blended.rgb;
	ALPHA = blended.a;
}
