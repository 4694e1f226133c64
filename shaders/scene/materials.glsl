// The sheet of terrain art (`content::Materials`): 4 x 2 cells, each 8 tiles on a side.

uniform sampler2D u_materials;
uniform float u_materials_scale;  // texels to a tile

const int GRASS = 0, WATER = 1, DIRT = 2, STONE = 3, LITTER = 4, ROCK = 5, MASONRY = 6, STAMPS = 7;

vec4 sheet(int cell, vec2 at) {
    return texelFetch(u_materials, ivec2((vec2(cell & 3, cell >> 2) * 8.0 + at) * u_materials_scale), 0);
}

vec3 ground_material(int cell, vec2 plan) {
    return sheet(cell, mod(plan, 6.0)).rgb;
}

vec3 wall_material(int cell, vec2 view) {
    return sheet(cell, mod(view, vec2(6.0, 4.0))).rgb;
}
