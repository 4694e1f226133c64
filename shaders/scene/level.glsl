// What ground, water and the rims of cliffs share: their paint, and how light shows on it.

#include "scene/view.glsl"
#include "shadow/receive.glsl"

uniform sampler2D u_paint;
uniform vec2 u_paint_repeats;  // how often the paint repeats in a tile

varying vec3 v_on_sun_map;
varying vec2 v_on_lamp_map;
varying vec2 v_on_paint;
flat varying vec3 v_ambient;
flat varying vec4 v_sun_colour;  // and 1 for the moon

#ifdef VERTEX
// Finds `point` on the sun's map, and the places in plan from which it takes lamplight and paint.
void receive(vec3 point, vec2 lamps_from, vec2 paint_from) {
    v_on_sun_map = on_sun_map(point);
    v_on_lamp_map = on_lamp_map(lamps_from);
    v_on_paint = paint_from * u_paint_repeats;
    v_ambient = u_ambient;
    v_sun_colour = vec4(u_sun_colour, 1.0 - smoothstep(0.15, 0.3, u_sun_colour.r));
}
#else
// All but the ambient light. Beside a flame the eye misses the moon, or its shadows would lie in the
// firelight like stains. A red as deep as the shuttered ember's does not dazzle.
vec3 direct_light(float sun, vec4 flames) {
    float dazzle = clamp((3.0 * flames.g - 0.75 * flames.r) * v_sun_colour.a, 0.0, 0.8);
    return v_sun_colour.rgb * (sun - sun * dazzle) + eased(flames);
}

// The eye loses colour in dim light, so in shade the sky's own indigo shows through the paint.
vec3 lit_by(vec3 paint, vec3 direct) {
    float dim = max(0.42 - 0.84 * direct.r, 0.0);
    return paint * direct + mix(paint, vec3(paint.g * 0.9), dim) * v_ambient;
}
#endif
