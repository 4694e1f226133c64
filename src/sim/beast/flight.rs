//! How a beast gets out of light that is too strong for it.

use glam::{Vec2, Vec3Swizzles};

use super::{Glare, Limbs};
use crate::sim::footing::centre;
use crate::sim::stage::Stage;
use crate::sim::{Gait, STEP};

/// How long it backs away before it takes itself to be cornered.
const CORNERED_SECONDS: f32 = 1.5;
/// The steps from one look for a refuge to the next.
const LOOK_STEPS: u32 = 20;

/// A beast's time in the light.
#[derive(Clone, Debug, Default)]
pub struct Flight {
    seconds: f32,
    /// The nearest dark place that it can walk to, once it is cornered.
    refuge: Option<Vec2>,
}

impl Flight {
    /// If the beast stands in strong light, has it drop everything and run for the dark. Returns
    /// whether so.
    pub fn flee(&mut self, limbs: &mut Limbs, glare: &Glare, stage: &Stage) -> bool {
        let Some(away) = glare.way_out(limbs.body.at) else {
            *self = Self::default();
            return false;
        };
        self.seconds += STEP;
        let way = match self.seconds < CORNERED_SECONDS {
            true => {
                limbs.journey.abandon();
                away
            }
            false => self.bolt(away, limbs, glare, stage),
        };
        limbs.attack.abandon();
        limbs.puppet.gait = Gait::Run;
        // It backs out at once, where a stride would wait for it to turn.
        limbs.body.wish = way * limbs.attack.fighter.run;
        limbs.body.look = way.try_normalize();
        true
    }

    /// The way to the nearest dark, through the light if need be. With none, it cowers where it is.
    fn bolt(&mut self, away: Vec2, limbs: &mut Limbs, glare: &Glare, stage: &Stage) -> Vec2 {
        let shut = |tile| stage.gates.is_shut_on(tile);
        if stage.clock.every(LOOK_STEPS, 0) {
            let (here, dark) = (limbs.body.at.xy(), |tile| !glare.strong(centre(tile)));
            let refuge = stage.paths.first_reached(&stage.footing, here, &shut, dark);
            self.refuge = refuge.map(centre);
        }
        self.refuge.map_or(Vec2::ZERO, |refuge| {
            let way = limbs.journey.avoiding(&shut, refuge, limbs.body, stage);
            way.unwrap_or(away)
        })
    }
}
