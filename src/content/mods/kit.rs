use std::fmt;
use std::sync::Arc;

use crate::content::{Rigs, Tuning};

/// What a level is played with: the game's own numbers and art, with its mod's laid over them.
#[derive(Clone)]
pub struct Kit {
    /// The numbers behind the rules.
    pub tuning: Arc<Tuning>,
    /// Every rig. They share one atlas, so any of them can be posed together.
    pub rigs: Arc<Rigs>,
}

impl Kit {
    /// The game's own, with no mod.
    pub fn embedded() -> Self {
        Self {
            tuning: Tuning::embedded().clone(),
            rigs: Rigs::embedded().clone(),
        }
    }
}

/// Without its megabytes of pixels, so that a level can be printed.
impl fmt::Debug for Kit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Kit").finish_non_exhaustive()
    }
}
