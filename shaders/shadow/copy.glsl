// Copies a texture into the target, texel for texel.

uniform sampler2D u_source;

#ifdef VERTEX
in vec2 a_clip;

void main() {
    gl_Position = vec4(a_clip, 0.0, 1.0);
}
#else
void main() {
    colour = texelFetch(u_source, ivec2(gl_FragCoord.xy), 0);
}
#endif
