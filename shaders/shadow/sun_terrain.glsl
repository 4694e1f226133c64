// Writes terrain into the sun's height map. Reads world positions; writes depth only.

#include "shadow/sun.glsl"

uniform vec4 u_to_clip;

#ifdef VERTEX
in vec3 a_point;

void main() {
    gl_Position = vec4(mapped(projected(a_point), u_to_clip), 2.0 * depth_of(a_point.z) - 1.0, 1.0);
}
#else
void main() {}
#endif
