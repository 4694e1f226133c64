// Blends the grounds of neighbouring tiles, so that no grid shows. Works in plan.

#include "scene/paint/tiles.glsl"

// The share of each kind among the tiles round `plan`, by a quadratic B-spline, which turns a stair
// of tiles into a slope. Only tiles on the surface at `height` count, so nothing spills over a cliff.
mat4 shares(vec2 plan, int own, float height) {
    mat4 shares = mat4(0.0);
    float total = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 tile = floor(plan) + vec2(i % 3, i / 3) - 0.5, apart = abs(plan - tile);
        vec2 spread = mix(0.75 - apart * apart, 0.5 * (1.5 - apart) * (1.5 - apart), step(0.5, apart));
        Tile beside = tile_at(tile);
        int kind = beside.kind;
        // Water laps right up to a quay, and never over it.
        bool quay = own == WATER ? kind == STONE : own == STONE && kind == WATER;
        bool counts = kind < PLANKS && !quay && abs(beside.height - height) < BANK;
        float weight = counts ? spread.x * spread.y : 0.0;
        total += weight;
        for (int four = 0; four < 3; four++) {
            shares[four] += weight * vec4(equal(ivec4(kind - 4 * four), ivec4(0, 1, 2, 3)));
        }
    }
    return shares / max(total, 1e-4);
}

// The two grounds with the most claim to `plan`, the higher laid over the lower like cut paper,
// with a thin shadow along its edge. `claims` holds one number for each kind.
vec3 layered(mat4 claims, vec2 plan, out int shown) {
    int best = DIRT, next = DIRT;
    float most = 0.0, second = 0.0;
    for (int kind = MUD; kind < PLANKS; kind++) {
        float claim = claims[kind >> 2][kind & 3];
        next = claim > most ? best : claim > second ? kind : next;
        best = claim > most ? kind : best;
        second = max(second, min(claim, most));
        most = max(most, claim);
    }
    shown = best;
    if (second <= 0.0) next = best;
    float lead = (most - second) * (best >= next ? 1.0 : -1.0);
    vec3 under = ground_material(min(best, next), plan) * (1.0 - 0.2 * smoothstep(-0.26, 0.0, lead));
    vec3 over = ground_material(max(best, next), plan) * (1.08 - 0.08 * smoothstep(0.04, 0.12, lead));
    return mix(under, over, smoothstep(-0.03, 0.03, lead));
}

// The dry ground at `plan`. `water` is over a half where water covers it.
vec3 blended(vec2 plan, int own, float height, out int shown, out float water) {
    vec4 fine = noise(plan * vec2(9.0, 3.5));
    vec2 wander = (noise(plan * 0.55 + 13.0).xy - 0.5) * 0.6 + (noise(plan * 1.9).zw - 0.5) * 0.16;
    mat4 claims = shares(plan + wander, own, height);
    water = claims[0][WATER];
    // Turf stops short of the water, and leaves a strip of bare earth.
    claims[0][DIRT] += water * 2.6 * (claims[1][LITTER - 4] + claims[2][GRASS - 8]);
    for (int four = 0; four < 3; four++) {
        vec4 share = claims[four] / max(1.0 - water, 1e-3);
        vec4 ragged = (noise(plan * 0.9 + float(four) * 31.4) - 0.5) * 0.4 + (fine - 0.5) * (0.06 + 0.08 * float(four));
        claims[four] = share + ragged * min(share * 3.0, 1.0);
    }
    return layered(claims, plan, shown);
}
