// The turf that hangs over a cliff's edge, which hides that the block under it is square.
// It takes its paint and lamplight from just inside the block. Writes colour only.

#include "scene/level.glsl"
#include "scene/noise.glsl"

uniform vec3 u_rock;

varying vec2 v_plan;
flat varying vec3 v_rock;
flat varying vec4 v_top;
flat varying vec4 v_shape;  // how ragged and how tall it is; how much of its flank shows, and how lit

#ifdef VERTEX
in vec3 a_point;
in vec4 a_top;    // the top's least and greatest corner, pushed far out where it has no cliff
in vec4 a_shape;  // how ragged it is; how far it drops; the direction of the drop

void main() {
    vec2 plan = a_point.xy, mirrored = 2.0 * clamp(plan, a_top.xy + 0.03, a_top.zw - 0.03) - plan;
    place(a_point, 0.16);
    receive(a_point, clamp(plan, a_top.xy + 0.1, a_top.zw - 0.1), mirrored);
    v_plan = plan;
    v_top = a_top;
    v_rock = u_rock;

    float tall = smoothstep(0.3, 0.9, a_shape.y), side = abs(a_shape.z) + max(-a_shape.w, 0.0) * 0.3;
    float facing = clamp(dot(a_shape.zw, u_sun.xy), 0.0, 1.0);
    v_shape = vec4(a_shape.x, tall, side * tall * max(a_shape.x, 0.6), 0.15 + 0.6 * facing);
}
#else
void main() {
    float ragged = v_shape.x, tall = v_shape.y;
    vec4 lumps = cut_noise(v_plan * 1.7);
    float blades = abs(fract(dot(v_plan, vec2(5.3, 3.1)) + 2.0 * lumps.w) - 0.5);

    // The distance outside a rounded box that just holds the block's corners.
    vec2 outside = max(v_top.xy - v_plan, v_plan - v_top.zw) + 0.22 * ragged;
    float edge = length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0);
    edge -= (0.28 + 0.17 * lumps.x * lumps.x + 0.36 * blades * max(lumps.z - 0.55, 0.0)) * ragged;
    float turf = between(0.01, -0.01, edge);

    vec4 lamps = lamps_on_ground(v_on_lamp_map);
    vec3 direct = v_sun_colour * tap(v_on_sun_map) + lamps.rgb;
    float cut = between(-0.03, -0.015, edge + 0.06 * lumps.z) * (0.08 + 0.34 * tall);
    vec3 lit = lit_by(texture(u_paint, v_on_paint).rgb * (1.0 + cut), direct) * turf;

    // Under it, a glimpse of the cliffs that face east and west, and then a soft shadow.
    float flank = (0.07 + 0.13 * lumps.y * (1.0 - lumps.x)) * v_shape.z;
    float rock = between(0.01, -0.01, edge - flank) - turf;
    vec3 stone = v_rock * (0.7 + 0.45 * step(0.25, blades));
    lit += stone * (v_ambient + direct * v_shape.w) * rock;
    float shadow = between(0.1, 0.0, edge - flank) * (0.2 + 0.55 * tall);
    colour = finish(lit, max(turf + rock, shadow), lamps.a);
}
#endif
