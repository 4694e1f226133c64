// The brightness of all light on the ground, from straight above. Works in plan.

#include "plan.glsl"

#ifdef FRAGMENT
#include "shadow/receive.glsl"
#include "shadow/relief.glsl"

void main() {
    vec3 light = light_on_ground(vec3(v_plan, surface_at(v_plan)));
    colour = vec4(vec3(brightness(light)), 1.0);
}
#endif
