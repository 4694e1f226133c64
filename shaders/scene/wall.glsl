// The south face of a tile. Its free ends and its foot are ragged, and reach a little past the
// block. Reads the materials and the light; writes colour and depth. Only the variant FIRELIT reads
// the fires' maps; elsewhere no silhouette can fall, and the ground's light map serves. The variant
// FALLING is the face of water.

#include "scene/materials.glsl"
#include "scene/noise.glsl"
#include "scene/view.glsl"
#include "shadow/receive.glsl"

uniform float u_time;

const vec2 SOUTH = vec2(0.0, 1.0);

varying vec3 v_point;
varying vec4 v_within;  // how far in from the block's left and right, up from its foot, down from its top
varying vec2 v_free;    // over 0 where the left and right ends stand free
varying vec2 v_on_lamp_map;
varying mat3 v_wall;
flat varying vec3 v_stone;  // its facing, and how ragged it is
flat varying vec3 v_ambient;
flat varying vec3 v_sun_colour;

#ifdef VERTEX
in vec3 a_point;
in vec4 a_face;   // the block's own face: left, foot, right, top
in vec3 a_shape;  // the ground on top; the heights above which its left and right ends are free

void main() {
    place(a_point, 0.1);
    v_point = a_point;
    v_within = vec4(a_point.x - a_face.x, a_face.z - a_point.x, a_point.z - a_face.y, a_face.w - a_point.z);
    v_free = (a_point.z - a_shape.yz) * 8.0 + 1.0;
    v_on_lamp_map = on_lamp_map(outside_wall(a_point, SOUTH));
    v_wall = packed_wall(on_wall(a_point, SOUTH, a_face.y));
    int ground = int(a_shape.x);
    v_stone = vec3(facing_of(ground), is_built(ground) ? 0.3 : 1.0);
    // Some of the sun comes back off the ground.
    v_ambient = u_ambient * 1.02 + u_sun_colour * 0.15;
    v_sun_colour = u_sun_colour * 0.68;
}
#else
void main() {
    vec2 at = vec2(v_point.x + floor(v_point.y + 0.5) * 2.0, -v_point.z * OBLIQUE);
    vec3 stone = wall_material(v_stone.xy, at);
    float ragged = v_stone.z, up = v_within.z;
#ifdef FALLING
    // Long streaks that run down, and white water at the lip and the foot.
    vec4 streaks = noise(at * vec2(7.0, 0.9) - vec2(0.0, u_time * 2.4)), spray = noise(at * 6.0 - vec2(0.0, u_time * 5.0));
    float white = between(0.6, 0.66, streaks.x) * 0.4 + between(0.12, 0.07, min(up, 3.0 * v_within.w) - 0.3 * spray.x);
    stone = mix(vec3(0.26, 0.66, 0.84) * (0.85 + 0.3 * step(0.5, streaks.y)), vec3(0.95, 1.2, 1.25), min(white, 1.0));
#endif
    vec2 rough = abs(fract(at.yx * vec2(1.3, 0.9) + abs(fract(at.yx * 0.37) - 0.5)) - 0.5);

    // Stones stand out at a free end and the dark joints between them fall back.
    float bulge = (0.01 + 0.22 * rough.x + 0.2 * stone.r) * ragged;
    vec2 ends = mix(vec2(1.0), bulge + v_within.xy, max(clamp(v_free, 0.0, 1.0), step(v_within.xy, vec2(0.0))));
    float inside = min(min(ends.x, ends.y), up * OBLIQUE + (0.1 * rough.y + 0.06 * stone.g) * ragged);
    float alpha = clamp(inside * 50.0 + 0.5, 0.0, 1.0);
    if (alpha < 0.1) discard;

    // Round the ends away, and darken toward the foot and under the rim.
    float shade = 0.62 + 0.38 * between(0.0, 0.25, inside / ragged);
    shade *= (0.66 + 0.34 * between(-0.1, 1.4, up)) * (0.7 + 0.3 * between(0.0, 0.55, v_within.w));
    // A bank is all foot and rim, and would go black.
    shade = mix(1.15, shade, between(0.3, 0.9, up + v_within.w));

    vec4 lamps = lamps_on_ground(v_on_lamp_map);
#ifdef FIRELIT
    lamps.rgb = lamps_on_wall(v_point, outside_wall(v_point, SOUTH), v_on_lamp_map);
#endif
    vec3 light = v_ambient + v_sun_colour * sun_on_wall(unpacked_wall(v_wall)) + eased(lamps) * 0.82;
    colour = finish(stone * light * (shade * alpha), alpha, lamps.a);
}
#endif
