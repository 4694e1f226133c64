// Boards and the tops of walls, which keep to their tiles. Works in plan.

#include "scene/paint/tiles.glsl"

// How far `plan` is from where the ground drops away from `height`, and its place along that edge.
vec2 from_edge(vec2 plan, float height) {
    vec2 within = fract(plan) - 0.5, toward = sign(within), inward = 0.5 - abs(within);
    vec2 nearest = vec2(1.0, 0.0);
    if (tile_at(plan + toward).height < height) nearest = inward.x > inward.y ? vec2(inward.x, plan.y) : vec2(inward.y, plan.x);
    if (tile_at(plan + vec2(toward.x, 0.0)).height < height && inward.x <= nearest.x) nearest = vec2(inward.x, plan.y);
    if (tile_at(plan + vec2(0.0, toward.y)).height < height && inward.y <= nearest.x) nearest = vec2(inward.y, plan.x);
    return nearest;
}

// Boards end in a beam, with the head of a post to each tile.
vec3 boards(vec2 plan, vec2 edge, bool turned) {
    vec3 deck = ground_material(PLANKS, turned ? plan.yx : plan);
    vec3 beam = ground_material(PLANKS, vec2(edge.y, edge.x * 2.2));
    float post = length(vec2(fract(edge.y) - 0.5, edge.x - 0.1));
    if (post < 0.15) return beam * mix(1.1, 0.4, smoothstep(0.085, 0.115, post));
    return edge.x < 0.15 ? beam * 0.8 : deck * (0.72 + 0.28 * smoothstep(0.15, 0.26, edge.x));
}

// Paving ends in a raised course of dark, mossy stones, which tells the top of a wall from a floor.
vec3 coped(vec3 paving, vec2 plan, vec2 edge) {
    const float WIDTH = 0.32, COURSE = 2.355;  // where one whole course starts in the masonry
    vec3 coping = wall_material(facing_of(STONE), vec2(edge.y, COURSE + edge.x));
    float moss = between(0.6, 0.63, noise(plan * 0.8).z * 0.75 + noise(plan * 6.0).x * 0.25);
    coping *= mix(vec3(0.7, 0.74, 0.8), vec3(0.6, 0.72, 0.52), moss);
    return edge.x < WIDTH ? coping : paving * (0.76 + 0.24 * smoothstep(WIDTH, 0.5, edge.x));
}
