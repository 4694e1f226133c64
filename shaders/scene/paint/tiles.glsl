// What each tile is made of and how high it stands, for the passes that paint in plan.

#include "scene/materials.glsl"
#include "scene/noise.glsl"

uniform sampler2D u_tiles;  // a texel to a tile (`render::tiles::texels`)

// Two surfaces closer in height than this are one: land, and the water beside it (`Tiles::BANK`).
const float BANK = 0.3;

struct Tile {
    int kind;  // its cell of the materials
    float height;
    bool turned;  // whether its boards are laid north to south
};

Tile tile_at(vec2 plan) {
    vec3 texel = texelFetch(u_tiles, clamp(ivec2(plan), ivec2(0), textureSize(u_tiles, 0) - 1), 0).rgb;
    return Tile(int(texel.r * 255.0 + 0.5), round(texel.g * 255.0) / 4.0 - 1.0, texel.b > 0.5);
}
