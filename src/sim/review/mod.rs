//! Whether a level can be played as written, judged by the footing and paths that the rules use.

mod things;
mod ways;

use super::Game;
use crate::content::{Difficulty, Level, Remark};
use ways::Ways;

/// All that stops `level` from playing as written: an exit, a key or a patrol point out of reach.
pub fn review(level: &Level) -> Vec<Remark> {
    let stage = Game::cast(level, 0, Difficulty::Normal).stage;
    let ways = Ways::new(&stage);
    let exit = ways.to_exit().or_else(|| things::locked_out(&stage));
    exit.into_iter()
        .chain(ways.of_patrols())
        .chain(things::review(&stage))
        .collect()
}
