//! Light too strong for a beast, and how it steers round that.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::geometry::Rect;
use crate::light::{Light, Lighting, Sky, brightness};
use crate::sim::moment::Moment;

/// How far ahead a beast feels for light and cliffs.
const FEELER: f32 = 0.6;
/// The turns that it tries to either side, in degrees.
const TURNS: [f32; 4] = [30.0, 60.0, 90.0, 115.0];

/// The light round one point, by the light function with nobody's silhouette in it: a beast
/// cannot creep up to a fire along the shadow of whoever sits there.
pub struct Glare {
    lighting: Lighting,
    /// The brightness that is too much.
    limit: f32,
}

impl Glare {
    /// That of the `feared` lights round `at`.
    pub fn around(now: Moment, at: Vec3, limit: f32, feared: fn(&Light) -> bool) -> Self {
        let mut lights = now.lights(Rect::around(at.xy(), FEELER));
        lights.retain(feared);
        let lighting = Lighting {
            terrain: now.stage.terrain().clone(),
            sky: Sky::DARK,
            lights,
            figures: Vec::new(),
        };
        Self { lighting, limit }
    }

    /// Whether the light at `point` is too much.
    pub fn strong(&self, point: Vec2) -> bool {
        self.at(point) > self.limit
    }

    /// The direction nearest to `wanted` that leads into no strong light. It keeps to one `side`,
    /// 1 or -1, for as long as it can, and so circles a fire.
    pub fn skirting(&self, from: Vec3, wanted: Vec2, side: &mut f32) -> Option<Vec2> {
        let dark = |way: Vec2| !self.strong(from.xy() + way * FEELER);
        if dark(wanted) {
            return Some(wanted);
        }
        for _ in 0..2 {
            let turned =
                TURNS.map(|turn| Vec2::from_angle(turn.to_radians() * *side).rotate(wanted));
            if let Some(way) = turned
                .into_iter()
                .find(|&way| self.open(from, way) && dark(way))
            {
                return Some(way);
            }
            *side = -*side;
        }
        None
    }

    /// If the light at `from` is too much, the direction in which it fades fastest.
    pub fn way_out(&self, from: Vec3) -> Option<Vec2> {
        if !self.strong(from.xy()) {
            return None;
        }
        let ways = (0..12).map(|twelfth| Vec2::from_angle(twelfth as f32 * TAU / 12.0));
        let ways = ways.filter(|&way| self.open(from, way));
        let lit = ways.map(|way| (self.at(from.xy() + way * FEELER), way));
        Some(
            lit.min_by(|a, b| a.0.total_cmp(&b.0))
                .map_or(Vec2::Y, |it| it.1),
        )
    }

    /// Whether no cliff, gate or edge of the land lies that `way`.
    fn open(&self, from: Vec3, way: Vec2) -> bool {
        let terrain = &self.lighting.terrain;
        let (to, chest) = (terrain.surface(from.xy() + way * FEELER), Vec3::Z * 1.6);
        terrain.heights().bounds().contains(to.xy())
            && (to.z - from.z).abs() < 1.6
            && terrain.clear(from + chest, to + chest)
    }

    fn at(&self, point: Vec2) -> f32 {
        let chest = self.lighting.terrain.surface(point) + Vec3::Z;
        brightness(self.lighting.steady(chest, None))
    }
}
