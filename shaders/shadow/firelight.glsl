// The light of the fires that have a silhouette pass. Reads their maps; works in world space.

#include "shadow/fire.glsl"
#include "shadow/patch.glsl"

uniform sampler2DShadow u_silhouettes;  // 4 x 2 maps, one for each fire
uniform sampler2D u_reaches;            // each fire's falloff and terrain shadows, in plan
uniform float u_fires;                  // how many there are
uniform vec4 u_fire_eyes[8];
uniform vec4 u_fire_colours[8];  // and how far its silhouettes have faded in
uniform vec4 u_fire_to_uv[8];    // from plan into u_reaches
uniform vec4 u_fire_bounds[8];   // the least and greatest uv of its patch there

// How much of fire number `n` passes the figures on its way to `point`, by bilinear PCF.
float past_figures(int n, vec3 point) {
    vec4 eye = u_fire_eyes[n];
    point.z = min(point.z, eye.z - 0.02);
    vec3 p = fire_xyw(point, eye, sign(point.xy - eye.xy));
    vec2 uv = (vec2(n % 4, n / 4) + 0.5 + 0.5 * clamp(p.xy / p.z, -0.995, 0.995)) / vec2(4.0, 2.0);
    float lit = textureLod(u_silhouettes, vec3(uv, 1.0 - NEAR / p.z), 0.0);
    return mix(1.0, lit, u_fire_colours[n].a);
}

// Fire number `n` at `point`, with terrain's shadows as they fall on the ground at `plan`.
vec3 firelight(int n, vec3 point, vec2 plan) {
    vec2 uv = clamp(mapped(plan, u_fire_to_uv[n]), u_fire_bounds[n].xy, u_fire_bounds[n].zw);
    return u_fire_colours[n].rgb * textureLod(u_reaches, uv, 0.0).r * past_figures(n, point);
}
