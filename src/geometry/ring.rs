//! The polygons of a flat scene, and the fewest edges that outline them.

use std::collections::HashMap;

use glam::{DVec2, Vec2};

use super::grid::Grid;
use super::{Occluder, Rect};

/// A closed polygon of either winding. Two corners make a bare edge.
#[derive(Clone, Debug)]
pub(super) struct Ring {
    corners: Vec<Vec2>,
}

impl Ring {
    /// The ring through `corners`, of which any may be repeated.
    pub fn new(corners: &[Vec2]) -> Self {
        let mut corners = corners.to_vec();
        corners.dedup();
        if corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        Self { corners }
    }

    /// Whether it has enough corners to have an inside.
    pub fn is_closed(&self) -> bool {
        self.corners.len() > 2
    }

    /// The rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        Rect::holding(self.corners.iter().copied())
    }

    /// Its sides, facing outward. A ring that meets itself has no one outward, so its sides are bare.
    pub fn edges(&self) -> impl Iterator<Item = Occluder> {
        let turns = self.sides().map(|side| turn(side, self.corners[0]));
        let faces_inward = turns.sum::<f64>() > 0.0;
        let bare = !self.is_closed() || self.meets_itself();
        let count = if self.is_closed() { usize::MAX } else { 1 };
        self.sides().take(count).map(move |side| Occluder {
            bare,
            ..if faces_inward { side.reversed() } else { side }
        })
    }

    /// Whether `point` is on the ring or is wound round by it.
    pub fn encloses(&self, point: Vec2) -> bool {
        let mut winding = 0;
        for side in self.sides() {
            let left = turn(side, point);
            if left == 0.0 && side.bounds().contains(point) {
                return true;
            }
            match (side.a.y <= point.y, side.b.y <= point.y) {
                (true, false) if left > 0.0 => winding += 1,
                (false, true) if left < 0.0 => winding -= 1,
                _ => {}
            }
        }
        winding != 0
    }

    /// Whether two sides that are not neighbours share a point.
    fn meets_itself(&self) -> bool {
        let sides: Vec<_> = self.sides().collect();
        let bounds: Vec<_> = sides.iter().map(Occluder::bounds).collect();
        let grid = Grid::new(&bounds);
        let straddles = |one, other: Occluder| turn(one, other.a) * turn(one, other.b) <= 0.0;
        (0..sides.len()).any(|i| {
            grid.touching(bounds[i])
                .filter(|&j| j > i + 1 && j - i < sides.len() - 1)
                .any(|j| straddles(sides[i], sides[j]) && straddles(sides[j], sides[i]))
        })
    }

    fn sides(&self) -> impl Iterator<Item = Occluder> {
        let next = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(next).map(|(&a, &b)| Occluder {
            a,
            b,
            top: Occluder::ENDLESS,
            bare: false,
        })
    }
}

/// Edges that block just what the rings' `edges` block for an eye outside every ring.
pub(super) fn outline(edges: &[Occluder]) -> Vec<Occluder> {
    let (bare, faces) = edges.iter().partition(|edge| edge.bare);
    [merge_runs(drop_shared(faces)), bare].concat()
}

/// Two faces that lie back to back are buried between their solids, so they cancel.
fn drop_shared(mut faces: Vec<Occluder>) -> Vec<Occluder> {
    let ends = |face: Occluder| [face.a, face.b].map(|end| key(end.as_dvec2()));
    let mut surplus = HashMap::new();
    for &face in &faces {
        *surplus.entry(ends(face)).or_insert(0) += 1;
        *surplus.entry(ends(face.reversed())).or_insert(0) -= 1;
    }
    faces.retain(|&face| surplus.remove(&ends(face)).is_some_and(|count| count > 0));
    faces
}

/// Joins each face to one that ends where it starts and runs the same way.
fn merge_runs(mut faces: Vec<Occluder>) -> Vec<Occluder> {
    // Division rounds correctly, so parallel faces get the very same heading.
    let heading = |face: &Occluder| {
        let along = face.b.as_dvec2() - face.a.as_dvec2();
        along / along.abs().max_element()
    };
    let progress = |face: &Occluder| face.a.as_dvec2().dot(heading(face));
    faces.sort_by(|one, other| progress(one).total_cmp(&progress(other)));

    let mut runs = Vec::new();
    let mut loose_ends = HashMap::new();
    for face in faces {
        let joint = |end: Vec2| (key(end.as_dvec2()), key(heading(&face)));
        let run = loose_ends.remove(&joint(face.a)).unwrap_or_else(|| {
            runs.push(face);
            runs.len() - 1
        });
        runs[run].b = face.b;
        loose_ends.insert(joint(face.b), run);
    }
    runs
}

/// A hashable form of `vector`. Adding zero makes -0 and 0 alike.
fn key(vector: DVec2) -> [u64; 2] {
    (vector + 0.0).to_array().map(f64::to_bits)
}

/// [`Occluder::side`] in double precision, whose sign holds for a point a hair from the line.
fn turn(side: Occluder, point: Vec2) -> f64 {
    let [a, b, point] = [side.a, side.b, point].map(|point| point.as_dvec2());
    (b - a).perp_dot(point - a)
}
