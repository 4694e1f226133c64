// One guard's field of view. Works in plan; keeps the greatest nearness, alarm and cover.

#include "shadow/patch.glsl"

uniform vec4 u_to_clip;

varying vec2 v_offset;
flat varying vec2 v_cone;

#ifdef VERTEX
in vec2 a_plan;
in vec2 a_offset;  // from the eye, in ranges, with x straight ahead
in vec2 a_cone;    // the half angle, and the alarm
in float a_slice;

void main() {
    v_offset = a_offset;
    v_cone = a_cone;
    gl_Position = vec4(mapped(a_plan, u_to_clip), a_slice, 1.0);
}
#else
void main() {
    float far = length(v_offset);
    float aside = abs(v_offset.y) * cos(v_cone.x) - v_offset.x * sin(v_cone.x);
    float cover = clamp(min(1.0 - far, -aside) / length(dFdx(v_offset)) + 0.5, 0.0, 1.0);
    colour = vec4(1.0 - far, v_cone.y, 1.0, 0.0) * cover;
}
#endif
