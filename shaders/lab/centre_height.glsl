// Naive: a wall is filtered as the ground is, with every tap at the height of the centre.

#include "shadow/sunlight.glsl"

float sun_at_centre(OnWall wall) {
    return tap(wall.place) * wall.facing;
}

#define sun_on_wall sun_at_centre
