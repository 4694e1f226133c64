// The view shows only the south faces of blocks. So that the other three sides show their height
// too, each is painted leaning out over the ground below. That costs a frame nothing, and a flank
// takes the light at its own foot, which is lit or shaded much as the face is.

#include "scene/bulge.glsl"
#include "scene/oblique.glsl"
#include "scene/paint/tiles.glsl"

uniform float u_rows;  // how many rows, from the one to the north on, may hold a block that matters

// A place in the art of each facing that has its usual colour.
const vec2 MIDTONE = vec2(3.5, 2.05);

// The higher block whose picture lies nearest to a place.
struct Flank {
    vec2 away;  // from that picture to the place
    float rise;
    int ground;
};

Flank nearest_flank(vec2 plan, float height) {
    Flank nearest = Flank(vec2(9.0), 0.0, GRASS);
    for (float row = 0.0; row < u_rows; row++) {
        for (int column = -1; column <= 1; column++) {
            vec2 corner = floor(plan) + vec2(column, row - 1.0);
            Tile tile = tile_at(corner + 0.5);
            float rise = tile.height - height;
            vec2 away = plan - clamp(plan, corner - vec2(0.0, max(rise, 0.0) * OBLIQUE), corner + 1.0);
            bool counts = rise > (is_built(tile.kind) ? 0.0 : BANK);
            if (counts && dot(away, away) < dot(nearest.away, nearest.away)) nearest = Flank(away, rise, tile.kind);
        }
    }
    return nearest;
}

// Lays `flank` over `paint`, and darkens the ground round it. `clear` is how far outside it `plan` is.
vec3 flanked(vec3 paint, vec2 plan, Flank flank, out float clear) {
    float tall = smoothstep(0.8, 2.6, flank.rise), rough = is_built(flank.ground) ? 0.15 : 1.0;
    float width = smoothstep(BANK, 0.7, flank.rise) * mix(0.13 + 0.14 * tall, 0.36 + 0.32 * tall, rough);
    // It leans less to the north, where it is seen from behind, and the south has a real face.
    float out_by = length(flank.away * vec2(1.0, flank.away.y < 0.0 ? 3.5 - 2.0 * rough : 6.0));

    // The face's own art, squeezed as it would be on a face that turns away, and muted.
    vec2 facing = facing_of(flank.ground), on_face = plan * vec2(1.5, 1.0 + 0.5 * rough);
    vec3 stone = mix(wall_material(facing, on_face), wall_material(facing, MIDTONE), 0.6 - 0.25 * rough);
    float bulge = bulge_at(plan + vec2(0.0, flank.rise * OBLIQUE)) * 0.7;
    clear = out_by - width * (1.0 + rough * 0.5 * (cut_noise(plan * 1.6).x - 0.7)) - bulge * rough;

    float foot = between(-width - 1e-3, 0.0, clear);
    stone *= (0.84 - 0.26 * foot) * (0.55 + 0.45 * between(-0.01, -0.04, clear));
    float gloom = between(0.75, 0.0, length(flank.away) - 0.4 * width);
    paint *= 1.0 - (0.3 + 0.2 * tall) * gloom * gloom;
    return mix(paint, stone, between(0.012, -0.012, clear) * step(0.01, width));
}
