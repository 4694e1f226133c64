//! Which sounds go on round the player.

use glam::{Vec2, Vec3};

use super::Situation;
use super::cues::Call;
use crate::sim::Fire;

/// The most flames that are heard at once.
const FLAMES: usize = 4;

/// The lasting sounds that have a place, each with a key that stays its own while it stays put.
pub fn calls(situation: &Situation) -> Vec<(u32, Call)> {
    let mut flames = situation.flames.clone();
    let distance = |at: Vec3| at.distance(situation.listener);
    flames.sort_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
    let mut torches = 0;
    let flames = flames.into_iter().take(FLAMES).map(|(at, fire)| {
        let key = 1000 + at.truncate().floor().dot(Vec2::new(1.0, 1024.0)) as u32;
        match fire {
            // A torch moves, so it is known by its rank instead.
            Fire::Torch => {
                torches += 1;
                (110 + torches, Call::at("torch", at))
            }
            Fire::Lamp => (key, Call::at("wick", at)),
            Fire::Campfire => (key, Call::at("fire", at)),
            Fire::Beacon => (key, Call::at("fire", at).louder(9.0).higher(-4.0)),
        }
    });
    let others = [
        situation.water.map(|at| (100, Call::at("water", at))),
        situation.hollow.map(|at| (101, Call::at("hollow", at))),
        situation.lantern_open.then(|| (102, Call::here("ember"))),
    ];
    flames.chain(others.into_iter().flatten()).collect()
}
