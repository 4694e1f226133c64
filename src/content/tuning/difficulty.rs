//! How the other numbers change with the difficulty.

use serde::{Deserialize, Serialize};

use super::{Guards, Tuning};
use crate::content::Creature;

/// What one difficulty changes. Each multiplies the normal number.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handicap {
    pub health: f32,
    pub notice: f32,
    pub warning: f32,
    pub speed: f32,
    pub ember: f32,
}

/// How hard the game is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    /// More time to notice, and to answer.
    Gentle,
    /// As the levels were laid out.
    #[default]
    Normal,
    /// Less of both, and fewer hits.
    Harsh,
}

impl Difficulty {
    /// Every one, easiest first.
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Normal, Self::Harsh];
}

impl Tuning {
    /// These numbers at `difficulty`. What is lit, seen and heard is the same at every one.
    pub fn at(&self, difficulty: Difficulty) -> Self {
        let mut tuning = self.clone();
        let handicap = match difficulty {
            Difficulty::Gentle => &self.gentle,
            Difficulty::Normal => return tuning,
            Difficulty::Harsh => &self.harsh,
        };
        tuning.player.health =
            ((self.player.health as f32 * handicap.health).round() as u32).max(1);
        tuning.senses.notice_seconds *= handicap.notice;
        tuning.parry.window *= handicap.warning;
        tuning.lantern.seconds *= handicap.ember;
        let Guards {
            axe,
            swordsman,
            archer,
            ..
        } = &mut tuning.guards;
        let own = [
            axe,
            swordsman,
            archer,
            &mut tuning.bear.fighter,
            &mut tuning.hollow.fighter,
        ];
        let added = tuning.creatures.values_mut().map(Creature::fighter_mut);
        for fighter in own.into_iter().chain(added) {
            fighter.run *= handicap.speed;
            fighter.weapon.windup *= handicap.warning;
        }
        tuning
    }
}
