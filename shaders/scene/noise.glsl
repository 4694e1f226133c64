// Four independent smooth noises, 0 to 1, with features one unit across. Reads a random texture.

uniform sampler2D u_noise;

vec4 noise(vec2 at) {
    vec2 within = fract(at);
    return texture(u_noise, (floor(at) + within * within * (3.0 - 2.0 * within) + 0.5) / 128.0);
}
