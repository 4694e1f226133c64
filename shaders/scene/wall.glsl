// The south face of a tile. Its free ends and its foot are ragged, and reach a little past the
// block. Reads the materials and the light; writes colour and depth.

#include "scene/view.glsl"

varying vec3 v_point;
flat varying vec4 v_face;
flat varying vec3 v_shape;

#ifdef VERTEX
in vec3 a_point;
in vec4 a_face;   // the block's own face: left, foot, right, top
in vec3 a_shape;  // whether it is masonry; the heights above which its left and right ends are free

void main() {
    v_point = a_point;
    v_face = a_face;
    v_shape = a_shape;
    place(a_point, 0.1);
}
#else
#include "scene/materials.glsl"
#include "scene/noise.glsl"
#include "shadow/receive.glsl"

void main() {
    vec2 at = vec2(v_point.x + floor(v_point.y + 0.5) * 2.0, -v_point.z * OBLIQUE);
    vec3 stone = wall_material(v_shape.x > 0.5 ? MASONRY : ROCK, at);
    vec4 rough = noise(at * vec2(2.3, 3.1));
    float ragged = mix(1.0, 0.3, v_shape.x), up = v_point.z - v_face.y;

    // Stones stand out at a free end and the dark joints between them fall back.
    vec2 past = vec2(v_face.x - v_point.x, v_point.x - v_face.z);
    float bulge = (0.08 + 0.2 * rough.x + 0.2 * (stone.r - 0.35)) * ragged;
    vec2 free = clamp((v_point.z - v_shape.yz) * 8.0 + 1.0, 0.0, 1.0);
    vec2 ends = mix(vec2(1.0), bulge - past, max(free, step(0.0, past)));
    float inside = min(min(ends.x, ends.y), up * OBLIQUE + 0.1 * rough.y * ragged);
    float alpha = clamp(inside * 50.0 + 0.5, 0.0, 1.0);
    if (alpha < 0.1) discard;

    // Round the ends away, and darken toward the foot and under the rim.
    stone *= 0.62 + 0.38 * smoothstep(0.0, 0.3 * ragged, inside);
    stone *= 0.66 + 0.34 * smoothstep(-0.2, 1.5, up);
    stone *= 0.7 + 0.3 * smoothstep(0.0, 0.6, v_face.w - v_point.z);

    vec2 inset = 0.06 * free;
    vec3 on_face = vec3(clamp(v_point.x, v_face.x + inset.x, v_face.z - inset.y), v_point.y, max(v_point.z, v_face.y));
    vec3 off_the_ground = u_sun_colour * 0.14 + u_ambient * 0.1;
    vec3 light = light_on_wall(on_face, vec2(0.0, 1.0), v_face.y) * 0.72 + off_the_ground;
    colour = finish(stone * light * alpha, alpha);
}
#endif
