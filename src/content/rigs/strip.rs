//! Meshes a part as a strip: a ladder whose rungs cross an axis and are cut to the part's outline.
//!
//! A quad would waste the rasteriser's time on clear pixels, and a traced outline would waste it on
//! triangles. A strip follows a curved bow or a tapering pine with a few, and bends at its rungs.

use std::f32::consts::PI;

use glam::Vec2;

/// Clear pixels kept round the outline, so that filtering is not cut off at the mesh's edge.
const MARGIN: f32 = 2.0;
/// The number of pixels that cost as much to draw as one more triangle.
const TRIANGLE_COST: f32 = 120.0;

/// One rung of a strip.
#[derive(Clone)]
pub struct Rung {
    pub ends: [Vec2; 2],
    /// Its place in the row of bones: 1.25 is a quarter of the way from the second to the third.
    pub link: f32,
}

/// The cheapest strip that covers `outline`, for a part on a single bone.
pub fn rigid(outline: &[Vec2]) -> Vec<Rung> {
    let mut best = (f32::INFINITY, Vec::new());
    for step in 0..8 {
        let profile = Profile::new(outline, Vec2::from_angle(step as f32 * PI / 8.0));
        for bands in 1..=4 {
            let spacing = (profile.end() - profile.start) / bands as f32;
            let stops = (0..=bands).map(|stop| (profile.start + spacing * stop as f32, 0.0));
            let rungs = profile.rungs(&stops.collect::<Vec<_>>());
            let width = |rung: &Rung| rung.ends[0].distance(rung.ends[1]);
            let band = |pair: &[Rung]| {
                spacing * width(&pair[0]).midpoint(width(&pair[1])) + 2.0 * TRIANGLE_COST
            };
            let cost = rungs.windows(2).map(band).sum();
            if cost < best.0 {
                best = (cost, rungs);
            }
        }
    }
    best.1
}

/// A strip that covers `outline` and bends along a row of two or more `pivots`, or `None` if they
/// double back. Each bone has full hold of its own middle, and shares its pivot equally with the
/// bone before.
pub fn bending(outline: &[Vec2], pivots: &[Vec2]) -> Option<Vec<Rung>> {
    let axis = (*pivots.last()? - pivots[0]).try_normalize()?;
    let profile = Profile::new(outline, axis);
    let mut knots = Vec::new();
    for (bone, pair) in pivots.windows(2).enumerate() {
        let [from, to] = [pair[0].dot(axis), pair[1].dot(axis)];
        if to <= from {
            return None;
        }
        knots.extend([(from.midpoint(to), bone as f32), (to, bone as f32 + 0.5)]);
    }
    // The last bone has no end, so it is taken to be as long as the one before.
    let [(middle, _), (pivot, link)] = *knots.last_chunk()?;
    knots.push((2.0 * pivot - middle, link + 0.5));

    let link_at = |along: f32| {
        let next = knots
            .partition_point(|knot| knot.0 < along)
            .clamp(1, knots.len() - 1);
        let (from, to) = (knots[next - 1], knots[next]);
        from.1 + 0.5 * ((along - from.0) / (to.0 - from.0)).clamp(0.0, 1.0)
    };
    let (start, end) = (profile.start, profile.end());
    let mut stops = vec![(start, link_at(start))];
    stops.extend(
        knots
            .iter()
            .filter(|knot| knot.0 > start + 1.0 && knot.0 < end - 1.0),
    );
    stops.push((end, link_at(end)));
    Some(profile.rungs(&stops))
}

/// How far an outline reaches to either side of an axis, at each whole pixel along it.
struct Profile {
    axis: Vec2,
    start: f32,
    /// To the left and to the right, each measured outward.
    reach: [Vec<f32>; 2],
}

impl Profile {
    fn new(outline: &[Vec2], axis: Vec2) -> Self {
        let along = outline.iter().map(|point| point.dot(axis));
        let start = along.clone().fold(f32::MAX, f32::min) - MARGIN;
        let length = (along.fold(f32::MIN, f32::max) + MARGIN - start).ceil() as usize;
        let reach = [-1.0, 1.0].map(|side: f32| {
            let mut reach = vec![f32::MIN; length + 1];
            for point in outline {
                let first = (point.dot(axis) - start - MARGIN).round() as usize;
                let out = side * axis.perp_dot(*point) + MARGIN;
                for slice in reach.iter_mut().skip(first).take(2 * MARGIN as usize + 2) {
                    *slice = slice.max(out);
                }
            }
            // A gap between two pieces of one part is bridged at the width of the piece before.
            for slice in 1..reach.len() {
                if reach[slice] == f32::MIN {
                    reach[slice] = reach[slice - 1];
                }
            }
            reach
        });
        Self { axis, start, reach }
    }

    fn end(&self) -> f32 {
        self.start + (self.reach[0].len() - 1) as f32
    }

    /// A rung for each of `stops`, which are a distance along the axis and a link.
    fn rungs(&self, stops: &[(f32, f32)]) -> Vec<Rung> {
        let slices: Vec<f32> = stops.iter().map(|stop| stop.0 - self.start).collect();
        let [left, right] = self.reach.each_ref().map(|reach| rail(reach, &slices));
        let rung = |(index, &(along, link)): (usize, &(f32, f32))| Rung {
            ends: [-left[index], right[index]].map(|out| self.axis.rotate(Vec2::new(along, out))),
            link,
        };
        stops.iter().enumerate().map(rung).collect()
    }
}

/// The heights at `stops` of a line that is straight between them and stays above all of `reach`.
///
/// It starts level with the highest point. Each stop then sinks toward the lowest that its
/// neighbours allow, by a part of the way at first so that the early ones do not take all the slack.
fn rail(reach: &[f32], stops: &[f32]) -> Vec<f32> {
    let mut rail = vec![reach.iter().copied().fold(f32::MIN, f32::max); stops.len()];
    for share in [0.4, 0.5, 0.6, 1.0] {
        for (stop, &here) in stops.iter().enumerate() {
            let mut lowest = reach[here.round() as usize];
            for other in [stop.wrapping_sub(1), stop + 1] {
                let Some(&there) = stops.get(other) else {
                    continue;
                };
                let between = here.min(there).ceil() as usize..=here.max(there) as usize;
                for slice in between {
                    let hold = (slice as f32 - there) / (here - there);
                    if hold > 1e-3 {
                        lowest = lowest.max(rail[other] + (reach[slice] - rail[other]) / hold);
                    }
                }
            }
            rail[stop] += (lowest - rail[stop]) * share;
        }
    }
    rail
}
