// Paints one block of the ground, once, so that a frame needs a single fetch for it.
// Reads each tile's kind and height; works in plan. Writes the unlit colour, and in alpha how deep
// the water is.

#include "scene/materials.glsl"
#include "scene/noise.glsl"
#include "shadow/patch.glsl"
#include "shadow/relief.glsl"

uniform vec4 u_to_clip;
uniform sampler2D u_kinds;  // each tile's cell of the materials; one more for boards laid north to south
uniform vec3 u_water_tint;
uniform vec4 u_haze;  // the tint of the mist, and how much of it there is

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

// The two grounds with the most claim to this place, the higher laid over the lower like cut
// paper, with a thin shadow along its edge. `claims` holds one number for each kind.
vec3 layered(mat4 claims, out int shown) {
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
    vec3 under = ground_material(min(best, next), v_plan) * (1.0 - 0.2 * smoothstep(-0.26, 0.0, lead));
    vec3 over = ground_material(max(best, next), v_plan) * (1.0 + 0.08 * smoothstep(0.12, 0.04, lead));
    return mix(under, over, smoothstep(-0.03, 0.03, lead));
}

// Boards keep to their tiles, and end in a beam wherever the ground drops away from `height`.
vec3 boards(float height) {
    const int TURNED = PLANKS + 1;
    vec2 within = fract(v_plan), toward = sign(within - 0.5);
    vec2 beside = vec2(surface_at(v_plan + vec2(toward.x, 0.0)), surface_at(v_plan + vec2(0.0, toward.y)));
    vec2 inward = mix(0.5 - abs(within - 0.5), vec2(1.0), step(height, beside));
    float edge = min(inward.x, inward.y);
    vec3 deck = ground_material(PLANKS, kind_at(v_plan) == TURNED ? v_plan.yx : v_plan);
    vec3 beam = ground_material(PLANKS, vec2(inward.x < inward.y ? v_plan.y : v_plan.x, edge * 2.2));
    return edge < 0.15 ? beam * 0.8 : deck * (0.72 + 0.28 * smoothstep(0.15, 0.26, edge));
}

void main() {
    int own = min(kind_at(v_plan), PLANKS);
    float height = surface_at(v_plan);
    vec4 broad = noise(v_plan * 0.17), middle = noise(v_plan * 0.9), fine = noise(v_plan * vec2(9.0, 3.5));

    // The share of each kind among the tiles round about. Only those on this surface count, so
    // nothing spills over a cliff. Higher ones, and boards, darken the ground at their foot.
    mat4 claims = mat4(0.0);
    float total = 0.0, enclosed = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 tile = floor(v_plan) + vec2(i % 3, i / 3) - 0.5;
        vec2 apart = abs(v_plan - tile);
        vec2 spread = smoothstep(1.5, 0.0, apart);
        float weight = spread.x * spread.y, rise = surface_at(tile) - height;
        weight *= weight;
        int kind = kind_at(tile);
        float gap = length(max(apart - 0.5, 0.0));
        enclosed = max(enclosed, clamp(rise * 0.6, 0.0, 1.0) * smoothstep(1.0, 0.0, gap));
        if (kind >= PLANKS && own != PLANKS && rise > -0.3) enclosed = max(enclosed, smoothstep(0.35, 0.0, gap));
        if (kind >= PLANKS) kind = own;
        else if (abs(rise) > 0.3) kind = own == WATER ? (rise > 0.0 ? DIRT : WATER) : own;
        for (int four = 0; four < 3; four++) {
            claims[four] += weight * vec4(equal(ivec4(kind - 4 * four), ivec4(0, 1, 2, 3)));
        }
        total += weight;
    }
    float water = claims[0][WATER] / total;
    for (int four = 0; four < 3; four++) {
        vec4 share = claims[four] / max(total * (1.0 - water), 1e-3);
        vec4 ragged = (noise(v_plan * 0.9 + float(four) * 31.4) - 0.5) * 0.55 + (fine - 0.5) * (0.06 + 0.08 * float(four));
        claims[four] = share + ragged * min(share * 3.0, 1.0);
    }
    int shown;
    vec3 paint = layered(claims, shown);
    if (own == PLANKS) paint = boards(height);

    // Drifts of dry and lush ground, and a paler tone for each layer up, so that terraces read.
    float drift = broad.x * 0.7 + middle.z * 0.3 + (fine.w - 0.5) * 0.08;
    float dry = (smoothstep(0.56, 0.58, drift) - smoothstep(0.38, 0.36, drift)) * 0.3 + drift - 0.5;
    paint *= 0.94 + dry * (shown == SNOW ? vec3(0.12, 0.1, 0.04) : vec3(0.3, 0.14, 0.0));
    paint *= 1.0 + min(height - 1.5, 4.0) * (shown == SNOW ? vec3(0.02) : vec3(0.045, 0.03, 0.02));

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
        paint = mix(gravel, mix(shallow, deep, deepness) * u_water_tint, smoothstep(0.0, 0.06, depth));
    }
    paint *= 1.0 - 0.36 * enclosed * enclosed;

    // Mist lies in long banks, most of all on water and under cliffs. Painted here it costs a
    // frame nothing, and takes light and shadow as real mist does.
    float bank = noise(v_plan * vec2(0.11, 0.42) + 57.0).x * 0.75 + noise(v_plan * vec2(0.45, 1.7)).y * 0.25;
    bank = smoothstep(0.42, 0.85, bank + 0.1 * depth + 0.15 * enclosed);
    paint = mix(paint, vec3(0.74, 0.8, 0.86) * u_haze.rgb, bank * u_haze.a * 0.36);
    colour = vec4(paint, depth);
}
#endif
