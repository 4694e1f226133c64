// Naive: shadows lie on the screen. Whatever its height, a surface asks for the sun as if it were
// the level ground that would show at the same pixel.

#include "shadow/sunlight.glsl"

#ifndef OVER_SHADOWS
vec3 on_screen(vec3 point) {
    return on_sun_map(vec3(point.x, point.y - point.z * 2.0 / 3.0, 0.0));
}

#define on_sun_map on_screen
#define on_wall(point, normal, foot) OnWall(on_screen(point), 0.0, vec3(0.0), 1.0, 1.0)
#endif
