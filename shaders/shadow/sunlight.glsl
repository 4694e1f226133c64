// How much of the sun reaches a receiver, 0 to 1. Reads the sun's height map; works in world space.
//
// Finding a point on the map is linear in the point, so the vertex stage can do it (`on_sun_map`,
// `on_wall`) and leave only the taps for each pixel.

#include "shadow/sun.glsl"

uniform sampler2DShadow u_sun_map;
uniform vec4 u_sun_to_uv;
uniform vec2 u_sun_texels;  // the size of the map

// A receiver counts as this much higher, so that rounding never lets a surface shade itself.
const float LIFT = 0.004;

// The texture coordinates of `point`, and its height as a depth.
vec3 on_sun_map(vec3 point) {
    return vec3(mapped(projected(point), u_sun_to_uv), depth_of(point.z + LIFT));
}

// Bilinear PCF: compare the four nearest texels with the receiver, then blend the four results. The
// sampler does both. Blending the heights first would invent a slope that is not there.
float tap(vec3 place) {
    return texture(u_sun_map, place);
}

// About half a texel toward the sun.
vec2 sunward() {
    return 0.55 * u_sun.xy / u_sun_texels;
}

// On ground or water. One tap still shows each texel of a slanted edge as a rounded step. Shadows
// are stretched along the sun's direction and so are most of their edges, so two taps spaced that
// way smooth the steps and hardly blur the shape.
float sun_on_level(vec3 place, vec2 sunward) {
    return (tap(place + vec3(sunward, 0.0)) + tap(place - vec3(sunward, 0.0))) / 2.0;
}

// A point on an upright wall, as the sun's map sees it. The map's texels lie in rows along the wall.
struct OnWall {
    vec3 place;
    float row;      // the number of its row, with the fraction of the way to the next
    vec3 next_row;  // from a place to where the next row's ray meets the wall
    float foot;     // the depth of the wall's foot
    float facing;   // how squarely the wall faces the sun
};

// A varying may not be a struct in GLSL 140, so it goes between stages as this.
mat3 packed_wall(OnWall wall) {
    return mat3(wall.place, wall.next_row, vec3(wall.row, wall.foot, wall.facing));
}

OnWall unpacked_wall(mat3 wall) {
    return OnWall(wall[0], wall[2].x, wall[1], wall[2].y, wall[2].z);
}

// The outward `normal` runs along x or y, as all block terrain's do. `foot` is a height.
OnWall on_wall(vec3 point, vec2 normal, float foot) {
    vec2 across = abs(normal);
    float texel = 1.0 / dot(across, u_sun_to_uv.xy * u_sun_texels);
    // The rays of the next row meet the wall this much higher, or lower.
    float rise = dot(normal, across) * texel / min(dot(normal, shear()), -1e-3);

    OnWall wall;
    wall.place = on_sun_map(point);
    wall.row = dot(across, wall.place.xy * u_sun_texels) - 0.5;
    wall.next_row = vec3(across / u_sun_texels, rise * u_heights.x);
    // The rasteriser places the wall to within a sixteenth of a texel at worst.
    wall.place.z -= abs(wall.next_row.z) / 16.0;
    wall.foot = depth_of(foot + LIFT);
    // In grazing sun `rise` grows without bound, so the wall fades into shade instead.
    wall.facing = smoothstep(0.0, 0.15, dot(normal, u_sun.xy));
    return wall;
}

// Each of the two nearest rows holds the wall's own height there, one above this point and one
// below. Compared at the point's height the wall would shade itself, so each row is tapped at its own.
float sun_on_wall(OnWall wall) {
    float past = fract(wall.row);
    vec3 first = wall.place - past * wall.next_row, second = first + wall.next_row;
    first.z = min(first.z, wall.foot);
    second.z = min(second.z, wall.foot);
    return mix(tap(first), tap(second), past) * wall.facing;
}

// Where a point on the card of a figure that stands at `root` should ask for the sun. The figure's
// own caster is turned and crosses the card, so the point moves to just in front of that.
vec3 clear_of_own_caster(vec3 point, vec3 root) {
    float behind = max(-dot(point.xy - root.xy, u_sun.xy), 0.0);
    float texel = 1.0 / (u_sun_to_uv.x * u_sun_texels.x);
    return point + vec3(u_sun.xy * (behind + 2.5 * texel), 0.0);
}
