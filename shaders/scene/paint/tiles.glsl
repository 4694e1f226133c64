// What each tile is made of and how high it stands, for the passes that paint in plan.

#include "scene/materials.glsl"
#include "scene/noise.glsl"
#include "shadow/relief.glsl"

uniform sampler2D u_kinds;  // each tile's cell of the materials; one more for boards laid north to south

// Two surfaces closer in height than this are one: land, and the water beside it.
const float BANK = 0.3;

int kind_at(vec2 plan) {
    return int(float_at(u_kinds, ivec2(clamp(plan, vec2(0.0), u_last_tile))));
}
