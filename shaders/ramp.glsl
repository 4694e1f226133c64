// False colour, for showing a buffer that holds no colour of its own.

const vec3 EMPTY = vec3(0.08, 0.08, 0.16);

// Indigo through red and amber to paper.
vec3 ramp(float share) {
    vec3 low = mix(vec3(0.2, 0.22, 0.55), vec3(0.8, 0.28, 0.3), clamp(share * 3.0, 0.0, 1.0));
    vec3 high = mix(vec3(1.0, 0.72, 0.28), vec3(1.0, 0.98, 0.9), clamp(share * 3.0 - 2.0, 0.0, 1.0));
    return mix(low, high, clamp(share * 3.0 - 1.0, 0.0, 1.0));
}
