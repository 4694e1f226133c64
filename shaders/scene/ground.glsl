// The tops of dry tiles. Reads the paint and the light; writes colour and depth.

#include "scene/view.glsl"

varying vec3 v_point;

#ifdef VERTEX
in vec3 a_point;

void main() {
    v_point = a_point;
    place(a_point, 0.0);
}
#else
#include "scene/level.glsl"

void main() {
    vec3 light = light_on_ground(v_point);
    colour = finish(lit_by(paint_at(v_point.xy).rgb, light), 1.0);
}
#endif
