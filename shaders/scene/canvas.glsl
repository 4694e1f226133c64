// Flat shapes and letters over the picture. Works in pixels from the top left; writes premultiplied
// colour, so an alpha of 0 adds light.

#include "dither.glsl"
#include "shadow/patch.glsl"

uniform vec4 u_to_clip;
uniform sampler2D u_glyphs;

varying vec2 v_uv;
varying vec4 v_colour;
varying vec4 v_ring;

#ifdef VERTEX
in vec2 a_pixel;
in vec2 a_uv;
in vec4 a_colour;
in vec4 a_ring;  // the place within a unit circle, the radius of its hole, and the width of its blur

void main() {
    v_uv = a_uv;
    v_colour = a_colour;
    v_ring = a_ring;
    gl_Position = vec4(mapped(a_pixel, u_to_clip), 0.0, 1.0);
}
#else
void main() {
    float radius = length(v_ring.xy);
    float ring = clamp(min(1.0 - radius, radius - v_ring.z) / v_ring.w, 0.0, 1.0);
    colour = v_colour * ring * ring * texture(u_glyphs, v_uv).a;
    colour.rgb += dither(gl_FragCoord.xy);
}
#endif
