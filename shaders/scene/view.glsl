// The oblique view, and the last touches that every surface gets: vignette, mist and dither.
// Takes world space to clip space.

#include "dither.glsl"
#include "shadow/patch.glsl"

uniform vec4 u_view;   // from view space to clip space
uniform vec2 u_level;  // its size in tiles; mist gathers beyond it
uniform vec3 u_mist;

const float OBLIQUE = 2.0 / 3.0;

varying vec3 v_veil;  // the place in clip space, and how thick the mist is

#ifdef VERTEX
// Of two points on one pixel the more southerly is nearer, so y alone is the depth.
// `nearer` brings the point forward by that many tiles.
void place(vec3 point, float nearer) {
    vec2 clip = mapped(vec2(point.x, point.y - point.z * OBLIQUE), u_view);
    float depth = mapped(vec2(point.y + nearer), u_view).y / 64.0;
    gl_Position = vec4(clip, depth, 1.0);

    vec2 beyond = max(max(-point.xy, point.xy - u_level), 0.0);
    v_veil = vec3(clip, 0.04 + 0.8 * (1.0 - exp(-0.42 * length(beyond))));
}
#else
// `lit` is a surface's colour times its light, premultiplied by `alpha`.
vec4 finish(vec3 lit, float alpha) {
    lit = min(lit, 1.5);
    lit *= 1.2 - 0.19 * lit * lit;  // bright colours roll off instead of clipping
    float vignette = 1.0 - 0.21 * dot(v_veil.xy, v_veil.xy);
    return vec4(mix(lit, u_mist * alpha, v_veil.z) * vignette + dither(gl_FragCoord.xy), alpha);
}
#endif
