// Noise of just under half an 8-bit step either way, which turns bands into grain and leaves black
// black. `pixel` is gl_FragCoord.xy; the pattern is the R2 low-discrepancy sequence.

float dither(vec2 pixel) {
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) * (0.98 / 255.0);
}
