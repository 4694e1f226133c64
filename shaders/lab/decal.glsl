// Naive: in place of `shadow/sun_figures.glsl`, lays decals just above the ground and lets nothing
// else cast. A decal is marked as sided, and its bones lead to the plan (`lab::naive`).

#include "shadow/skin.glsl"
#include "shadow/sun.glsl"

uniform vec4 u_to_clip;

#ifdef VERTEX
void main() {
    vec3 ground = a_root + vec3(skinned() * a_figure.y * (1.0 - a_figure.z), 0.0);
    gl_Position = vec4(mapped(projected(ground), u_to_clip), 2.0 * depth_of(ground.z + 0.05) - 1.0, 1.0);
}
#else
void main() {
    if (v_uv.x >= 0.0) cut_out();  // an ellipse has no picture
}
#endif
