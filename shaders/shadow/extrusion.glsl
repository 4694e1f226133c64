// A hard shadow, extruded from an edge to the light's rim. Works in plan; writes depth only, in the
// light's own slice, so that the light's glow is rejected there.

#include "shadow/patch.glsl"
#include "shadow/relief.glsl"

uniform vec4 u_to_clip;

varying vec3 v_ceiling;

#ifdef VERTEX
in vec3 a_ceiling;  // a place in plan, and the height of the shadow's upper face there
in float a_slice;

void main() {
    v_ceiling = a_ceiling;
    gl_Position = vec4(mapped(a_ceiling.xy, u_to_clip), a_slice, 1.0);
}
#else
void main() {
#ifndef OUTRIGHT
    if (surface_at(v_ceiling.xy) >= v_ceiling.z) discard;
#endif
}
#endif
