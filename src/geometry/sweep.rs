//! The angular sweep: the exact region that a point can see.
//!
//! The textbook sweep sorts every corner in the scene by angle, hidden or not. This one turns
//! through the same angles in the same order, but finds its events by working outward:
//!
//! 1. Each quadrant starts as a [`Beam`] of rays that reaches the border.
//! 2. A beam moves out through the [`Strips`] of the index, and meets only the faces in its way.
//! 3. A face that is nearer than the beam's wall splits it: the rays before the face, the rays on
//!    it, and the rays after it. The sweep goes on with the first part, and the others wait.
//! 4. A beam that has reached its wall is closed. Whatever lies behind it is never looked at.
//!
//! Since the first part always goes first, beams close in order of angle and nothing is sorted.

use std::ops::Range;

use glam::{DVec2, Vec2, Vec3, Vec3Swizzles};

use super::beam::Beam;
use super::strips::Strips;
use super::{Occluder, Occluders, Rect};

/// The least and greatest distance from the eye to the border, so that nearness stays finite.
const BORDER_DISTANCE: (f64, f64) = (1.0e-30, 1.0e30);

/// Finds what a point can see. It holds only scratch space: keep one, and queries do not allocate.
///
/// Only edges whose `top` is above the eye block, and they block from both sides. An edge that the
/// eye stands exactly on is seen end-on, and hides nothing.
///
/// ```
/// use emberwatch::geometry::{Occluders, Rect, Sweep};
/// use glam::{Vec2, Vec3, vec2};
///
/// let wall = Occluders::from_rings(&[vec![vec2(2.0, -9.0), vec2(2.0, 9.0)]]);
/// let mut sweep = Sweep::default();
/// let seen = sweep.visible(&wall, Vec3::ZERO, Rect::around(Vec2::ZERO, 5.0));
/// let bounds = Rect::holding(seen.iter().copied());
/// assert_eq!(bounds, Rect::new(vec2(-5.0, -5.0), vec2(2.0, 5.0)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sweep {
    /// The beams still to follow, the next by angle on top.
    waiting: Vec<OpenBeam>,
    /// The current quadrant's finished beams, in order of angle.
    closed: Vec<Beam>,
    polygon: Vec<Vec2>,
    edges: Vec<Occluder>,
    /// The numbers of `edges`, and for every edge whether it is among them. Clear between queries.
    numbers: Vec<usize>,
    listed: Vec<bool>,
}

/// A beam on its way out, and how far it has come.
#[derive(Clone, Debug)]
struct OpenBeam {
    beam: Beam,
    strip: usize,
    /// The faces of that strip that may yet be in its way.
    untried: Range<usize>,
}

/// One quadrant of one query.
struct View<'a> {
    occluders: &'a Occluders,
    strips: &'a Strips,
    /// The eye, in the quadrant's frame. Double precision holds its offset to any corner exactly.
    eye: DVec2,
    height: f32,
}

impl Sweep {
    /// The region of `within` that `eye` sees, as a polygon that a fan from the eye fills. Its
    /// corners run by angle, clockwise on screen.
    ///
    /// For an eye outside `within`, the rectangle first grows to hold it, since a fan must reach
    /// the eye. An eye that is not finite sees nothing.
    pub fn visible(&mut self, occluders: &Occluders, eye: Vec3, within: Rect) -> &[Vec2] {
        self.polygon.clear();
        let within = within.union(Rect::new(eye.xy(), eye.xy()));
        for view in View::all_round(occluders.seen_from(eye.xy()), eye) {
            self.sweep_quadrant(&view, within);
            let corners = self.closed.iter().flat_map(Beam::corners);
            let in_plan = corners.map(|corner| view.to_plan(corner, within));
            self.polygon.extend(in_plan);
        }
        self.polygon.dedup();
        if self.polygon.len() > 1 && self.polygon.first() == self.polygon.last() {
            self.polygon.pop();
        }
        &self.polygon
    }

    /// Each edge that bounds the [`visible`](Self::visible) region, once and whole, facing as it
    /// does in `occluders`, in order of angle; and the bounds of that region. In plan, the shadows of
    /// these hold the shadows of all edges above the eye.
    pub fn visible_edges(
        &mut self,
        occluders: &Occluders,
        eye: Vec3,
        within: Rect,
    ) -> (&[Occluder], Rect) {
        let mut seen = Rect::around(eye.xy(), 0.0);
        let occluders = occluders.seen_from(eye.xy());
        let all = occluders.edges();
        self.listed.resize(all.len().max(self.listed.len()), false);
        for view in View::all_round(occluders, eye) {
            self.sweep_quadrant(&view, within);
            let corners = self.closed.iter().flat_map(Beam::corners);
            seen = seen.union(Rect::holding(
                corners.map(|corner| view.to_plan(corner, within)),
            ));
            for edge in self.closed.iter().filter_map(|beam| beam.wall.edge) {
                if !std::mem::replace(&mut self.listed[edge as usize], true) {
                    self.numbers.push(edge as usize);
                }
            }
        }
        self.edges.clear();
        for number in self.numbers.drain(..) {
            self.listed[number] = false;
            self.edges.push(all[number]);
        }
        (&self.edges, seen)
    }

    /// Fills `closed` with the beams that make up one quadrant.
    fn sweep_quadrant(&mut self, view: &View, within: Rect) {
        self.closed.clear();
        let strip = view.strips.strip_at(view.eye.x);
        let beams = view.beams_to_border(within).into_iter().rev();
        let beams = beams.filter(|beam| !beam.is_empty());
        self.waiting
            .extend(beams.map(|beam| view.enter(beam, strip)));
        while let Some(open) = self.waiting.pop() {
            let beam = self.follow(view, open);
            self.close(beam);
        }
    }

    /// Moves a beam outward until it reaches its wall, narrowing to its first part at each split.
    fn follow(&mut self, view: &View, mut open: OpenBeam) -> Beam {
        loop {
            while let Some(face) = open.untried.next() {
                if let Some(stopped) = view.stopped_part(&open.beam, face) {
                    open = self.split(view, open, stopped);
                }
            }
            let (_, far) = view.depths(open.strip);
            if open.beam.ends_by(far) || open.strip + 1 == view.strips.count() {
                return open.beam;
            }
            open = view.enter(open.beam, open.strip + 1);
        }
    }

    /// Divides a beam round its `stopped` part. Returns the first part; the others wait their turn.
    fn split(&mut self, view: &View, open: OpenBeam, stopped: Beam) -> OpenBeam {
        let (mut before, mut after) = (open.beam, open.beam);
        (before.to, after.from) = (stopped.from, stopped.to);
        if !after.is_empty() {
            self.waiting.push(view.narrow(&open, after));
        }
        if before.is_empty() {
            return view.narrow(&open, stopped);
        }
        self.waiting.push(view.narrow(&open, stopped));
        view.narrow(&open, before)
    }

    /// Adds a finished beam, as part of the one before it if both end on the same wall.
    fn close(&mut self, beam: Beam) {
        match self.closed.last_mut() {
            Some(last) if last.wall == beam.wall => last.to = beam.to,
            _ => self.closed.push(beam),
        }
    }
}

impl<'a> View<'a> {
    /// The four quadrants round `eye`, in order of angle.
    fn all_round(occluders: &'a Occluders, eye: Vec3) -> impl Iterator<Item = Self> {
        let quadrants = occluders.quadrants().iter();
        let views = quadrants.map(move |strips| Self {
            occluders,
            strips,
            eye: strips.to_frame(eye.xy()).as_dvec2(),
            height: eye.z,
        });
        views.filter(|view| view.eye.is_finite())
    }

    /// What the quadrant would see of `within` if nothing stood in it.
    fn beams_to_border(&self, within: Rect) -> [Beam; 3] {
        let (least, most) = BORDER_DISTANCE;
        let distance = |offset: f64| offset.max(least).min(most);
        let [a, b] = [within.min, within.max]
            .map(|corner| corner.max(Vec2::MIN).min(Vec2::MAX))
            .map(|corner| self.strips.to_frame(corner).as_dvec2() - self.eye);
        let (min, max) = (a.min(b), a.max(b));
        Beam::to_border(distance(-min.y), distance(max.x), distance(max.y))
    }

    /// `beam` as it enters `strip`, with the faces there that lie in its way.
    #[inline(always)]
    fn enter(&self, beam: Beam, strip: usize) -> OpenBeam {
        let (near, far) = self.depths(strip);
        let (low, high) = beam.spread(near, far);
        let (low, high) = (self.eye.y + low, self.eye.y + high);
        OpenBeam {
            beam,
            strip,
            untried: self.strips.faces_between(strip, low, high),
        }
    }

    /// A `part` of an open beam. It skips the faces that the whole has tried, so splitting ends.
    #[inline(always)]
    fn narrow(&self, whole: &OpenBeam, part: Beam) -> OpenBeam {
        let mut open = self.enter(part, whole.strip);
        open.untried.start = open.untried.start.max(whole.untried.start);
        open
    }

    /// The depths from the eye at which the part of `strip` in front of it starts and ends.
    fn depths(&self, strip: usize) -> (f64, f64) {
        let (near, far) = self.strips.depths(strip);
        ((near - self.eye.x).max(0.0), far - self.eye.x)
    }

    /// The part of `beam` that the face at `place` stops sooner than its wall does, if any.
    fn stopped_part(&self, beam: &Beam, place: usize) -> Option<Beam> {
        let face = self.strips.face(place);
        if face.top <= self.height || !self.occluders.stands(face.edge as usize) {
            return None;
        }
        let [a, b] = [face.a, face.b].map(|end| end.as_dvec2() - self.eye);
        beam.stopped_by(a, b, face.edge)
    }

    /// The point at `offset` from the eye, in plan, and kept `within` whatever the rounding.
    fn to_plan(&self, offset: DVec2, within: Rect) -> Vec2 {
        let point = self.strips.to_plan((self.eye + offset).as_vec2());
        point.max(within.min).min(within.max)
    }
}
