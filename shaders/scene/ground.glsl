// The tops of dry tiles. Reads the paint and the light; writes colour and depth.

#include "scene/level.glsl"

flat varying vec2 v_sunward;

#ifdef VERTEX
in vec3 a_point;

void main() {
    place(a_point, 0.0);
    receive(a_point, a_point.xy, a_point.xy);
    v_sunward = sunward();
}
#else
void main() {
    vec4 lamps = lamps_on_ground(v_on_lamp_map);
    vec3 direct = direct_light(sun_on_level(v_on_sun_map, v_sunward), lamps);
    colour = finish(lit_by(texture(u_paint, v_on_paint).rgb, direct), 1.0, lamps.a);
}
#endif
