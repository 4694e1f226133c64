// Lays tufts, flowers and pebbles into the ground's paint. Works in plan.

#include "scene/materials.glsl"
#include "shadow/patch.glsl"
#include "shadow/relief.glsl"

uniform vec4 u_to_clip;

varying vec3 v_point;
varying vec2 v_stamp;
flat varying vec3 v_tint;

#ifdef VERTEX
in vec3 a_point;  // its height is that of the surface that the stamp belongs on
in vec2 a_stamp;  // the place on the sheet of stamps, in tiles
in vec3 a_tint;

void main() {
    v_point = a_point;
    v_stamp = a_stamp;
    v_tint = a_tint;
    gl_Position = vec4(mapped(a_point.xy, u_to_clip), 0.0, 1.0);
}
#else
void main() {
    colour = stamp(v_stamp) * vec4(v_tint, 1.0) * float(abs(surface_at(v_point.xy) - v_point.z) < 0.1);
}
#endif
