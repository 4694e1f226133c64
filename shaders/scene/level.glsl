// What ground, water and the rims of cliffs share: their paint, and how light shows on it.

#include "shadow/receive.glsl"

uniform sampler2D u_paint;
uniform vec4 u_paint_size;  // how often the paint repeats in a tile, and its size in texels

vec4 paint_at(vec2 plan) {
    return texelFetch(u_paint, ivec2(fract(plan * u_paint_size.xy) * u_paint_size.zw), 0);
}

// The eye loses colour in dim light, so in shade the sky's own indigo shows through the paint.
vec3 lit_by(vec3 paint, vec3 light) {
    float dim = max(0.42 - 0.84 * (light.r - u_ambient.r), 0.0);
    return paint * light + (paint.g * 0.9 - paint) * dim * u_ambient;
}
