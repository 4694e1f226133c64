// The tops of water tiles. Shadows lie on the surface, at its own height, and waver with it.
// Reads the paint and the light; writes colour and depth.

#include "scene/view.glsl"

varying vec3 v_point;

#ifdef VERTEX
in vec3 a_point;

void main() {
    v_point = a_point;
    place(a_point, 0.0);
}
#else
#include "scene/level.glsl"
#include "scene/noise.glsl"

uniform float u_time;

void main() {
    vec2 plan = v_point.xy;
    vec4 paint = paint_at(plan);
    float depth = paint.a, wet = min(depth * 16.0, 1.0);

    // Two drifting fields of long, thin waves. Crests show where both are high.
    vec4 slow = noise(plan * vec2(0.8, 3.2) + u_time * vec2(-0.22, 0.12));
    vec4 quick = noise(plan * vec2(1.7, 7.0) + u_time * vec2(-0.7, -0.3));
    float swell = slow.x * 0.55 + quick.x * 0.45;
    float crest = smoothstep(0.035, 0.015, abs(swell - 0.68)) * smoothstep(0.45, 0.75, quick.w) * wet;

    vec3 wavering = v_point + vec3(quick.y - 0.5, 0.0, 0.0) * 0.09 * depth;
    vec3 direct = u_sun_colour * sun_at(wavering) + lamps_on_ground(wavering.xy);
    vec3 light = u_ambient + direct;

    // A line of foam at the shore, and a broken one that laps toward it.
    float lap = abs(fract(depth * 0.9 + u_time * 0.16 + slow.y * 0.3) - 0.5);
    float foam = smoothstep(0.2, 0.12, depth + (quick.z - 0.5) * 0.16);
    foam = max(foam, smoothstep(0.06, 0.03, lap) * smoothstep(0.9, 0.4, depth) * smoothstep(0.35, 0.6, slow.z));

    vec3 surface = paint.rgb * (1.0 + (smoothstep(0.46, 0.5, swell) - 0.5) * 0.11 * wet);
    surface = mix(surface, vec3(0.78, 0.84, 0.84), foam * wet * 0.6);
    vec3 lit = lit_by(surface, light) + crest * (u_ambient * 0.25 + direct * 0.36);
    colour = finish(lit, 1.0);
}
#endif
