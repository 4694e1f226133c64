// How much of the sun reaches a receiver, 0 to 1. Reads the sun's height map; works in world space.

#include "shadow/sun.glsl"

uniform sampler2DShadow u_sun_map;
uniform vec4 u_sun_to_uv;
uniform vec2 u_sun_texels;  // the size of the map

// A receiver counts as this much higher, so that rounding never lets a surface shade itself.
const float LIFT = 0.004;

// Bilinear PCF: compare the four nearest texels with the receiver, then blend the four results. The
// sampler does both. Blending the heights first would invent a slope that is not there.
float tap(vec2 uv, float height) {
    return texture(u_sun_map, vec3(uv, depth_of(height + LIFT)));
}

// At a point whose neighbours on the map share its height, such as on a card: one tap.
float sun_at(vec3 point) {
    return tap(mapped(projected(point), u_sun_to_uv), point.z);
}

// On ground or water. One tap still shows each texel of a slanted edge as a rounded step. Shadows
// are stretched along the sun's direction and so are most of their edges, so two taps spaced that
// way smooth the steps and hardly blur the shape.
float sun_on_level(vec3 point) {
    vec2 uv = mapped(projected(point), u_sun_to_uv), along = 0.55 * u_sun.xy / u_sun_texels;
    return (tap(uv + along, point.z) + tap(uv - along, point.z)) / 2.0;
}

// On an upright wall with outward `normal`, whose foot is at height `foot`.
// A texel beside this point's meets the wall higher or lower, and holds the wall's own height
// there. Compared at the centre's height, the wall would shade itself, so each tap gets its own.
float sun_on_wall(vec3 point, vec2 normal, float foot) {
    vec2 centre = mapped(projected(point), u_sun_to_uv) * u_sun_texels - 0.5;
    vec2 first = floor(centre);
    vec2 texel = 1.0 / (u_sun_to_uv.xy * u_sun_texels);

    // The ray through the texel `offset` away meets the wall dot(offset, rise) higher.
    vec2 rise = normal * texel / min(dot(normal, shear()), -1e-3);
    // The rasteriser places the wall to within a sixteenth of a texel at worst.
    float slack = (abs(rise.x) + abs(rise.y)) / 16.0;

    vec4 lit;
    for (int i = 0; i < 4; i++) {
        vec2 corner = first + vec2(i % 2, i / 2);
        float height = max(point.z + dot(corner - centre, rise) + slack, foot);
        lit[i] = tap((corner + 0.5) / u_sun_texels, height);
    }
    vec2 blend = centre - first;
    vec2 rows = mix(lit.xz, lit.yw, blend.x);

    // In grazing sun `rise` grows without bound, so the wall fades into shade instead.
    return mix(rows.x, rows.y, blend.y) * smoothstep(0.0, 0.15, dot(normal, u_sun.xy));
}

// Where a point on the card of a figure that stands at `root` should ask for the sun. The figure's
// own caster is turned and crosses the card, so the point moves to just in front of that.
vec3 clear_of_own_caster(vec3 point, vec3 root) {
    float behind = max(-dot(point.xy - root.xy, u_sun.xy), 0.0);
    float texel = 1.0 / (u_sun_to_uv.x * u_sun_texels.x);
    return point + vec3(u_sun.xy * (behind + 2.5 * texel), 0.0);
}
