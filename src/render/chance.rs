use glam::{IVec2, Vec2};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

/// Random numbers that depend on a place alone, so that scenery is the same each time it is seen.
pub struct Chance(Xoshiro128PlusPlus);

impl Chance {
    /// The numbers of `cell`. Each `purpose` gets its own.
    pub fn at(cell: IVec2, purpose: u64) -> Self {
        let place = u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32);
        Self(SeedableRng::seed_from_u64(place ^ purpose.rotate_left(24)))
    }

    /// From 0 up to 1.
    pub fn share(&mut self) -> f32 {
        self.0.random()
    }

    /// From `least` up to `most`.
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.share()
    }

    /// Within the unit square.
    pub fn point(&mut self) -> Vec2 {
        Vec2::new(self.share(), self.share())
    }
}
