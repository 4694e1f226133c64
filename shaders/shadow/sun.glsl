// The sun's height map, for the passes that write it and the surfaces that read it.
// All points on one ray of the sun share the place p = xy + z * shear, and the map keeps the height
// of the highest thing there. A receiver is in shade where that is higher than itself.

#include "shadow/patch.glsl"

uniform vec3 u_sun;      // the unit direction toward it in plan, then a shadow's length for each tile of height
uniform vec2 u_heights;  // scale and offset from a height to a depth; higher is nearer

vec2 shear() {
    return -u_sun.xy * u_sun.z;
}

vec2 projected(vec3 point) {
    return point.xy + point.z * shear();
}

float depth_of(float height) {
    return height * u_heights.x + u_heights.y;
}
