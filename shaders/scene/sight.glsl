// Marks the ground that the player sees. Works in plan; writes to the alpha of the ground's light
// map, which `finish` is given: 1 where the player does not see.

#include "shadow/patch.glsl"

uniform vec4 u_to_clip;

#ifdef VERTEX
in vec2 a_plan;
in float a_slice;

void main() {
    gl_Position = vec4(mapped(a_plan, u_to_clip), a_slice, 1.0);
}
#else
void main() {
    colour = vec4(0.0, 0.0, 0.0, 1.0);
}
#endif
