// A patch is a rectangle of plan space held in a texture (`shadow::Patch`). A `map` takes plan to
// clip space or to texture coordinates, as a scale in xy and an offset in zw.

vec2 mapped(vec2 plan, vec4 map) {
    return plan * map.xy + map.zw;
}
