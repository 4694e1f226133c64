// Writes silhouettes into the sun's height map. Reads the batched mesh; writes depth only.

#include "shadow/skin.glsl"
#include "shadow/sun.glsl"

uniform vec4 u_to_clip;

#ifdef VERTEX
void main() {
    vec3 point = facing(u_sun.xy);
    gl_Position = vec4(mapped(projected(point), u_to_clip), 2.0 * depth_of(point.z) - 1.0, 1.0);
}
#else
void main() {
    cast_shadow();
}
#endif
