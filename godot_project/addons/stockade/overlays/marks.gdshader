// Draws the marks of StockadeDrawing.get_mark_bytes.
shader_type spatial;
render_mode unshaded;

#include "../view/common.gdshaderinc"

uniform vec4 area;
uniform sampler2D marks : filter_nearest;

const int TINT = 1;
const int NORTH = 2;
const int UP = 10;
const int DOWN = 11;
const int END = 12;

float to_segment(vec2 point, vec2 from, vec2 to) {
	vec2 along = to - from;
	return length(point - from - along * clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0));
}

// The distance to a symbol's strokes, from a point measured from the middle of its tile.
float to_symbol(int symbol, vec2 point) {
	if (symbol < UP) {
		float angle = float(symbol - NORTH) * PI / 4.0;
		point = vec2(abs(dot(point, vec2(cos(angle), sin(angle)))), dot(point, vec2(-sin(angle), cos(angle))));
		vec2 tip = vec2(0.0, -0.28);
		return min(to_segment(point, tip, vec2(0.0, 0.28)), to_segment(point, tip, vec2(0.19, -0.05)));
	}
	if (symbol == END) {
		return min(abs(length(point) - 0.3), length(point));
	}
	point = abs(point);
	return symbol > END ? to_segment(point, vec2(0.0), vec2(0.26)) : abs(point.x + point.y - 0.36) * 0.7;
}

void fragment() {
	vec2 point = UV * area.zw;
	float pixel = max(length(dFdx(point)), length(dFdy(point)));
	vec4 mark = texelFetch(marks, min(ivec2(point), ivec2(area.zw) - 1), 0);
	int symbol = int(mark.a * 255.0 + 0.5);
	vec4 color = vec4(mark.rgb, symbol == TINT ? 0.76 : 0.0);
	if (symbol > TINT) {
		float away = to_symbol(symbol, fract(point) - 0.5);
		float stroke = fade_out(0.05, pixel, away);
		vec4 edged = vec4(mix(vec3(0.08), mark.rgb, stroke), fade_out(0.1, pixel, away));
		color = symbol > END ? vec4(mix(mark.rgb, vec3(1.0), stroke), 0.8 + 0.2 * sin(TIME * 4.0)) : edged;
		// Too small for a symbol, a mark is a plain square.
		color = mix(color, vec4(mark.rgb, 0.85), smoothstep(0.12, 0.25, pixel));
	}
	vec4 blended = to_blended(color.rgb, color.a);
	ALBEDO = blended.rgb;
	ALPHA = blended.a;
}
