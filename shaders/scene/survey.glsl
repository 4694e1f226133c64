// The brightness of all light on the ground, from straight above. Works in plan.

#include "shadow/patch.glsl"

uniform vec4 u_to_clip;

varying vec2 v_plan;

#ifdef VERTEX
in vec2 a_plan;

void main() {
    v_plan = a_plan;
    gl_Position = vec4(mapped(a_plan, u_to_clip), 0.0, 1.0);
}
#else
#include "shadow/receive.glsl"
#include "shadow/relief.glsl"

void main() {
    vec3 light = light_on_ground(vec3(v_plan, surface_at(v_plan)));
    colour = vec4(vec3(brightness(light)), 1.0);
}
#endif
