// Paints one block of the ground, once, so that a frame needs a single fetch for it.
// Reads each tile's kind and height; works in plan. Writes the unlit colour, and in alpha how deep
// the water is.

#include "plan.glsl"

#ifdef FRAGMENT
#include "scene/paint/blend.glsl"
#include "scene/paint/built.glsl"
#include "scene/paint/flanks.glsl"

uniform vec3 u_water_tint;
uniform vec4 u_haze;  // the tint of the mist, and how much of it there is

// Drifts of dry and lush ground, and a paler tone for each layer up, so that terraces read.
vec3 weathered(vec3 paint, bool snow, float height) {
    float drift = noise(v_plan * 0.17).x * 0.7 + noise(v_plan * 0.9).z * 0.3 + (noise(v_plan * vec2(9.0, 3.5)).w - 0.5) * 0.08;
    float dry = (smoothstep(0.56, 0.58, drift) + smoothstep(0.36, 0.38, drift) - 1.0) * 0.3 + drift - 0.5;
    paint *= 0.94 + dry * (snow ? vec3(0.12, 0.1, 0.04) : vec3(0.3, 0.14, 0.0));
    paint *= 1.0 + min(height - 1.5, 4.0) * (snow ? vec3(0.02) : vec3(0.045, 0.03, 0.02));

    // Beyond the level's edge lies the floor of the wood.
    float beyond = length(max(max(-v_plan, v_plan - vec2(textureSize(u_tiles, 0))), 0.0));
    return paint * mix(vec3(1.0), vec3(0.5, 0.56, 0.66), smoothstep(0.0, 1.6, beyond * (0.5 + noise(v_plan * 0.9).w)));
}

// Water over `paint`, where `depth` is above 0. Just short of it the ground is dark with damp.
vec3 flooded(vec3 paint, float depth) {
    vec3 bed = ground_material(WATER, v_plan);
    vec3 shallow = bed * vec3(0.62, 0.9, 1.1), deep = mix(bed * vec3(0.3, 0.58, 0.9), vec3(0.15, 0.36, 0.56), 0.4);
    float deepness = smoothstep(0.15, 1.0, depth) * (0.75 + 0.3 * noise(v_plan * 0.17).y);
    paint *= 1.0 - 0.2 * between(-0.24, -0.2, depth);
    return mix(paint, mix(shallow, deep, deepness) * u_water_tint, smoothstep(0.0, 0.06, depth));
}

// Mist lies in long banks, most of all on water. Painted here it costs a frame nothing, and takes
// light and shadow as real mist does.
vec3 misted(vec3 paint, float depth) {
    float bank = noise(v_plan * vec2(0.11, 0.42) + 57.0).x * 0.75 + noise(v_plan * vec2(0.45, 1.7)).y * 0.25;
    bank = smoothstep(0.42, 0.85, bank + 0.1 * depth);
    return mix(paint, vec3(0.74, 0.8, 0.86) * u_haze.rgb, bank * u_haze.a * 0.36);
}

void main() {
    Tile tile = tile_at(v_plan);
    int own = tile.kind, shown;
    float height = tile.height, water, clear;
    vec3 paint = blended(v_plan, own, height, shown, water);
    vec2 edge = from_edge(v_plan, height);
    if (own == STONE) paint = coped(paint, v_plan, edge);
    if (own == PLANKS) paint = boards(v_plan, edge, tile.turned);
    paint = weathered(paint, shown == SNOW, ceil(height));

    float depth = own == PLANKS ? -1.0 : 2.0 * water - 1.0;
    Flank flank = nearest_flank(v_plan, height);
    paint = flanked(flooded(paint, depth), v_plan, flank, clear);
    // Foam lies where water is shallow, and so a fall churns the pool below it.
    if (flank.ground == WATER && flank.away.y > 0.0) clear = 0.03 + 0.06 * length(flank.away) + smoothstep(0.6, 1.0, length(flank.away));
    depth = clamp(min(depth, clear * 2.5), 0.0, 1.0);
    colour = vec4(misted(paint, depth), depth);
}
#endif
