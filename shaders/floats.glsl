// Reads a table of floats that are stored as the four bytes of RGBA texels (`gpu::Floats`).

float float_at(sampler2D table, ivec2 texel) {
    uvec4 bytes = uvec4(texelFetch(table, texel, 0) * 255.0 + 0.5);
    return uintBitsToFloat(bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24);
}
