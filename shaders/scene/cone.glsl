// One guard's field of view. It is bright where the guard would see someone, by the light there
// (`Sight::reach`), and faint where it is too dark. Works in plan; writes a premultiplied tint.

#include "shadow/patch.glsl"

uniform vec4 u_to_clip;

varying vec2 v_plan;
varying vec2 v_offset;
flat varying vec3 v_cone;

#ifdef VERTEX
in vec2 a_plan;
in vec2 a_offset;  // from the eye, in ranges, with x straight ahead
in vec2 a_cone;    // the half angle, and the alarm
in float a_slice;

void main() {
    v_plan = a_plan;
    v_offset = a_offset;
    v_cone = vec3(cos(a_cone.x), sin(a_cone.x), a_cone.y);
    gl_Position = vec4(mapped(a_plan, u_to_clip), a_slice, 1.0);
}
#else
#include "shadow/receive.glsl"
#include "shadow/relief.glsl"

uniform vec3 u_sight;  // dark and full exposure, and the share of the full range left in the dark

void main() {
    vec3 ground = vec3(v_plan, surface_at(v_plan));
    float exposure = brightness(u_ambient + u_sun_colour * sun_at(ground) + lamps_on_ground(v_plan));
    float reach = mix(u_sight.z, 1.0, clamp((exposure - u_sight.x) / (u_sight.y - u_sight.x), 0.0, 1.0));

    // Distances inward from the cone's border and from the limit of sight, in texels.
    float far = length(v_offset), texel = length(dFdx(v_offset));
    float within = min(1.0 - far, v_offset.x * v_cone.y - abs(v_offset.y) * v_cone.x) / texel;
    float seen = clamp((reach - far) / texel, 0.0, 1.0);
    float border = clamp(2.0 - within, 0.0, 1.0);

    float alpha = 0.03 + 0.07 * border + seen * (0.11 + 0.16 * (1.0 - far) + 0.16 * border);
    vec3 tint = mix(vec3(1.0, 0.94, 0.8), vec3(1.0, 0.12, 0.08), v_cone.z) * (0.55 + 0.45 * min(exposure, 1.0));
    colour = vec4(tint, 1.0) * alpha * clamp(within + 0.5, 0.0, 1.0);
}
#endif
