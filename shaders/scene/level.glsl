// What ground, water and the rims of cliffs share: their paint, and the guards' cones over them.

#include "shadow/receive.glsl"

uniform sampler2D u_paint;
uniform vec2 u_paint_scale;  // the paint repeats, so a scale is all that plan needs
uniform sampler2D u_cones;   // nearness to a guard, alarm, and whether any cone is here
uniform vec4 u_cones_to_uv;
uniform vec3 u_sight;  // dark and full exposure, and the share of the full range left in the dark

vec4 paint_at(vec2 plan) {
    return texture(u_paint, plan * u_paint_scale);
}

// The eye loses colour in dim light, so in shade the sky's own indigo shows through the paint.
vec3 lit_by(vec3 paint, vec3 light) {
    float dim = max(1.0 - 2.0 * (light.r - u_ambient.r), 0.0);
    return paint * light + (paint.g * 0.9 - paint) * 0.42 * dim * u_ambient;
}

// A cone is bright where its guard would see someone, by the light there (`Sight::reach`), and
// faint where it is too dark.
vec3 under_cones(vec3 lit, vec2 plan, vec3 light) {
    vec3 cone = texture(u_cones, mapped(plan, u_cones_to_uv)).rgb;
    float exposure = dot(light, vec3(0.3, 0.59, 0.11));
    float reach = mix(u_sight.z, 1.0, clamp((exposure - u_sight.x) / (u_sight.y - u_sight.x), 0.0, 1.0));
    float seen = clamp((cone.r - (1.0 - reach) * cone.b) * 60.0, 0.0, 1.0);
    float edge = cone.b * (1.0 - cone.b);
    vec3 tint = mix(vec3(1.0, 0.9, 0.72), vec3(1.0, 0.2, 0.12), cone.g) * (0.5 + 0.5 * exposure);
    return mix(lit, tint, cone.b * (0.03 + seen * (0.11 + 0.14 * cone.r)) + edge * (0.35 + seen));
}
