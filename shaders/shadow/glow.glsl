// One light's falloff (`Light::falloff`). Works in plan; adds to the light map wherever the light's
// shadows have left neither depth nor alpha.

#include "dither.glsl"
#include "shadow/patch.glsl"

uniform vec4 u_to_clip;

varying vec2 v_offset;
flat varying vec4 v_light;
flat varying float v_grain;  // each light dithers differently, or their errors would add up

#ifdef VERTEX
in vec2 a_plan;
in vec2 a_offset;  // from the light, in radii
in vec4 a_light;   // its colour and focus
in float a_slice;

void main() {
    v_offset = a_offset;
    v_light = a_light;
    v_grain = fract((1.0 - a_slice) * 4096.0) * 128.0;
    gl_Position = vec4(mapped(a_plan, u_to_clip), a_slice, 1.0);
}
#else
void main() {
    float near = max(1.0 - length(v_offset), 0.0);
    float falloff = near * mix(1.0, near, v_light.a);
    colour = vec4(v_light.rgb * falloff + dither(gl_FragCoord.xy + vec2(v_grain, 0.0)), 0.0);
}
#endif
