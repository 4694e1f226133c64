// The tops of water tiles. Shadows lie on the surface, at its own height, and waver with it.
// Reads the paint and the light; writes colour and depth.

#include "scene/level.glsl"
#include "scene/noise.glsl"

uniform float u_time;

varying vec4 v_waves;
flat varying vec2 v_sunward;
flat varying vec3 v_sway;  // how far a wave moves the sun's map and the lamps', and how far the foam has lapped

#ifdef VERTEX
in vec3 a_point;

void main() {
    place(a_point, 0.0);
    // A little above the surface, or the lip of the bank that a beach hides would draw a line on it.
    receive(a_point + vec3(0.0, 0.0, 0.03), a_point.xy, a_point.xy);
    v_sunward = sunward();
    // Two drifting fields of long, thin waves.
    v_waves = a_point.xyxy * vec4(0.8, 3.2, 1.7, 7.0) + u_time * vec4(-0.22, 0.12, -0.7, -0.3);
    v_sway = vec3(0.09 * u_sun_to_uv.x, 0.09 * u_lamps_to_uv.x, u_time * 0.16);
}
#else
void main() {
    vec4 paint = texture(u_paint, v_on_paint);
    float depth = paint.a, wet = min(depth * 16.0, 1.0);

    // Crests show where both fields are high.
    vec4 slow = noise(v_waves.xy), quick = noise(v_waves.zw);
    float swell = slow.x * 0.55 + quick.x * 0.45;
    float crest = between(0.035, 0.015, abs(swell - 0.68)) * between(0.45, 0.75, quick.w) * wet;

    vec2 sway = (quick.y - 0.5) * depth * v_sway.xy;
    vec4 lamps = lamps_on_ground(v_on_lamp_map + vec2(sway.y, 0.0));
    vec3 direct = direct_light(sun_on_level(v_on_sun_map + vec3(sway.x, 0.0, 0.0), v_sunward), lamps);

    // A line of foam at the shore, and a broken one that laps toward it.
    float lap = abs(fract(depth * 0.9 + v_sway.z + slow.y * 0.3) - 0.5);
    float foam = between(0.2, 0.12, depth + (quick.z - 0.5) * 0.16);
    foam = max(foam, between(0.06, 0.03, lap) * between(0.9, 0.4, depth) * between(0.35, 0.6, slow.z));

    vec3 surface = paint.rgb * (1.0 + (between(0.46, 0.5, swell) - 0.5) * 0.11 * wet);
    surface = mix(surface, vec3(0.78, 0.84, 0.84), foam * wet * 0.6);
    vec3 lit = lit_by(surface, direct) + crest * (v_ambient * 0.25 + direct * 0.36);
    colour = finish(lit, 1.0, lamps.a);
}
#endif
