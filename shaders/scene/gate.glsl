// A gate's planks, posts and lock. Reads the sun's map; fires and lamps come from the light
// function. Writes colour and depth.

#include "scene/view.glsl"
#include "shadow/sunlight.glsl"

uniform vec3 u_ambient;
uniform vec3 u_sun_colour;

varying vec3 v_on_sun_map;
varying vec3 v_light;
varying vec2 v_on_face;
flat varying vec3 v_sun_colour;
flat varying vec4 v_face;

#ifdef VERTEX
in vec3 a_point;
in vec3 a_normal;
in vec3 a_light;    // of fires and lamps
in vec2 a_on_face;  // tiles from one corner of the face
in vec4 a_face;     // its size, whether it is planked, and whether it is brass

void main() {
    place(a_point, 0.18);
    v_on_sun_map = on_sun_map(a_point + a_normal * 0.08);
    v_sun_colour = u_sun_colour * clamp(0.2 + a_normal.z + dot(a_normal.xy, u_sun.xy), 0.0, 0.85);
    v_light = (u_ambient * 1.1 + eased(vec4(a_light, 0.0)) * 0.85) * (0.85 + 0.25 * a_normal.z);
    v_on_face = a_on_face;
    v_face = vec4(a_face.xyz, a_face.w * (1.0 - a_normal.z));
}
#else
void main() {
    vec2 at = v_on_face, to_side = min(at, v_face.xy - at);
    float plank = at.x * 4.5, grain = fract(sin(floor(plank) * 12.9) * 43.7);
    vec3 paint = vec3(0.56, 0.38, 0.25) * (0.85 + 0.3 * grain + 0.04 * sin(at.x * 90.0 + sin(at.y * 4.0) * 3.0));
    paint *= 1.0 - 0.45 * v_face.z * smoothstep(0.36, 0.48, abs(fract(plank) - 0.5));

    // Iron straps across the planks, with a rivet on each.
    float strap = abs(to_side.y - 0.45), rivet = length(vec2((fract(plank) - 0.5) / 4.5, strap * OBLIQUE));
    vec3 iron = mix(vec3(0.62, 0.62, 0.68), vec3(0.25, 0.25, 0.31), smoothstep(0.015, 0.035, rivet));
    paint = mix(paint, iron, v_face.z * (1.0 - smoothstep(0.08, 0.11, strap)));

    // A lock is brass, with a keyhole.
    vec2 hole = (at - v_face.xy / 2.0) * vec2(1.0, OBLIQUE);
    float keyhole = min(length(hole - vec2(0.0, 0.03)) - 0.045, max(abs(hole.x) - 0.02, abs(hole.y + 0.03) - 0.06));
    paint = mix(paint, vec3(1.5, 1.1, 0.35) * (0.1 + 0.9 * smoothstep(0.0, 0.015, keyhole)), v_face.w);

    paint *= 0.35 + 0.65 * smoothstep(0.01, 0.04, min(to_side.x, to_side.y));
    colour = finish(paint * (v_light + v_sun_colour * tap(v_on_sun_map)), 1.0, 0.0);
}
#endif
