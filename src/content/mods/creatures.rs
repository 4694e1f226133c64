//! The kinds of guard and beast that a mod adds.

use std::sync::Arc;

use super::layers::{Layers, MOST_ENTRIES};
use crate::content::tuning::{Bear, Fighter, Hollow};
use crate::content::value::Value;
use crate::content::{BeastKind, GuardKind, spelling};

/// A new kind of creature: which of the game's it behaves as, and its own numbers.
#[derive(Clone, Debug)]
pub enum Creature {
    /// A guard, who sounds as that kind does.
    Guard(GuardKind, Fighter),
    /// A beast that hunts by ear and scent.
    Bear(Arc<Bear>),
    /// A beast that shows only its shadow.
    Hollow(Arc<Hollow>),
}

impl Creature {
    /// The kind of guard that it is like, if it is one.
    pub fn guard(&self) -> Option<GuardKind> {
        match self {
            Self::Guard(kind, _) => Some(*kind),
            _ => None,
        }
    }

    /// The kind of beast that it is like, if it is one.
    pub fn beast(&self) -> Option<BeastKind> {
        match self {
            Self::Guard(..) => None,
            Self::Bear(_) => Some(BeastKind::Bear),
            Self::Hollow(_) => Some(BeastKind::Hollow),
        }
    }

    /// Its speeds and its attack, to change.
    pub fn fighter_mut(&mut self) -> &mut Fighter {
        match self {
            Self::Guard(_, fighter) => fighter,
            Self::Bear(bear) => &mut Arc::make_mut(bear).fighter,
            Self::Hollow(hollow) => &mut Arc::make_mut(hollow).fighter,
        }
    }
}

/// The entries of a tuning file's `creatures`, each laid over the numbers in `game` of the kind
/// that it is like.
pub(super) fn read(creatures: Value, game: Value) -> Vec<(String, Creature)> {
    let guards = GuardKind::ALL.map(GuardKind::name);
    let kinds = [&guards[..], &BeastKind::ALL.map(BeastKind::name)].concat();
    let creature = |entry: Value| {
        let like = entry
            .record("(like: \"bear\", scale: 1)")?
            .required("like")?;
        let like = like.choice("kind", &kinds)?;
        let over =
            |path: &[&'static str]| Layers::new(Some(entry), game.field(path)).with(&["like"]);
        Some(match (GuardKind::ALL.get(like), kinds[like]) {
            (Some(&kind), name) => Creature::Guard(kind, over(&["guards", name]).read()?),
            (None, "bear") => Creature::Bear(Arc::new(over(&["bear"]).read()?)),
            (None, _) => Creature::Hollow(Arc::new(over(&["hollow"]).read()?)),
        })
    };
    let entries = creatures
        .map(MOST_ENTRIES, "creatures")
        .into_iter()
        .flatten();
    let named = entries.filter_map(|(name, entry)| {
        if spelling::position(&name.text, &kinds).is_some() {
            let cause =
                "the game has a kind of this name; change its own numbers, or choose another name";
            return name.place.error(cause);
        }
        Some((name.text, creature(entry)?))
    });
    named.collect()
}
