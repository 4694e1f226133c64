// Writes silhouettes into one quadrant of a fire's map. Reads the batched mesh; writes depth only.

#include "shadow/fire.glsl"
#include "shadow/skin.glsl"

uniform vec4 u_eye;
uniform vec2 u_quadrant;

#ifdef VERTEX
void main() {
    vec3 point = facing(normalize(u_eye.xy - a_root.xy));
    vec3 p = fire_xyw(point, u_eye, u_quadrant);
    gl_Position = vec4(2.0 * p.xy - u_quadrant * p.z, p.z - 2.0 * NEAR, p.z);
}
#else
void main() {
    cast_shadow();
}
#endif
