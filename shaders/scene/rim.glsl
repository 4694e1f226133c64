// The turf that hangs over a cliff's edge, which hides that the block under it is square.
// It takes its paint and lamplight from just inside the block. Writes colour and depth.

#include "scene/bulge.glsl"
#include "scene/level.glsl"

varying vec2 v_plan;
flat varying vec4 v_top;
flat varying vec2 v_shape;  // how ragged and how tall it is

#ifdef VERTEX
in vec3 a_point;
in vec4 a_top;    // the top's least and greatest corner, pushed far out where it has no cliff
in vec2 a_shape;  // how ragged it is, and how far it drops

void main() {
    vec2 plan = a_point.xy, mirrored = 2.0 * clamp(plan, a_top.xy + 0.03, a_top.zw - 0.03) - plan;
    place(a_point, 0.16);
    receive(a_point, clamp(plan, a_top.xy + 0.1, a_top.zw - 0.1), mirrored);
    v_plan = plan;
    v_top = a_top;
    v_shape = vec2(a_shape.x, smoothstep(0.3, 0.9, a_shape.y));
}
#else
void main() {
    float ragged = v_shape.x, tall = v_shape.y;
    vec4 lumps = cut_noise(v_plan * 1.7);
    float blades = abs(fract(dot(v_plan, vec2(5.3, 3.1)) + 2.0 * lumps.w) - 0.5);

    // The distance outside a rounded box that just holds the block's corners. To the south the turf
    // bulges less, or it would hide the face.
    vec2 outside = max(v_top.xy - v_plan, v_plan - v_top.zw) + 0.22 * ragged;
    float edge = length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0);
    float bulge = bulge_at(v_plan) * (1.0 - 0.7 * between(-0.3, 0.0, v_plan.y - v_top.w));
    edge -= (0.28 + bulge + 0.1 * lumps.x * lumps.x + 0.2 * blades * max(lumps.z - 0.55, 0.0)) * ragged;
    float turf = between(0.01, -0.01, edge), ink = between(0.045, 0.025, edge) * (0.25 + 0.5 * tall);
    if (edge > 0.04) discard;
    // Where two rims overlap at an inner corner, the deeper turf wins, and no outline crosses it.
    gl_FragDepth = gl_FragCoord.z + edge * 1e-4;

    vec4 lamps = lamps_on_ground(v_on_lamp_map);
    vec3 direct = direct_light(tap(v_on_sun_map), lamps);
    float cut = between(-0.03, -0.015, edge + 0.06 * lumps.z) * (0.08 + 0.24 * tall) * ragged;
    vec3 lit = lit_by(texture(u_paint, v_on_paint).rgb * (1.0 + cut), direct) * turf;
    colour = finish(lit, max(turf, ink), lamps.a);
}
#endif
