// The share of a wide flame that one edge hides from the ground (`Flame::hidden_by`).
// Works in plan; adds to alpha, which the light's glow then reads and clears.

#include "shadow/patch.glsl"
#include "shadow/relief.glsl"

uniform vec4 u_to_clip;

varying vec2 v_plan;
flat varying vec4 v_flame;
flat varying vec4 v_edge;
flat varying float v_top;

#ifdef VERTEX
in vec2 a_plan;
in vec4 a_flame;  // its centre and radius
in vec4 a_edge;   // both ends
in float a_top;

void main() {
    v_plan = a_plan;
    v_flame = a_flame;
    v_edge = a_edge;
    v_top = a_top;
    gl_Position = vec4(mapped(a_plan, u_to_clip), 0.0, 1.0);
}
#else
float wedge(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

void main() {
    // Look from the receiver: y runs to the flame, which is a bar across x at y = far.
    // Each pair holds the edge's two ends.
    float size = v_flame.w;
    vec2 way = v_flame.xy - v_plan;
    float far = max(length(way), 1e-3);
    vec2 ahead = way / far;
    vec4 ends = v_edge - v_plan.xyxy;
    vec2 x = ahead.x * ends.yw - ahead.y * ends.xz;
    vec2 y = ahead.x * ends.xz + ahead.y * ends.yw;
    vec2 along = vec2(x[1] - x[0], y[1] - y[0]);

    // Cut the edge to what lies between the two, and project its ends onto the bar.
    float slope = along.x / (along.y < 0.0 ? min(along.y, -1e-6) : max(along.y, 1e-6));
    vec2 cut = clamp(y, 1e-4, far);
    vec2 strip = clamp((x + slope * (cut - y)) * far / cut, -size, size);
    float width = (strip[0] - strip[1]) / (2.0 * size);

    // The ray to the middle of that strip clears the edge's top by more or less.
    vec2 middle = vec2((strip[0] + strip[1]) / 2.0, far);
    float crossing = clamp(wedge(vec2(x[0], y[0]), along) / wedge(middle, along), 1e-4, 1.0);
    float ground = surface_at(v_plan) + 1e-3;
    float seen_above = ground + (v_top - ground) / crossing;
    float height = clamp(0.5 + (seen_above - v_flame.z) / (2.0 * size), 0.0, 1.0);

    // Rounding up keeps the 8-bit shares of neighbouring edges from summing to less than one.
    colour = vec4(0.0, 0.0, 0.0, width > 0.0 ? width * height + 0.49 / 255.0 : 0.0);
}
#endif
