// The bodies of figures, on cards that face the viewer. Reads the batched mesh and the sun's map.
// Fires and lamps come from the light function instead of the light map, which holds the figure's
// own shadow.

#include "scene/view.glsl"
#include "shadow/receive.glsl"
#include "shadow/relief.glsl"
#include "shadow/skin.glsl"

uniform sampler2D u_figure_lights;  // 8 floats a figure: the light at its foot and at its top, its height, its opacity

varying vec3 v_on_sun_map;
varying vec3 v_light;  // all but the sun's
varying float v_dry;   // over 1 above the water that it wades in, and under 0 below
flat varying vec3 v_sun_colour;
flat varying vec2 v_shown;  // its opacity, and whether it stands out of the player's sight

#ifdef VERTEX
float figure_value(int n) {
    int figure = int(a_figure.x);
    return float_at(u_figure_lights, ivec2(figure % 64 * 8 + n, figure / 64));
}

// Where a place on the card asks for the sun. Dressing with no wall behind it is a picture of a
// top, so it takes the shadows that lie on that.
vec3 sunned(vec2 card) {
    bool on_top = a_figure.w == 0.0 && surface_at(a_root.xy - vec2(0.0, 0.7)) <= a_root.z;
    if (on_top) return a_root + vec3(card.x, -card.y * OBLIQUE, 0.1);
    return clear_of_own_caster(a_root + vec3(card.x, 0.0, max(card.y, 0.3)), a_root);
}

void main() {
    vec2 card = skinned();
    vec3 point = a_root + vec3(card.x, 0.0, card.y);
    place(point, 0.2 - min(card.y, 0.0) * OBLIQUE);  // art below the root lies on the ground before it
    v_on_sun_map = on_sun_map(sunned(card));

    // Only water lies between two layers.
    float surface = surface_at(a_root.xy);
    v_dry = fract(surface) > 0.5 && a_root.z < surface ? (point.z - surface - 0.06) * 25.0 : 1.0;

    float unseen = lamps_on_ground(on_lamp_map(a_root.xy)).a;
    v_shown = vec2(figure_value(7), unseen * (1.0 - a_figure.y) * (1.0 - a_figure.z));
    vec3 foot = vec3(figure_value(0), figure_value(1), figure_value(2));
    vec3 top = vec3(figure_value(3), figure_value(4), figure_value(5));
    vec3 lamps = mix(foot, top, clamp(card.y / figure_value(6), 0.0, 1.0));
    v_light = mix(u_ambient * 1.15 + eased(vec4(lamps, v_shown.y)) * 0.72, vec3(1.0), a_figure.z);
    v_sun_colour = u_sun_colour * 0.8 * (1.0 - a_figure.z);
}
#else
void main() {
#if defined(SOLID)
    cut_out();
    colour = vec4(1.0);
#elif defined(BACKDROP)
    // The wood beyond the level stands in its own half shade, which saves the sun's map.
    vec4 art = texture(u_atlas, v_uv);
    colour = finish(art.rgb * (v_light + v_sun_colour * 0.6), art.a, 0.0);
#else
    vec4 art = texture(u_atlas, v_uv);
    vec3 light = v_light + v_sun_colour * tap(v_on_sun_map);
    colour = finish(art.rgb * light, art.a, v_shown.y) * (v_shown.x * clamp(v_dry, 0.25, 1.0));
#endif
}
#endif
