// One guard's field of view. It is filled where the guard would see someone, by the light there
// (`Sight::reach`), and only outlined where it is too dark. Works in plan; writes its fill, its
// border, its alarm and the light on the ground, for `scene/cone_tint.glsl`.

#include "shadow/receive.glsl"
#include "shadow/relief.glsl"

uniform vec4 u_to_clip;
uniform vec3 u_sight;  // dark and full exposure, and the share of the full range left in the dark
uniform vec3 u_stature;  // the heights of the feet, chest and head that it looks for
uniform float u_unnoticed;  // in the variant UNNOTICED, a fire whose light guards leave out

varying vec2 v_plan;
varying vec2 v_offset;
flat varying mat4 v_unnoticed;
flat varying vec2 v_slot;
flat varying vec4 v_cone;
flat varying vec3 v_reach;  // the share of its range in shade, what the sun adds, and what lamps add

#ifdef VERTEX
in vec2 a_plan;
in vec2 a_offset;  // from the eye, in ranges, with x straight ahead
in vec3 a_cone;    // the half angle, the alarm, and how much shows where the player does not see
in float a_slice;

void main() {
    v_plan = a_plan;
    Fire fire = fire_number(int(u_unnoticed));
    v_unnoticed = packed_fire(fire);
    v_slot = fire.slot;
    v_offset = a_offset;
    v_cone = vec4(cos(a_cone.x), sin(a_cone.x), a_cone.yz);
    v_reach = vec3(brightness(u_ambient) - u_sight.x, brightness(u_sun_colour), 1.0) / (u_sight.y - u_sight.x);
    gl_Position = vec4(mapped(a_plan, u_to_clip), a_slice, 1.0);
}
#else
void main() {
    vec4 lamps = lamps_on_ground(on_lamp_map(v_plan));
    vec3 ground = vec3(v_plan, surface_at(v_plan));
    // Low shade darkens the ground and leaves a head in the sun, so the sun is asked as a guard asks it.
    vec3 sun;
    for (int i = 0; i < 3; i++) sun[i] = tap(on_sun_map(ground + vec3(0.0, 0.0, u_stature[i])));
#ifdef UNNOTICED
    lamps.rgb -= firelight(unpacked_fire(v_unnoticed, v_slot), ground, v_plan) * RANGE;
#endif
    vec2 body_and_feet = vec2(dot(sun, vec3(1.0 / 3.0)), sun[0]);
    vec2 lit = clamp(v_reach.x + v_reach.y * body_and_feet + v_reach.z * brightness(lamps.rgb), 0.0, 1.0);

    // Distances inward from the cone's border and from the limit of sight, in texels.
    float far = length(v_offset), texels = inversesqrt(dot(dFdx(v_offset), dFdx(v_offset)));
    float within = min(1.0 - far, v_offset.x * v_cone.y - abs(v_offset.y) * v_cone.x) * texels;
    float seen = clamp((mix(u_sight.z, 1.0, lit.x) - far) * texels, 0.0, 1.0);
    float border = clamp(2.0 - within, 0.0, 1.0);

    float near = 1.0 - far, shows = clamp(within + 0.5, 0.0, 1.0) * max(1.0 - lamps.a, v_cone.w);
    colour = vec4(seen * (0.6 + 0.4 * near) * (1.0 - border), border * (0.16 + 0.84 * seen), v_cone.z, lit.y) * shows;
}
#endif
