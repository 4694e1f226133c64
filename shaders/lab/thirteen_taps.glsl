// Naive: thirteen taps that each answer yes or no, on a spiral that turns from pixel to pixel.
// Their mean has fourteen values, however the taps are placed.

#include "shadow/sunlight.glsl"

#ifdef FRAGMENT
float thirteen_taps(vec3 place) {
    vec2 centre = place.xy * u_sun_texels;
    float turn = 6.283 * fract(43758.55 * sin(dot(gl_FragCoord.xy, vec2(0.129898, 0.78233))));
    float lit = 0.0;
    for (float n = 0.5; n < 13.0; n++) {
        vec2 offset = 1.5 * sqrt(n / 13.0) * vec2(cos(turn + 2.4 * n), sin(turn + 2.4 * n));
        // At the very middle of a texel, the sampler has nothing to blend.
        lit += step(0.5, tap(vec3((floor(centre + offset) + 0.5) / u_sun_texels, place.z)));
    }
    return lit / 13.0;
}

#define sun_on_level(place, sunward) thirteen_taps(place)
#endif
