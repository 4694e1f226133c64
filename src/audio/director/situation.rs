//! Where the player listens from, and how a sound reaches there.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::audio::{Place, Recipe};
use crate::geometry::Terrain;
use crate::sim::{Fire, Game};

/// How far above the ground ears and sounds are.
const HEAD: f32 = 1.4;
/// A sound this near is as much all round as to one side.
const BESIDE: f32 = 2.5;
/// The furthest pan. A sound in one ear alone is tiring on headphones.
const WIDEST: f32 = 0.72;
/// How far aside a sound will go to get round a corner.
const DETOUR: f32 = 2.0;

/// What the director needs to know of the world.
#[derive(Clone, Debug)]
pub struct Situation {
    /// Where the player stands.
    pub listener: Vec3,
    /// The walls and shut gates.
    pub terrain: Arc<Terrain>,
    /// The hour, 0 to 24.
    pub hour: f32,
    /// The flames that burn nearby.
    pub flames: Vec<(Vec3, Fire)>,
    /// The nearest water, if any is near.
    pub water: Option<Vec3>,
    /// Whether the lantern's shutter is open.
    pub lantern_open: bool,
    /// How far guards are from calm, 0 to 1.
    pub unease: f32,
    /// Whether the player is being chased.
    pub chased: bool,
    /// How near the Hollow is, 0 to 1.
    pub dread: f32,
    /// Where the Hollow is, while it stalks the player.
    pub hollow: Option<Vec3>,
    /// Whether the run has ended.
    pub over: bool,
}

impl Situation {
    /// The player's, in `game`.
    pub fn of(game: &Game) -> Self {
        let (danger, ambience) = (game.danger(), game.ambience());
        Self {
            listener: game.focus(1.0),
            terrain: game.terrain().clone(),
            hour: ambience.hour,
            flames: ambience.flames,
            water: ambience.water,
            lantern_open: ambience.lantern_open,
            unease: danger.suspicion.max(f32::from(danger.searched)),
            chased: danger.chased,
            dread: danger.dread,
            hollow: danger.hollow,
            over: game.outcome().is_some(),
        }
    }

    /// How the sound of `recipe` at `source` is heard, if it carries that far.
    pub fn place(&self, recipe: &Recipe, source: Vec3) -> Option<Place> {
        let offset = source - self.listener;
        let far = offset.length() / recipe.range;
        if far >= 1.0 {
            return None;
        }
        let walled = self.walled(source) * recipe.walls;
        // Amplitude falls as one over distance, levelled off near by and brought to 0 at the range.
        let spread = (1.0 - far * far) / (5.0 * far).hypot(1.0);
        Some(Place {
            gain: spread * (1.0 - 0.45 * walled),
            pan: WIDEST * offset.x / offset.xy().length().hypot(BESIDE),
            // Air dulls a far sound a little, and a wall a lot. Both leave more echo than sound.
            muffle: (0.3 * far).max(0.85 * walled),
            echo: recipe.echo * (1.0 + 3.0 * far + walled),
        })
    }

    /// The direction of `source`, unless it is where the player is.
    pub fn toward(&self, source: Vec3) -> Option<Vec2> {
        let offset = (source - self.listener).xy();
        (offset.length() > 0.75).then(|| offset.normalize())
    }

    /// 0 in plain view, more round a corner, and 1 where there is no short way round.
    fn walled(&self, source: Vec3) -> f32 {
        let (ear, source) = (self.listener + Vec3::Z * HEAD, source + Vec3::Z * HEAD);
        if self.terrain.clear(ear, source) {
            return 0.0;
        }
        let aside = (source - ear).xy().perp().normalize_or_zero() * DETOUR;
        let round = [aside, -aside].into_iter().any(|aside| {
            let corner = ear.midpoint(source) + aside.extend(0.0);
            self.terrain.clear(ear, corner) && self.terrain.clear(source, corner)
        });
        if round { 0.6 } else { 1.0 }
    }
}
