// Four independent noises, 0 to 1, with features one unit across. Reads a random texture.

uniform sampler2D u_noise;

// Straight from one value to the next, like the cut of scissors.
vec4 cut_noise(vec2 at) {
    return texture(u_noise, at / 128.0);
}

// Smooth.
vec4 noise(vec2 at) {
    vec2 within = fract(at);
    return cut_noise(floor(at) + within * within * (3.0 - 2.0 * within) + 0.5);
}

// How far `value` has come from `from` to `to`, 0 to 1. Either may be the greater.
float between(float from, float to, float value) {
    return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
}
