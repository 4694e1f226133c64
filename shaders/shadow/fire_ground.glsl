// Adds one fire, less its silhouettes, to the ground's light map. Works in plan.

#include "dither.glsl"
#include "shadow/firelight.glsl"
#include "shadow/relief.glsl"

uniform vec4 u_to_clip;
uniform float u_fire;

varying vec2 v_plan;
flat varying mat4 v_fire;
flat varying vec2 v_slot;

#ifdef VERTEX
in vec2 a_plan;

void main() {
    v_plan = a_plan;
    Fire fire = fire_number(int(u_fire));
    v_fire = packed_fire(fire);
    v_slot = fire.slot;
    gl_Position = vec4(mapped(a_plan, u_to_clip), 0.0, 1.0);
}
#else
void main() {
    vec3 light = firelight(unpacked_fire(v_fire, v_slot), vec3(v_plan, surface_at(v_plan)), v_plan);
    colour = vec4(light + dither(gl_FragCoord.xy), 0.0);
}
#endif
