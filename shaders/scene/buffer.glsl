// Shows one pass's map by itself (`render::Buffer`). Reads that map, in plan or slot by slot.

#include "shadow/patch.glsl"

uniform vec4 u_to_clip;

varying vec2 v_at;
flat varying vec2 v_which;

#ifdef VERTEX
in vec2 a_pixel;
in vec2 a_at;     // a place in plan, or 0 to 1 across a fire's slot
in vec2 a_which;  // the buffer, and the fire

void main() {
    v_at = a_at;
    v_which = a_which;
    gl_Position = vec4(mapped(a_pixel, u_to_clip), 0.0, 1.0);
}
#else
#include "ramp.glsl"
#include "shadow/receive.glsl"

uniform sampler2D u_cones;
uniform vec4 u_cones_to_uv;
uniform vec2 u_shown_heights;  // the lowest and highest that the ramp spans

const int SUN = 1, SILHOUETTES = 2, REACHES = 3, LAMPS = 4, GROUND = 5;

// A map in compare mode answers only "nearer or further?", so the depth is found by bisection.
float depth_in(sampler2DShadow map, vec2 uv) {
    vec2 size = vec2(textureSize(map, 0));
    uv = (floor(uv * size) + 0.5) / size;
    float depth = 0.5;
    for (float stride = 0.25; stride > 1e-4; stride /= 2.0) {
        depth += textureLod(map, vec3(uv, depth), 0.0) > 0.5 ? stride : -stride;
    }
    return depth;
}

vec3 sun() {
    float depth = depth_in(u_sun_map, mapped(v_at, u_sun_to_uv));
    float height = (depth - u_heights.y) / u_heights.x;
    return depth > 0.999 ? EMPTY : ramp((height - u_shown_heights.x) / (u_shown_heights.y - u_shown_heights.x));
}

vec3 silhouettes(int n) {
    float depth = depth_in(u_silhouettes, (vec2(n % 4, n / 4) + v_at) / vec2(4.0, 2.0));
    vec2 out_from_centre = abs(2.0 * v_at - 1.0);
    bool under_horizon = out_from_centre.x + out_from_centre.y < 1.0;
    return depth > 0.999 ? EMPTY * (under_horizon ? 1.7 : 1.0) : ramp(1.0 - NEAR / (1.0 - depth) / 14.0);
}

vec3 reach(int n) {
    vec4 bounds = u_fire_bounds[n];
    vec2 size = vec2(textureSize(u_reaches, 0)), texels = (bounds.zw - bounds.xy) * size;
    vec2 uv = (bounds.xy + bounds.zw) / 2.0 + (v_at - 0.5) * max(texels.x, texels.y) / size;
    return uv == clamp(uv, bounds.xy, bounds.zw) ? sqrt(textureLod(u_reaches, uv, 0.0).rrr) : EMPTY;
}

// The light maps are dim by day and never full, so a square root lifts them.
vec3 lifted(sampler2D map) {
    return sqrt(textureLod(map, mapped(v_at, u_lamps_to_uv), 0.0).rgb);
}

void main() {
    int which = int(v_which.x), fire = int(v_which.y);
    colour.a = 1.0;
    if (which == SUN) colour.rgb = sun();
    else if (which == SILHOUETTES) colour.rgb = silhouettes(fire);
    else if (which == REACHES) colour.rgb = reach(fire);
    else if (which == LAMPS) colour.rgb = lifted(u_lamp_map);
    else if (which == GROUND) colour.rgb = lifted(u_ground_map);
    else colour.rgb = textureLod(u_cones, mapped(v_at, u_cones_to_uv), 0.0).rgb;
}
#endif
