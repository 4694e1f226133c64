//! Triangles for a polygon that is all in sight of one point.

use glam::Vec2;

/// Fills `outline`, whose corners run by angle round `eye` as [`Sweep`](super::Sweep)'s do, with
/// triangles of its corners' numbers. The eye's own number is `outline.len()`.
///
/// A plain fan would do, but every one of its triangles is a sliver that runs all the way in to the
/// eye, and a rasteriser pays for each pixel of each side. So spikes are cut off first, and only
/// what is left is fanned.
pub fn triangulate(eye: Vec2, outline: &[Vec2], mut triangle: impl FnMut([usize; 3])) {
    let mut left: Vec<usize> = Vec::with_capacity(outline.len() + 1);
    for next in (0..outline.len()).chain(outline.first().map(|_| 0)) {
        while let [.., before, corner] = left[..] {
            if !is_spike([before, corner, next].map(|n| outline[n] - eye)) {
                break;
            }
            triangle([before, corner, next]);
            left.pop();
        }
        left.push(next);
    }
    for side in left.windows(2) {
        triangle([outline.len(), side[0], side[1]]);
    }
}

/// Whether the corner `b` stands out beyond the line between its neighbours, all seen from the eye.
fn is_spike([a, b, c]: [Vec2; 3]) -> bool {
    let convex = (b - a).perp_dot(c - b) >= 0.0;
    let narrow = a.dot(b) > 0.0 && b.dot(c) > 0.0 && a.dot(c) > 0.0;
    // Where the outline only runs on outward, cutting would make another sliver.
    convex && narrow && b.length_squared() >= a.length_squared().min(c.length_squared())
}
