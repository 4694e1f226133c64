// A fire's silhouette map, for the pass that writes it and the surfaces that read it.
//
// It is four 90° perspective views from above the flame, one for each quadrant of the plan, tilted
// so that they meet like the faces of a pyramid. A point lands at xy / w, where
//     w = |x| + |y| + tilt * drop,
// so straight down is the centre, the horizon is the diamond |x| + |y| = 1, and the four views join
// with no seam for the filter to trip on. Along a ray w only grows, so it serves as the depth.

const float NEAR = 0.2;

// `eye` is the point that silhouettes are cast from, then the tilt. `quadrant` is the signs of x and y.
vec3 fire_xyw(vec3 point, vec4 eye, vec2 quadrant) {
    vec3 offset = point - eye.xyz;
    return vec3(offset.xy, dot(offset.xy, quadrant) - eye.w * offset.z);
}
