// Stretches a smaller picture over the whole target.

uniform sampler2D u_picture;

varying vec2 v_uv;

#ifdef VERTEX
in vec2 a_clip;

void main() {
    v_uv = 0.5 + 0.5 * a_clip;
    gl_Position = vec4(a_clip, 0.0, 1.0);
}
#else
void main() {
    colour = vec4(texture(u_picture, v_uv).rgb, 1.0);
}
#endif
