//! How a body slips round what it meets head on, where sliding alone would leave it standing.

use glam::Vec2;

/// A body meets something head on within this cosine of square.
const HEAD_ON: f32 = 0.85;
/// It looks to each side in so many strides of this length: enough to clear a block of one tile.
const STRIDES: (u32, f32) = (5, 0.15);
/// How far onward it looks: first for a way past, and then for any gain, as a broad curve gives.
const DEPTHS: [f32; 2] = [0.4, 0.07];
/// It looks from this far back, so that what it leans on does not block its view.
const STAND_OFF: f32 = 0.05;

/// The direction in which a body at `from` should slip, if its `way` was answered with `push` and
/// there is `open` ground just to one side.
pub fn way_round(from: Vec2, way: Vec2, push: Vec2, open: impl Fn(Vec2) -> bool) -> Option<Vec2> {
    let (ahead, normal) = (way.try_normalize()?, push.try_normalize()?);
    if ahead.dot(normal) > -HEAD_ON {
        return None;
    }
    // On a curve the normal turns as the body slips, and a choice made by it would waver. On a
    // flat face it is what tells a gap from the face's own slant.
    let flat = normal.abs().min_element() < 1.0e-3;
    let onward = if flat { -normal } else { ahead };
    let along = normal.perp() * normal.perp().dot(ahead).signum();
    let strides_to_go = |slip: Vec2, depth: f32| {
        let side = onward.perp() * onward.perp().dot(slip).signum();
        let places = (1..=STRIDES.0).map(|count| from + side * STRIDES.1 * count as f32);
        let mut reached = places.take_while(|&at| open(at - onward * STAND_OFF));
        Some((reached.position(|at| open(at + onward * depth))?, slip))
    };
    DEPTHS.into_iter().find_map(|depth| {
        let slips = [along, -along].map(|slip| strides_to_go(slip, depth));
        let shortest = slips.into_iter().flatten().min_by_key(|it| it.0);
        shortest.map(|(_, slip)| slip)
    })
}
