// Marks the ground that the player cannot see. Works in plan; writes 1 to the alpha of the ground's
// light map, which surfaces pass to `finish`.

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
