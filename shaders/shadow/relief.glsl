// The terrain's height under a place in plan. Reads one float a tile (`shadow::Relief`).

#include "floats.glsl"

uniform sampler2D u_relief;
uniform vec2 u_last_tile;

float surface_at(vec2 plan) {
    return float_at(u_relief, ivec2(clamp(plan, vec2(0.0), u_last_tile)));
}
