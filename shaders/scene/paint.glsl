// Paints one block of the ground, once, so that a frame needs a single fetch for it.
// Reads each tile's kind and height; works in plan. Writes the unlit colour, and in alpha how deep
// the water is.

#include "scene/materials.glsl"
#include "scene/noise.glsl"
#include "shadow/patch.glsl"
#include "shadow/relief.glsl"

uniform vec4 u_to_clip;
uniform sampler2D u_kinds;

varying vec2 v_plan;

#ifdef VERTEX
in vec2 a_plan;

void main() {
    v_plan = a_plan;
    gl_Position = vec4(mapped(a_plan, u_to_clip), 0.0, 1.0);
}
#else
int kind_at(vec2 plan) {
    return int(float_at(u_kinds, ivec2(clamp(plan, vec2(0.0), u_last_tile))));
}

// One material laid over the others like cut paper, with a thin shadow along its edge.
vec3 layer(vec3 under, int kind, float weight) {
    under *= 1.0 - 0.16 * smoothstep(0.36, 0.5, weight);
    return mix(under, ground_material(kind, v_plan), smoothstep(0.485, 0.515, weight));
}

void main() {
    int own = kind_at(v_plan);
    float height = surface_at(v_plan);
    vec4 broad = noise(v_plan * 0.17), middle = noise(v_plan * 0.9), fine = noise(v_plan * vec2(9.0, 3.5));

    // The share of each kind among the tiles round about. Only those on this surface count, so
    // nothing spills over a cliff. Higher ones darken the ground at their foot.
    vec4 shares = vec4(0.0);  // grass, dirt, stone, litter
    float water = 0.0, total = 0.0, enclosed = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 tile = floor(v_plan) + vec2(i % 3, i / 3) - 0.5;
        vec2 apart = abs(v_plan - tile);
        vec2 spread = smoothstep(1.5, 0.0, apart);
        float weight = spread.x * spread.y, rise = surface_at(tile) - height;
        weight *= weight;
        int kind = kind_at(tile);
        if (abs(rise) > 0.3) kind = own == WATER ? (rise > 0.0 ? DIRT : WATER) : own;
        shares += weight * vec4(kind == GRASS, kind == DIRT, kind == STONE, kind == LITTER);
        water += weight * float(kind == WATER);
        total += weight;
        float gap = length(max(apart - 0.5, 0.0));
        enclosed = max(enclosed, clamp(rise * 0.6, 0.0, 1.0) * smoothstep(1.0, 0.0, gap));
    }
    shares /= max(total - water, 1e-3);
    shares += ((middle - 0.5) * 0.42 + (fine - 0.5) * 0.2) * min(shares * 8.0, 1.0);
    water /= total;

    vec3 paint = ground_material(DIRT, v_plan);
    paint = layer(paint, STONE, shares.z * 1.05);
    paint = layer(paint, LITTER, (shares.w + shares.x) * min(shares.w * 12.0, 1.0));
    paint = layer(paint, GRASS, shares.x);

    // Drifts of dry and lush ground, and a paler tone for each layer up, so that terraces read.
    float drift = broad.x * 0.7 + middle.z * 0.3 + (fine.w - 0.5) * 0.08;
    float dry = (smoothstep(0.56, 0.58, drift) - smoothstep(0.38, 0.36, drift)) * 0.3 + drift - 0.5;
    paint *= 0.94 + dry * vec3(0.3, 0.14, 0.0);
    paint *= 1.0 + min(height - 1.5, 4.0) * vec3(0.045, 0.03, 0.02);

    // Beyond the level's edge lies the floor of the wood.
    float beyond = length(max(max(-v_plan, v_plan - u_last_tile - 1.0), 0.0));
    paint *= mix(vec3(1.0), vec3(0.5, 0.56, 0.66), smoothstep(0.0, 1.6, beyond * (0.5 + middle.w)));

    // Gravel fills the corners of a stream, which rounds off its steps.
    float depth = own == WATER ? clamp((water - 0.66 + (middle.x - 0.5) * 0.2 * (1.0 - water * water)) / 0.34, 0.0, 1.0) : 0.0;
    if (own == WATER) {
        vec3 bed = ground_material(WATER, v_plan);
        vec3 shallow = bed * vec3(0.62, 0.9, 1.1), deep = mix(bed * vec3(0.3, 0.58, 0.9), vec3(0.15, 0.36, 0.56), 0.4);
        vec3 gravel = mix(ground_material(DIRT, v_plan), bed, 0.5) * 0.85;
        float deepness = smoothstep(0.15, 1.0, depth) * (0.75 + 0.3 * broad.y);
        paint = mix(gravel, mix(shallow, deep, deepness), smoothstep(0.0, 0.06, depth));
    }
    colour = vec4(paint * (1.0 - 0.36 * enclosed * enclosed), depth);
}
#endif
