// How much further than usual a cliff's rim stands out at a place in plan, in tiles.

#include "scene/noise.glsl"

float bulge_at(vec2 plan) {
    return 0.3 * between(0.35, 0.8, cut_noise(plan * 0.8).y);
}
