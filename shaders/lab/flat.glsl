// Naive: shadows lie on the screen. Whatever its height, a surface asks for the sun as if it were
// the level ground that would show at the same pixel.

#include "shadow/sunlight.glsl"

#ifndef OVER_SHADOWS
float sun_on_screen(vec3 point) {
    return sun_at(vec3(point.x, point.y - point.z * 2.0 / 3.0, 0.0));
}

#define sun_at(point) sun_on_screen(point)
#define sun_on_level(point) sun_on_screen(point)
#define sun_on_wall(point, normal, foot) sun_on_screen(point)
#endif
