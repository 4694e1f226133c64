// The turf that hangs over a cliff's edge, which hides that the block under it is square.
// It takes its paint and lamplight from just inside the block. Writes colour only.

#include "scene/view.glsl"

varying vec3 v_point;
flat varying vec4 v_top;
flat varying vec4 v_shape;

#ifdef VERTEX
in vec3 a_point;
in vec4 a_top;    // the top's least and greatest corner, pushed far out where it has no cliff
in vec4 a_shape;  // whether it is masonry; how far it drops; the direction of the drop

void main() {
    v_point = a_point;
    v_top = a_top;
    v_shape = a_shape;
    place(a_point, 0.16);
}
#else
#include "scene/level.glsl"
#include "scene/noise.glsl"

void main() {
    vec2 plan = v_point.xy;
    float ragged = mix(1.0, 0.22, v_shape.x), tall = smoothstep(0.3, 0.9, v_shape.y);
    vec4 lumps = noise(plan * 1.15), blades = noise(plan * vec2(11.0, 4.5));

    // The distance outside a rounded box that just holds the block's corners.
    vec2 outside = max(v_top.xy - plan, plan - v_top.zw) + 0.22 * ragged;
    float edge = length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - 0.28 * ragged;
    edge -= (0.28 * lumps.x * lumps.x + 0.09 * blades.x - 0.02) * ragged;
    float turf = smoothstep(0.012, -0.012, edge);

    vec3 inset = vec3(clamp(plan, v_top.xy + 0.08, v_top.zw - 0.08), v_point.z);
    vec2 mirrored = 2.0 * clamp(plan, v_top.xy + 0.02, v_top.zw - 0.02) - plan;
    vec3 light = u_ambient + u_sun_colour * sun_at(v_point) + lamps_on_ground(inset.xy);
    float cut = smoothstep(-0.03, -0.015, edge + 0.06 * lumps.z) * (0.08 + 0.14 * tall);
    vec3 lit = lit_by(paint_at(mirrored).rgb * (1.0 + cut), light) * turf;

    // Under it, a glimpse of the cliffs that face east and west, and then a soft shadow.
    float side = abs(v_shape.z) + max(-v_shape.w, 0.0) * 0.3;
    float flank = (0.06 + 0.14 * lumps.y * (1.0 - lumps.x)) * side * tall * max(ragged, 0.6);
    float rock = smoothstep(0.012, -0.012, edge - flank) * (1.0 - turf) * step(0.01, flank);
    float facing = clamp(dot(v_shape.zw, u_sun.xy), 0.0, 1.0);
    vec3 stone = vec3(0.42, 0.39, 0.42) * (0.7 + 0.45 * step(0.5, blades.y));
    lit += stone * mix(u_ambient, light, 0.15 + 0.6 * facing) * rock;
    float shadow = smoothstep(0.13, 0.0, edge - flank) * (0.3 + 0.2 * tall);
    colour = finish(lit, max(turf + rock, shadow));
}
#endif
