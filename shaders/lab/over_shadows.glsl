// Naive: bodies are drawn over the flat shadows of `lab/flat.glsl`, and take none of them.

#define OVER_SHADOWS
#include "scene/figure.glsl"
