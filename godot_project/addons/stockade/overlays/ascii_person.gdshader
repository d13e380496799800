// A person as a character that glides between tiles.
shader_type spatial;
render_mode unshaded, depth_test_disabled, skip_vertex_transform, cull_disabled;

#include "../view/common.gdshaderinc"
#include "../view/person.gdshaderinc"
#include "font.gdshaderinc"

uniform float plane_height = 0.1;

const vec3 BACKDROP = vec3(0.063, 0.075, 0.1);
// Someone lying has their feet this far from their own tile's middle.
const float LYING_LENGTH = 1.15;

varying flat vec4 look;
varying vec2 from_middle;

void vertex() {
	look = looks[code_of(INSTANCE_CUSTOM) & LOOK];
	mat4 pose = inverse(map_transform) * MODEL_MATRIX;
	vec3 place = pose[3].xyz + behind(INSTANCE_CUSTOM);
	place.xz += pose[1].xz * LYING_LENGTH;
	from_middle = VERTEX.xz * float(abs(place.y - plane_height) < 1.5);
	place = vec3(place.x + from_middle.x, plane_height, place.z + from_middle.y);
	VERTEX = (VIEW_MATRIX * map_transform * vec4(place, 1.0)).xyz;
}

void fragment() {
	float pixel = max(length(dFdx(from_middle)), length(dFdy(from_middle)));
	float ink = ink_at(int(look.a + 0.25), from_middle * 1.1, pixel);
	vec4 blended = to_blended(mix(look.rgb, BACKDROP, ink), fade_out(0.5 - pixel, pixel, length(max(abs(from_middle) - 0.3, 0.0)) + 0.3));
	ALBEDO = blended.rgb;
	ALPHA = blended.a;
}
