// Lays one half of an exhibit on the page. Reads a finished PICTURE, a LIGHT map, or a COUNT of
// fragments; works in pixels.

#include "shadow/patch.glsl"

uniform vec4 u_to_clip;
uniform sampler2D u_picture;
uniform vec3 u_ambient;
uniform float u_firelight;

varying vec2 v_uv;

#ifdef VERTEX
in vec2 a_pixel;
in vec2 a_uv;  // from the top left

void main() {
    v_uv = a_uv;
    gl_Position = vec4(mapped(a_pixel, u_to_clip), 0.0, 1.0);
}
#else
#include "ramp.glsl"

void main() {
#if defined(PICTURE)
    vec3 shown = texture(u_picture, vec2(v_uv.x, 1.0 - v_uv.y)).rgb;
#elif defined(LIGHT)
    vec3 light = texture(u_picture, v_uv).rgb * mix(0.4, 1.0, u_firelight);
    vec3 shown = 1.0 - exp(-0.3 * u_ambient - 2.6 * light);
#else
    float count = 255.0 * texture(u_picture, v_uv).r;
    vec3 shown = count < 0.5 ? EMPTY : ramp(count / 40.0);
#endif
    colour = vec4(shown, 1.0);
}
#endif
