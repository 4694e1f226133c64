// The player's outline, drawn only where something stands in front. Reads a mask of the player.

#include "scene/view.glsl"

uniform sampler2D u_mask;
uniform vec2 u_line;  // the line's width, in the mask's coordinates

varying vec2 v_uv;

#ifdef VERTEX
in vec3 a_point;
in vec2 a_uv;

void main() {
    v_uv = a_uv;
    place(a_point, 0.3);
}
#else
void main() {
    float body = texture(u_mask, v_uv).r, around = 0.0;
    for (int i = 0; i < 4; i++) {
        around += texture(u_mask, v_uv + (vec2(i % 2, i / 2) * 2.0 - 1.0) * u_line).r;
    }
    float line = clamp((4.0 - around) * 0.9, 0.0, 1.0);
    colour = mix(vec4(0.1, 0.03, 0.04, 0.45), vec4(0.95, 0.7, 0.42, 0.95), line) * body;
}
#endif
