// The batched mesh of every figure (`shadow::Casters`), for its body and for each of its shadows.
// Reads: the bones and the atlas. Works on the figure's card: x across, y up from its root.

#include "floats.glsl"

uniform sampler2D u_bones;  // 8 floats a bone, 256 bones a row
uniform sampler2D u_atlas;

varying vec2 v_uv;
varying float v_up;  // above the root, on a turned card

#ifdef VERTEX
in vec4 a_rest;    // the place on the card at rest, then in the atlas
in vec3 a_bones;   // two bones, and the second's share
in vec3 a_root;    // where the figure stands in the world
in vec4 a_figure;  // its number; whether it is sided; whether this part glows; its depth, or 0 if it does not cast

vec2 moved_by(float bone) {
    ivec2 first = ivec2(int(bone) % 256 * 8, int(bone) / 256);
    #define PAIR(n) vec2(float_at(u_bones, first + ivec2(n, 0)), float_at(u_bones, first + ivec2(n + 1, 0)))
    return PAIR(0) * a_rest.x + PAIR(2) * a_rest.y + PAIR(4);
}

// This vertex on the posed card.
vec2 skinned() {
    v_uv = a_rest.zw;
    return mix(moved_by(a_bones.x), moved_by(a_bones.y), a_bones.z);
}

// The card's x axis in plan once it has turned to face a light (`Figure::across`).
vec2 across(vec2 toward) {
    vec2 squash = vec2(1.0, a_figure.w), axis = normalize(vec2(-toward.y, toward.x) * squash) * squash;
    return (a_figure.y > 0.5 || a_figure.w < 1.0) && toward.y > 0.0 ? -axis : axis;
}

// This vertex in the world, on the turned card. A glowing part shrinks to nothing.
vec3 facing(vec2 toward) {
    vec2 card = skinned() * (1.0 - a_figure.z);
    v_up = card.y;
    return a_root + vec3(across(toward) * card.x, card.y);
}
#else
// Keeps only the fragments that are solid enough to cast.
void cut_out() {
    if (texture(u_atlas, v_uv).a < 0.5) discard;
}

// The same for a turned card. Art below the root is a picture of the ground, which casts nothing
// even over a drop.
void cast_shadow() {
    if (v_up < 0.0) discard;
    cut_out();
}
#endif
