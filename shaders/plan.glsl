// The vertex stage of a pass that fills shapes in plan and needs only each texel's place, `v_plan`.

#include "shadow/patch.glsl"

uniform vec4 u_to_clip;

varying vec2 v_plan;

#ifdef VERTEX
in vec2 a_plan;

void main() {
    v_plan = a_plan;
    gl_Position = vec4(mapped(a_plan, u_to_clip), 0.0, 1.0);
}
#endif
