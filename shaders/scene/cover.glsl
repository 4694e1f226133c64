// Stands a clump of tall grass up, exactly over its own picture in the paint. Reads the stamps;
// writes depth alone, so a body behind it is cut away and the painted blades show through.

#include "scene/materials.glsl"
#include "scene/view.glsl"

varying vec2 v_stamp;

#ifdef VERTEX
in vec3 a_point;
in vec2 a_stamp;

void main() {
    v_stamp = a_stamp;
    place(a_point, 0.2);
}
#else
void main() {
    if (stamp(v_stamp).a < 0.5) discard;
    colour = vec4(0.0);
}
#endif
