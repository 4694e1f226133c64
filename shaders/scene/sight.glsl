// What the player cannot see, with a soft border so that it is never taken for a shadow. Reads the
// depth map that the eye's shadows were drawn into; works in plan; writes alpha alone.

#include "plan.glsl"

#ifdef FRAGMENT
uniform sampler2DShadow u_hidden;
uniform vec4 u_hidden_to_uv;

const float BLUR = 0.24;  // in tiles

void main() {
    float seen = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 place = mapped(v_plan + vec2(i % 3 - 1, i / 3 - 1) * BLUR, u_hidden_to_uv);
        seen += texture(u_hidden, vec3(place, 1.0)) / 9.0;
    }
    // The border lies mostly on the hidden side, so a wall in plain sight stays clear.
    colour = vec4(0.0, 0.0, 0.0, clamp(1.0 - 1.4 * seen, 0.0, 1.0));
}
#endif
