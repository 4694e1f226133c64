// All the light that falls on a surface. Include this in a fragment stage, and draw with the
// uniforms that `Shadows::bake` returns. Works in world space.

#include "shadow/firelight.glsl"
#include "shadow/sunlight.glsl"

uniform vec3 u_ambient;
uniform vec3 u_sun_colour;
uniform sampler2D u_lamp_map;    // in plan: every light but the fires that have a silhouette pass
uniform sampler2D u_ground_map;  // the same with those fires added, as they fall on the ground
uniform vec4 u_lamps_to_uv;
uniform float u_lamps_range;  // the light that 1 in those maps stands for

// How bright a colour of light looks (`light::brightness`).
float brightness(vec3 light) {
    return dot(light, vec3(0.3, 0.59, 0.11));
}

// Fires, lamps and flashes on ground or water.
vec3 lamps_on_ground(vec2 plan) {
    return texture(u_ground_map, mapped(plan, u_lamps_to_uv)).rgb * u_lamps_range;
}

// Fires, lamps and flashes on a wall. The plan knows one height at each place, so a wall takes the
// terrain's shadows from just outside its foot. Silhouettes fall on it at their own height.
vec3 lamps_on_wall(vec3 point, vec2 normal) {
    vec2 outside = point.xy + normal * 0.12;
    vec3 light = texture(u_lamp_map, mapped(outside, u_lamps_to_uv)).rgb;
    for (int n = 0; n < int(u_fires); n++) {
        light += firelight(n, point, outside);
    }
    return light * u_lamps_range;
}

vec3 light_on_ground(vec3 point) {
    return u_ambient + u_sun_colour * sun_on_level(point) + lamps_on_ground(point.xy);
}

vec3 light_on_wall(vec3 point, vec2 normal, float foot) {
    return u_ambient + u_sun_colour * sun_on_wall(point, normal, foot) + lamps_on_wall(point, normal);
}
