// Takes the place of any program's fragment stage, to count its fragments in red
// (`Shaders::counting_fragments`).

#ifdef FRAGMENT
#undef main
void main() {
    colour = vec4(1.0 / 255.0, 0.0, 0.0, 0.0);
}
#endif
