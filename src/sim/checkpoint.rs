//! A run as plain state, from which it can be taken up after a defeat or on another day.
//!
//! One is made only while nobody suspects anything, so no mind, path or missile needs keeping.

use std::iter::{once, zip};

use glam::{Vec2, Vec3Swizzles};
use hecs::Entity;
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::crowd::Crowd;
use super::glow::Glow;
use super::guard::{self, Guard, Patrol};
use super::hearth::{self, Hearth};
use super::player::Pack;
use super::{Game, Mind, trace};
use crate::content::{Difficulty, Level};

/// The whole world at the last campfire. The player resumes there unhurt, with a full ember.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    version: u32,
    /// Tells the level from any other, and from itself after an edit that moves something.
    level: u32,
    steps: u32,
    hour: f32,
    /// Chases since it was made count too.
    pub(super) times_seen: u32,
    knockouts: u32,
    pack: Pack,
    player: Place,
    /// Whether each gate is open, and whether it is locked.
    gates: Vec<(bool, bool)>,
    /// The things that can change, by their numbers in the level.
    things: Vec<(usize, Kept)>,
}

/// A position and a heading.
type Place = (Vec2, Vec2);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Kept {
    /// Picked up, or overheard.
    Gone,
    Flame {
        lit: bool,
    },
    Beast(Place),
    /// On its way to this point of its route.
    Guard(Place, usize),
    Body {
        place: Place,
        found: bool,
    },
}

impl Checkpoint {
    const VERSION: u32 = 1;
}

/// A hash of all that a checkpoint's numbers and positions depend on, for `level` with none of its
/// things, then with one, and so on to all. So things added at the end leave a checkpoint good.
fn fingerprints(level: &Level) -> impl Iterator<Item = u32> {
    let land = fnv(0x811c_9dc5, level.land.heights().heights());
    let furnished = level.things.iter().scan(land, |hash, thing| {
        *hash = fnv(*hash, &thing.at().to_array());
        Some(*hash)
    });
    once(land)
        .chain(furnished)
        .map(|hash| fnv(hash, &level.exit.to_array()))
}

/// FNV-1a, carried on from `hash`. The standard library's hasher may change between releases.
fn fnv(hash: u32, numbers: &[f32]) -> u32 {
    let bytes = numbers.iter().flat_map(|it| it.to_le_bytes());
    bytes.fold(hash, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

impl Game {
    /// Where a retry begins, unless that is the level's start.
    pub fn checkpoint(&self) -> Option<&Checkpoint> {
        self.checkpoint.as_ref()
    }

    /// `level` as `checkpoint` has it, unless that was made in another level or is damaged.
    pub fn resume(
        level: &Level,
        seed: u64,
        difficulty: Difficulty,
        checkpoint: &Checkpoint,
    ) -> Option<Self> {
        let ours = checkpoint.version == Checkpoint::VERSION
            && fingerprints(level).any(|it| it == checkpoint.level);
        if !ours || !checkpoint.hour.is_finite() {
            return None;
        }
        let mut game = Self::cast(level, seed, difficulty);
        for &(number, kept) in &checkpoint.things {
            game.restore(*game.stage.cast.things.get(number)?, kept)?;
        }
        trace::clear(&mut game.world);
        for (number, &(open, locked)) in zip(0..game.stage.gates.all().len(), &checkpoint.gates) {
            if game.stage.gates.all()[number].open != open {
                game.stage.gates.swing(number, open);
            }
            if !locked {
                game.stage.gates.unlock(number);
            }
        }
        game.put(game.stage.cast.player, checkpoint.player)?;
        *game.own_mut() = checkpoint.pack.clone();
        (game.times_seen, game.knockouts) = (checkpoint.times_seen, checkpoint.knockouts);
        (game.began, game.stage.clock.steps) = (checkpoint.steps.into(), checkpoint.steps.into());
        game.set_hour(checkpoint.hour);
        game.checkpoint = Some(checkpoint.clone());
        game.crowd = Crowd::new(&game.world);
        game.locate();
        Some(game)
    }

    /// The world as it stands, but with the player at `start`.
    pub(super) fn kept(&self, start: Vec2) -> Checkpoint {
        let (stage, place) = (&self.stage, |body: &Body| (body.at.xy(), body.heading));
        let things = stage
            .cast
            .things
            .iter()
            .enumerate()
            .filter_map(|(number, &entity)| {
                let Ok(thing) = self.world.entity(entity) else {
                    return Some((number, Kept::Gone));
                };
                let place = thing.get::<&Body>().map(|body| place(&body));
                let kept = match (place, thing.get::<&Guard>()) {
                    (Some(place), Some(guard)) if guard.mind == Mind::Down => Kept::Body {
                        place,
                        found: guard.found,
                    },
                    (Some(place), Some(_)) => Kept::Guard(place, thing.get::<&Patrol>()?.next()),
                    (Some(place), None) => Kept::Beast(place),
                    (None, _) => Kept::Flame {
                        lit: thing.get::<&Glow>()?.lit,
                    },
                };
                Some((number, kept))
            });
        let gates = stage.gates.all().iter();
        Checkpoint {
            version: Checkpoint::VERSION,
            level: fingerprints(&stage.level).last().unwrap_or_default(),
            steps: stage.clock.steps as u32,
            hour: self.hour(),
            times_seen: self.times_seen,
            knockouts: self.knockouts,
            pack: Pack::clone(&self.own()),
            player: (start, self.own::<Body>().heading),
            gates: gates
                .map(|it| (it.open && it.ajar.is_none(), it.lock.is_some()))
                .collect(),
            things: things.collect(),
        }
    }

    fn restore(&mut self, entity: Entity, kept: Kept) -> Option<()> {
        match kept {
            Kept::Gone => self.world.despawn(entity).ok(),
            Kept::Flame { lit } => {
                hearth::kindle(&mut self.world, &self.stage, entity, lit);
                let (glow, _) = self
                    .world
                    .query_one_mut::<(&mut Glow, &Hearth)>(entity)
                    .ok()?;
                glow.changed = f32::MIN;
                Some(())
            }
            Kept::Beast(place) => self.put(entity, place),
            Kept::Guard(place, stop) => {
                self.world.get::<&mut Patrol>(entity).ok()?.head_for(stop);
                self.put(entity, place)
            }
            Kept::Body { place, found } => {
                self.world.get::<&mut Guard>(entity).ok()?.found = found;
                guard::lay(&mut self.world, entity);
                self.put(entity, place)
            }
        }
    }

    fn put(&mut self, entity: Entity, (at, heading): Place) -> Option<()> {
        let land = &self.stage.level.land;
        let heading = heading
            .try_normalize()
            .filter(|_| land.heights().bounds().contains(at))?;
        self.world
            .get::<&mut Body>(entity)
            .ok()?
            .put(at, heading, land);
        Some(())
    }
}
