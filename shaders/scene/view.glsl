// The oblique view, and the last touches that every surface gets: vignette, mist and dither.
// Takes world space to clip space.
//
// Surfaces do all that they can in the vertex stage, and even pass uniforms on as varyings: a
// software rasteriser reads those faster, and to a GPU it is all the same.

#include "dither.glsl"
#include "scene/oblique.glsl"
#include "shadow/patch.glsl"

uniform vec4 u_view;   // from view space to clip space
uniform vec2 u_level;  // its size in tiles; mist gathers beyond it
uniform vec3 u_mist;
uniform float u_vignette;  // how much light is lost at the middle of each side

varying vec2 v_outward;  // from the middle of the picture; its square is the light lost
varying vec4 v_mist;     // the mist's own light, and how much of the surface shows through it

// The light of flames as the eye takes it: many together grow brighter, but never bleach the ground.
// Their alpha is how far the place is out of the player's sight, where they are much dimmer.
vec3 eased(vec4 flames) {
    vec3 light = min(flames.rgb, vec3(2.0, 1.25, 1.1));
    return light * ((1.0 - 0.24 * light.g) * (1.0 - 0.33 * flames.a));
}

#ifdef VERTEX
// Of two points on one pixel the more southerly is nearer, so y alone is the depth.
// `nearer` brings the point forward by that many tiles.
void place(vec3 point, float nearer) {
    vec2 clip = mapped(vec2(point.x, point.y - point.z * OBLIQUE), u_view);
    float depth = mapped(vec2(point.y + nearer), u_view).y / 64.0;
    gl_Position = vec4(clip, depth, 1.0);

    vec2 beyond = max(max(-point.xy, point.xy - u_level), 0.0);
    float mist = 0.04 + 0.8 * (1.0 - exp(-0.42 * length(beyond)));
    v_mist = vec4(u_mist * mist, 1.0 - mist);
    v_outward = clip * sqrt(u_vignette);
}
#else
// `lit` is a surface's colour times its light, premultiplied by `alpha`. What is `unseen` by the player
// loses some colour and a little light, far less than it would in shade.
vec4 finish(vec3 lit, float alpha, float unseen) {
    lit = min(lit, 1.45);
    lit *= 1.2 - 0.19 * lit * lit;  // bright colours roll off instead of clipping
    lit += ((lit.r + lit.g) * vec3(0.085, 0.09, 0.11) - lit * vec3(0.38, 0.37, 0.33)) * unseen;
    float vignette = max(1.0 - dot(v_outward, v_outward), 0.0);
    return vec4((lit * v_mist.a + v_mist.rgb * alpha) * vignette + dither(gl_FragCoord.xy), alpha);
}
#endif
