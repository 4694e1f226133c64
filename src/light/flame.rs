use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::geometry::{Occluder, Occluders, Rect, Terrain};

/// A receiver this close under a shadow's ceiling is lit, so that a surface never shades itself.
const GRAZE: f32 = 1.0e-3;

/// A steady light's flame among terrain: which edges can shade it, and by how much.
#[derive(Clone, Copy, Debug)]
pub struct Flame<'a> {
    /// Its centre.
    pub at: Vec3,
    /// Its radius, shrunk until it pokes through no wall. 0 is a point.
    pub size: f32,
    /// Whether it sits within a solid, from where the backs of edges show.
    enclosed: bool,
    occluders: &'a Occluders,
}

impl<'a> Flame<'a> {
    /// Fits a flame of radius `size` at `at`. One that is buried in the ground gives no light.
    pub fn fit(at: Vec3, size: f32, terrain: &'a Terrain) -> Option<Self> {
        // Exactly on a cliff's line it would be on neither side, so it steps into its own tile.
        let tile = at.xy().floor();
        let at = at.xy().clamp(tile + 0.002, tile + 0.998).extend(at.z);
        if at.z < terrain.heights().under(at.xy()) {
            return None;
        }
        let occluders = terrain.occluders().seen_from(at.xy());
        let near = occluders.touching(Rect::around(at.xy(), size));
        let walls = near.filter(|edge| edge.top > at.z - size);
        let room = walls.fold(size, |room, edge| room.min(edge.distance(at.xy())));
        Some(Self {
            at,
            size: if room < 0.01 { 0.0 } else { room },
            enclosed: terrain.occluders().encloses(at.xy()),
            occluders,
        })
    }

    /// The edges in `area` that cast its shadows, each turned so that its open side is the lit one.
    ///
    /// A solid needs only half of its edges. Above the flame they are the ones in front, which
    /// also keep the light off the solid's own top. Below it they are the ones behind, where the
    /// ground drops away.
    pub fn casters(self, area: Rect) -> impl Iterator<Item = Occluder> {
        self.occluders.touching(area).flat_map(move |&edge| {
            let both = edge.bare || self.enclosed;
            let tall = edge.top > self.at.z;
            let side = edge.side(self.at.xy());
            let slack = match self.size > 0.0 {
                true => self.size * edge.a.distance(edge.b),
                false => 0.0,
            };
            let front = ((both || tall) && side > -slack).then_some(edge);
            let back = ((both || !tall) && side < slack).then(|| edge.reversed());
            front.into_iter().chain(back)
        })
    }

    /// Those of its [`casters`](Self::casters) whose top is no higher than `top`.
    pub fn low_casters(self, area: Rect, top: f32) -> impl Iterator<Item = Occluder> {
        let any = (self.occluders.lowest_top() <= top).then(|| self.casters(area));
        any.into_iter()
            .flatten()
            .filter(move |edge| edge.top <= top)
    }

    /// The share of the flame, 0 to 1, that `receiver` sees past the terrain.
    pub fn seen_from(self, receiver: Vec3) -> f32 {
        let area = Rect::new(self.at.xy(), receiver.xy()).grown(self.size);
        let mut casters = self.casters(area);
        if self.size == 0.0 {
            let receiver = receiver + Vec3::Z * GRAZE;
            return f32::from(!casters.any(|edge| edge.blocks(self.at, receiver)));
        }
        let hidden: f32 = casters.map(|edge| self.hidden_by(&edge, receiver)).sum();
        (1.0 - hidden).max(0.0)
    }

    /// The share of a wide flame that one edge hides. Neighbouring edges hide neighbouring strips
    /// of it, so their shares add up. `shaders/shadow/penumbra.glsl` does the same on the GPU.
    fn hidden_by(self, edge: &Occluder, receiver: Vec3) -> f32 {
        // Look from the receiver: y runs to the flame, which is a bar across x at y = far.
        let way = self.at.xy() - receiver.xy();
        let far = way.length().max(1.0e-3);
        let ahead = way / far;
        let [a, b] = [edge.a, edge.b].map(|end| {
            let end = end - receiver.xy();
            Vec2::new(ahead.perp_dot(end), ahead.dot(end))
        });
        // Cut the edge to what lies between the two, and project its ends onto the bar.
        let rise = b.y - a.y;
        let slope = (b.x - a.x) / rise.abs().max(1.0e-6).copysign(rise);
        let [from, to] = [a, b].map(|end| {
            let y = end.y.clamp(1.0e-4, far);
            ((end.x + slope * (y - end.y)) * far / y).clamp(-self.size, self.size)
        });
        if from <= to {
            return 0.0;
        }
        // The ray to the middle of that strip clears the edge's top by more or less.
        let middle = Vec2::new((from + to) / 2.0, far);
        let crossing = (a.perp_dot(b - a) / middle.perp_dot(b - a)).clamp(1.0e-4, 1.0);
        let seen_above = receiver.z + GRAZE + (edge.top - receiver.z - GRAZE) / crossing;
        let height = (0.5 + (seen_above - self.at.z) / (2.0 * self.size)).clamp(0.0, 1.0);
        height * (from - to) / (2.0 * self.size)
    }
}
