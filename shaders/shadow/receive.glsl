// All the light that falls on a surface. Draw with the uniforms that `Shadows::bake` returns, and
// call `light_on_ground` or `light_on_wall` for each pixel. Works in world space.
//
// Those two are the plain way. The game's own surfaces put the same pieces together, but find their
// places on the maps in the vertex stage.

#include "shadow/firelight.glsl"
#include "shadow/sunlight.glsl"

uniform vec3 u_ambient;
uniform vec3 u_sun_colour;
uniform sampler2D u_lamp_map;    // in plan: every light but the fires that have a silhouette pass
uniform sampler2D u_ground_map;  // the same with those fires added, as they fall on the ground
uniform vec4 u_lamps_to_uv;

// The light that 1 in those maps stands for (`shadow::RANGE`).
const float RANGE = 2.0;

// How bright a colour of light looks (`light::brightness`).
float brightness(vec3 light) {
    return dot(light, vec3(0.3, 0.59, 0.11));
}

vec2 on_lamp_map(vec2 plan) {
    return mapped(plan, u_lamps_to_uv);
}

// Fires, lamps and flashes on ground or water. Alpha is the caller's own (`Shadows::ground_map`).
vec4 lamps_on_ground(vec2 place) {
    return texture(u_ground_map, place) * vec4(vec3(RANGE), 1.0);
}

// The plan knows one height at each place, so a wall takes terrain's shadows from just outside its foot.
vec2 outside_wall(vec3 point, vec2 normal) {
    return point.xy + normal * 0.12;
}

// Fires, lamps and flashes on a wall. Silhouettes fall on it at their own height.
vec3 lamps_on_wall(vec3 point, vec2 outside, vec2 place) {
    vec3 light = texture(u_lamp_map, place).rgb;
    for (int left = int(u_fires); left > 0; left &= left - 1) {
        int lowest_bit = (floatBitsToInt(float(left & -left)) >> 23) - 127;
        light += firelight(fire_number(lowest_bit), point, outside);
    }
    return light * RANGE;
}

vec3 light_on_ground(vec3 point) {
    float sun = sun_on_level(on_sun_map(point), sunward());
    return u_ambient + u_sun_colour * sun + lamps_on_ground(on_lamp_map(point.xy)).rgb;
}

// The outward `normal` runs along x or y, and `foot` is the height of the ground before the wall.
vec3 light_on_wall(vec3 point, vec2 normal, float foot) {
    vec2 outside = outside_wall(point, normal);
    float sun = sun_on_wall(on_wall(point, normal, foot));
    return u_ambient + u_sun_colour * sun + lamps_on_wall(point, outside, on_lamp_map(outside));
}
