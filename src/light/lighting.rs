use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Flame, Kind, Light, Sky};
use crate::geometry::Terrain;
use crate::rig::Figure;

/// How bright a colour of light looks, where 1 is full daylight.
pub fn brightness(light: Vec3) -> f32 {
    light.dot(Vec3::new(0.3, 0.59, 0.11))
}

/// Everything that gives or blocks light at one moment.
///
/// Methods that take `own` leave that figure's silhouette out, so that it does not shade itself.
#[derive(Clone, Debug)]
pub struct Lighting {
    /// The ground and its cliffs.
    pub terrain: Arc<Terrain>,
    /// Sun or moon, and the ambient light.
    pub sky: Sky,
    /// Fires, lamps and flashes.
    pub lights: Vec<Light>,
    /// Everything that stands on the terrain, and may cast a silhouette.
    pub figures: Vec<Figure>,
}

impl Lighting {
    /// The heights at which a figure is judged, as shares of its head's: feet, chest and head.
    pub const STATURE: [f32; 3] = [0.1, 0.65, 1.0];

    /// How lit `point` is, from 0 to 1. Flashes never count.
    pub fn exposure(&self, point: Vec3, own: Option<usize>) -> f32 {
        let sun = match self.in_sun(point, own) {
            true => self.sky.sun.colour,
            false => Vec3::ZERO,
        };
        brightness(self.sky.ambient + sun + self.steady(point, own)).min(1.0)
    }

    /// How lit figure number `own` is: the mean over its feet, chest and head, where the head is
    /// `head` above its root.
    pub fn figure_exposure(&self, own: usize, head: f32) -> f32 {
        self.standing_exposure(self.figures[own].root, head, Some(own))
    }

    /// The same, for somebody who stood at `root`.
    pub fn standing_exposure(&self, root: Vec3, head: f32, own: Option<usize>) -> f32 {
        let at = |share: f32| {
            // A wader's root is under the water, where no light is measured.
            let point = root + Vec3::Z * head * share;
            let point = point.max(self.terrain.surface(root.xy()));
            self.exposure(point, own)
        };
        Self::STATURE.map(at).iter().sum::<f32>() / 3.0
    }

    /// Whether the sun or moon shines on `point`.
    pub fn in_sun(&self, point: Vec3, own: Option<usize>) -> bool {
        let sun = &self.sky.sun;
        let point = point + Vec3::Z * 1.0e-3;
        let ray = (-sun.shear()).extend(1.0);
        let to_open_sky = (self.terrain.range().1 - point.z).max(0.0);
        let shaded_by =
            |figure: &Figure| figure.casts && meets(figure, sun.toward, point, ray, f32::MAX);
        self.terrain.clear(point, point + ray * to_open_sky) && !self.others(own).any(shaded_by)
    }

    /// The light of all fires and lamps at `point`.
    pub fn steady(&self, point: Vec3, own: Option<usize>) -> Vec3 {
        let steady = self.lights.iter().filter(|light| light.kind != Kind::Flash);
        let total: Vec3 = steady
            .map(|light| light.colour * self.share(light, point, own))
            .sum();
        total * self.sky.firelight
    }

    /// The light of all flashes at `point`.
    pub fn flashes(&self, point: Vec2) -> Vec3 {
        let flashes = self.lights.iter().filter(|light| light.kind == Kind::Flash);
        let total: Vec3 = flashes
            .map(|light| light.colour * light.falloff(point))
            .sum();
        total * self.sky.firelight
    }

    /// The share of one steady light's colour that reaches `point`.
    fn share(&self, light: &Light, point: Vec3, own: Option<usize>) -> f32 {
        let falloff = light.falloff(point.xy());
        if falloff == 0.0 {
            return 0.0;
        }
        if let Kind::Fire { cast_from, .. } = light.kind {
            // Above the height that they are cast from, silhouettes run straight up.
            let point = point.with_z(point.z.min(cast_from));
            let ray = light.at.with_z(cast_from) - point;
            let length = ray.xy().length();
            let shaded_by = |figure: &Figure| {
                let toward = (light.at - figure.root).xy();
                // Most figures stand too far to one side of the ray, which is quick to tell.
                let aside = toward.perp_dot(ray.xy()).abs() > figure.half_width() * length;
                !aside && light.throws(figure) && meets(figure, toward.normalize(), point, ray, 1.0)
            };
            if self.others(own).any(shaded_by) {
                return 0.0;
            }
        }
        Flame::fit(light.at, light.size, &self.terrain)
            .map_or(0.0, |flame| falloff * flame.seen_from(point))
    }

    fn others(&self, own: Option<usize>) -> impl Iterator<Item = &Figure> {
        let numbered = self.figures.iter().enumerate();
        numbered.filter_map(move |(number, figure)| (Some(number) != own).then_some(figure))
    }
}

/// Whether `figure`, turned to face `toward`, stops a ray from `point` within `limit` lengths.
/// What is below its root is a picture of the ground before it, and stops nothing.
fn meets(figure: &Figure, toward: Vec2, point: Vec3, ray: Vec3, limit: f32) -> bool {
    let (start, across) = (point - figure.root, figure.across(toward));
    let lengths = -start.xy().perp_dot(across) / ray.xy().perp_dot(across);
    let hit = start + ray * lengths;
    lengths > 0.0
        && lengths < limit
        && hit.z >= 0.0
        && figure.covers(Vec2::new(
            hit.xy().dot(across) / across.length_squared(),
            hit.z,
        ))
}
