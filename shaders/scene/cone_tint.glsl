// Lays the map of the guards' cones over the tops of the tiles that they touch.

#include "scene/view.glsl"

varying vec2 v_plan;

#ifdef VERTEX
in vec3 a_point;

void main() {
    v_plan = a_point.xy;
    place(a_point, 0.02);
}
#else
uniform sampler2D u_cones;
uniform vec4 u_cones_to_uv;

void main() {
    colour = texture(u_cones, mapped(v_plan, u_cones_to_uv));
}
#endif
