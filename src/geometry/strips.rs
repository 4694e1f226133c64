//! The index that lets the sweep meet edges front to back.
//!
//! The sweep looks along each of the four axes in turn, through a quadrant of 90°. A quadrant has
//! its own frame, in which x is *depth* along the axis and y runs *across* it. Turning by right
//! angles only swaps and negates coordinates, so it is exact, and one piece of code serves all four.

use std::ops::Range;

use glam::{DVec2, Vec2};

use super::grid::{layout, sort_into_cells};
use super::{Occluder, Rect};

/// How many bins lie side by side in a square of strip. Narrow bins spare a thin beam most faces.
const BINS_PER_SQUARE: f64 = 8.0;
/// A face is listed again after this many bins, so that a long one slows no search beside it.
const LONGEST_LISTING: usize = 32;
/// The share of a bin by which a face is widened, so that rounding cannot lose it.
const MARGIN: f64 = 1.0e-6;
/// A depth past every `f32`. Finite, since infinity times zero is NaN.
const BEYOND: f64 = 1.0e40;

/// One side of an edge, in a quadrant's frame. An eye that it faces sees `a` before `b`, by angle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    pub a: Vec2,
    pub b: Vec2,
    pub top: f32,
    /// Its edge's place in [`Occluders::edges`](super::Occluders::edges).
    pub edge: u32,
}

/// The faces that one quadrant can see, cut into strips by depth and sorted across each strip.
#[derive(Clone, Debug)]
pub(super) struct Strips {
    axis: Vec2,
    origin: DVec2,
    thickness: f64,
    /// The depth at which each strip starts, and then where the last one ends. The first and the
    /// last strip reach past every finite point.
    borders: Vec<f64>,
    bins_per_unit: f64,
    bins_per_strip: usize,
    /// For each bin of each strip, a run of `faces` that holds all that touch the bin.
    bins: Vec<Range<u32>>,
    faces: Vec<Face>,
}

impl Strips {
    /// Indexes `edges` for each quadrant, in order of angle. An edge whose back shows has two faces.
    pub fn quadrants(edges: &[Occluder], back_shows: fn(&Occluder) -> bool) -> [Self; 4] {
        let (bounds, cell) = layout(&edges.iter().map(Occluder::bounds).collect::<Vec<_>>());
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|axis| {
            let mut strips = Self::empty(axis, bounds, cell.into());
            let mut listed = Vec::new();
            for (number, edge) in (0..).zip(edges) {
                let sides = [Some(*edge), back_shows(edge).then(|| edge.reversed())];
                let faces = sides.into_iter().flatten().map(|side| Face {
                    a: strips.to_frame(side.a),
                    b: strips.to_frame(side.b),
                    top: side.top,
                    edge: number,
                });
                for face in faces.filter(can_face_the_eye) {
                    strips.list(face, &mut listed);
                }
            }
            strips.fill(&listed);
            strips
        })
    }

    /// `point`, turned into this quadrant's frame.
    pub fn to_frame(&self, point: Vec2) -> Vec2 {
        Vec2::new(self.axis.dot(point), self.axis.perp_dot(point))
    }

    /// `point` of this quadrant's frame, turned back into plan.
    pub fn to_plan(&self, point: Vec2) -> Vec2 {
        self.axis.rotate(point)
    }

    /// The number of strips.
    pub fn count(&self) -> usize {
        self.borders.len() - 1
    }

    /// The strip that holds `depth`.
    pub fn strip_at(&self, depth: f64) -> usize {
        (((depth - self.origin.x) / self.thickness + 1.0) as usize).min(self.count() - 1)
    }

    /// The depths at which `strip` starts and ends.
    pub fn depths(&self, strip: usize) -> (f64, f64) {
        (self.borders[strip], self.borders[strip + 1])
    }

    /// A run of faces that holds all in `strip` from `low` to `high` across it.
    /// A later strip has later faces.
    pub fn faces_between(&self, strip: usize, low: f64, high: f64) -> Range<usize> {
        let bin = |across| &self.bins[strip * self.bins_per_strip + self.bin_at(across)];
        bin(low).start as usize..bin(high).end as usize
    }

    /// The face at a place that [`faces_between`](Self::faces_between) gave.
    pub fn face(&self, place: usize) -> &Face {
        &self.faces[place]
    }

    fn bin_at(&self, across: f64) -> usize {
        let bin = ((across - self.origin.y) * self.bins_per_unit) as u32;
        (bin as usize).min(self.bins_per_strip - 1)
    }

    fn empty(axis: Vec2, bounds: Rect, thickness: f64) -> Self {
        let turned = Rect::holding(bounds.corners().map(|p| axis.with_y(-axis.y).rotate(p)));
        let origin = turned.min.as_dvec2();
        let squares = (turned.max.as_dvec2() - origin) / thickness;
        let inner = (0..=squares.x as u32 + 1).map(|n| origin.x + f64::from(n) * thickness);
        Self {
            axis,
            origin,
            thickness,
            borders: [-BEYOND].into_iter().chain(inner).chain([BEYOND]).collect(),
            bins_per_unit: BINS_PER_SQUARE / thickness,
            bins_per_strip: (squares.y * BINS_PER_SQUARE) as usize + 1,
            bins: Vec::new(),
            faces: Vec::new(),
        }
    }

    /// Lists `face` in each strip that it passes, under its first bin there, with its last bin.
    fn list(&self, face: Face, listed: &mut Vec<(usize, (u32, Face))>) {
        let (a, b) = (face.a.as_dvec2(), face.b.as_dvec2());
        let margin = MARGIN / self.bins_per_unit;
        for strip in self.strip_at(a.x.min(b.x))..=self.strip_at(a.x.max(b.x)) {
            let (near, far) = self.depths(strip);
            let cut = |end: DVec2| match end.x.clamp(near - margin, far + margin) - end.x {
                outside if outside != 0.0 && a.x != b.x => {
                    end.y + outside * (b.y - a.y) / (b.x - a.x)
                }
                _ => end.y,
            };
            let bin = |across| strip * self.bins_per_strip + self.bin_at(across);
            let (a, b) = (cut(a), cut(b));
            let (first, last) = (bin(a.min(b) - margin), bin(a.max(b) + margin));
            for start in (first..=last).step_by(LONGEST_LISTING) {
                let end = last.min(start + LONGEST_LISTING - 1);
                listed.push((start, (end as u32, face)));
            }
        }
    }

    /// Sorts the faces by their first bins. A bin's run then goes from the first face that reaches
    /// it to the last that starts in or before it.
    fn fill(&mut self, listed: &[(usize, (u32, Face))]) {
        let (starts, sorted) = sort_into_cells(listed, self.count() * self.bins_per_strip);
        let mut first = 0;
        for (bin, &end) in (0..).zip(&starts[1..]) {
            while first < end && sorted[first as usize].0 < bin {
                first += 1;
            }
            self.bins.push(first..end);
        }
        self.faces = sorted.iter().map(|&(_, face)| face).collect();
    }
}

/// Whether any ray within 45° of the axis can strike the front of `face`.
fn can_face_the_eye(face: &Face) -> bool {
    let along = face.b.as_dvec2() - face.a.as_dvec2();
    along.y + along.x.abs() > 0.0
}
