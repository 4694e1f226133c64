// Naive: a wall is filtered as the ground is, with every tap at the height of the centre.

#include "shadow/sunlight.glsl"

#define sun_on_wall(point, normal, foot) (sun_at(point) * smoothstep(0.0, 0.15, dot(normal, u_sun.xy)))
