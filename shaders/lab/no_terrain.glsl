// Naive: in place of `shadow/sun_terrain.glsl`. Where nothing has a height, terrain casts nothing.

#ifdef VERTEX
in vec3 a_point;

void main() {
    gl_Position = vec4(a_point * 0.0, 1.0);
}
#else
void main() {}
#endif
