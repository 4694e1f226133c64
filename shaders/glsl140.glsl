// The two functions of GLSL 330 that these shaders use and 140 lacks. `gpu::Source` puts this first.

// Denormals come out as nothing, or next to it.
float uintBitsToFloat(uint bits) {
    float size = (1.0 + float(bits & 0x7fffffu) / 8388608.0) * exp2(float(bits >> 23 & 255u) - 127.0);
    return (bits << 1) == 0u ? 0.0 : (bits >> 31) == 0u ? size : -size;
}

// For a positive power of two, which is all that it is asked of.
int floatBitsToInt(float power) {
    return int(log2(power) + 127.5) << 23;
}
