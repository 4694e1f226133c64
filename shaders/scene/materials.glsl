// The sheet of terrain art (`content::Materials`). Places on it are in tiles.

uniform sampler2D u_materials;
uniform float u_materials_scale;  // texels to a tile

// Grounds, from the lowest layer of paper to the highest.
const int WATER = 0, MUD = 1, DIRT = 2, SAND = 3, CROPS = 4, STONE = 5, SCREE = 6, LITTER = 7;
const int GRASS = 8, TALL = 9, SNOW = 10, PLANKS = 11;

// As `render::Tiles::is_built`.
bool is_built(int ground) {
    return ground == STONE || ground >= PLANKS;
}

vec3 sheet(vec2 at) {
    return texelFetch(u_materials, ivec2(at * u_materials_scale), 0).rgb;
}

vec3 ground_material(int cell, vec2 plan) {
    return sheet(vec2(cell & 3, cell >> 2) * 6.0 + min(mod(plan, 6.0), 5.999));
}

// Where the art for the walls under a `ground` starts on the sheet: boards, masonry or rock.
vec2 facing_of(int ground) {
    return ground >= PLANKS ? vec2(18, 12) : vec2(24, ground == STONE ? 15 : 11);
}

vec3 wall_material(vec2 facing, vec2 view) {
    return sheet(facing + min(mod(view, vec2(6.0, 4.0)), vec2(5.999, 3.999)));
}

// Stamps come in all sizes, so they alone are filtered.
vec4 stamp(vec2 at) {
    return texture(u_materials, (vec2(24.0, 0.0) + at) / vec2(32.0, 19.0));
}
