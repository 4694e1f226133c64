// Lays the map of the guards' cones over the tops of the tiles that they touch. It is hatched
// in crimson, which neither sun nor flame is, so that a cone is never taken for light or shade.

#include "scene/view.glsl"

uniform sampler2D u_cones;
uniform vec4 u_cones_to_uv;

varying vec2 v_uv;
varying float v_hatch;

#ifdef VERTEX
in vec3 a_point;

void main() {
    v_uv = mapped(a_point.xy, u_cones_to_uv);
    v_hatch = (a_point.x + a_point.y) * 4.0;
    place(a_point, 0.02);
}
#else
void main() {
    vec4 cone = texture(u_cones, v_uv);
    float line = clamp(1.5 - 9.0 * abs(fract(v_hatch) - 0.5), 0.0, 1.0);
    // A border gives way to the fill of another cone, so that many make one shape and not a web.
    float border = cone.g * max(1.0 - 1.5 * cone.r, 0.2);
    float alpha = max(cone.r * (0.06 + 0.14 * cone.b + 0.42 * line), 0.7 * border);
    // Pale on dark ground and dark on lit ground, so that it shows on both.
    colour = vec4(mix(vec3(0.8, 0.24, 0.24), vec3(0.4, 0.0, 0.11), cone.a) + vec3(0.2, 0.0, 0.0) * cone.b, 1.0) * alpha;
}
#endif
