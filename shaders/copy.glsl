// Stretches part of a texture over the viewport.

uniform sampler2D u_source;

varying vec2 v_uv;

#ifdef VERTEX
in vec2 a_clip;
in vec2 a_uv;

void main() {
    v_uv = a_uv;
    gl_Position = vec4(a_clip, 0.0, 1.0);
}
#else
void main() {
    colour = texture(u_source, v_uv);
}
#endif
