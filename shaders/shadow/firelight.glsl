// The light of the fires that have a silhouette pass. Reads their maps; works in world space.

#include "shadow/fire.glsl"
#include "shadow/patch.glsl"

uniform sampler2DShadow u_silhouettes;  // 4 x 2 maps, one for each fire
uniform sampler2D u_reaches;            // each fire's falloff and terrain shadows, in plan
uniform float u_fires;                  // a bit for each one that is to be read
uniform vec4 u_fire_eyes[8];
uniform vec4 u_fire_colours[8];
uniform vec4 u_fire_to_uv[8];
uniform vec4 u_fire_bounds[8];

struct Fire {
    vec4 eye;
    vec4 colour;  // and how far its silhouettes have faded in
    vec2 slot;    // the middle of its map in u_silhouettes
    vec4 to_uv;   // from plan into u_reaches
    vec4 bounds;  // the least and greatest uv of its patch there
};

Fire fire_number(int n) {
    vec2 slot = (vec2(n & 3, n >> 2) + 0.5) / vec2(4.0, 2.0);
    return Fire(u_fire_eyes[n], u_fire_colours[n], slot, u_fire_to_uv[n], u_fire_bounds[n]);
}

// A varying may not be a struct in GLSL 140, so a fire goes between stages as this and its slot.
mat4 packed_fire(Fire fire) {
    return mat4(fire.eye, fire.colour, fire.to_uv, fire.bounds);
}

Fire unpacked_fire(mat4 fire, vec2 slot) {
    return Fire(fire[0], fire[1], slot, fire[2], fire[3]);
}

// How much of a fire passes the figures on its way to `point`, by bilinear PCF.
float past_figures(Fire fire, vec3 point) {
    point.z = min(point.z, fire.eye.z - 0.02);
    vec3 p = fire_xyw(point, fire.eye, sign(point.xy - fire.eye.xy));
    vec2 uv = fire.slot + clamp(p.xy / p.z, -0.995, 0.995) / vec2(8.0, 4.0);
    float lit = textureLod(u_silhouettes, vec3(uv, 1.0 - NEAR / p.z), 0.0);
    return mix(1.0, lit, fire.colour.a);
}

// A fire's light at `point`, with terrain's shadows as they fall on the ground at `plan`.
vec3 firelight(Fire fire, vec3 point, vec2 plan) {
    vec2 uv = clamp(mapped(plan, fire.to_uv), fire.bounds.xy, fire.bounds.zw);
    return fire.colour.rgb * textureLod(u_reaches, uv, 0.0).r * past_figures(fire, point);
}
