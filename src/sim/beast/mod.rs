//! What hunts by other senses than sight: the bear and the Hollow.

mod bear;
mod flight;
mod glare;
mod hollow;
mod prey;

use glam::Vec2;

pub use bear::{Bear, prowl};
pub use hollow::{Hollow, haunt};

use super::limbs::{Limbs, Parts};
use super::stage::Stage;
use super::turns::Approach;
use super::{Gait, STEP};
use flight::Flight;
use glare::Glare;

impl Limbs<'_> {
    /// Goes in `direction`, or as near it as `glare` allows, turning aside to `side` if it must.
    fn go(&mut self, direction: Vec2, speed: f32, glare: &Glare, side: &mut f32) {
        let fighter = self.attack.fighter;
        let hurried = speed > fighter.walk.midpoint(fighter.run);
        self.puppet.gait = if hurried { Gait::Run } else { Gait::Walk };
        match glare.skirting(self.body.at, direction, side) {
            Some(way) => self.body.stride(way, speed),
            None => (self.body.wish, self.body.look) = (Vec2::ZERO, Some(direction)),
        }
    }

    /// Asks for a turn at whoever stands at `goal`, unless light keeps it from there.
    fn close_on(&mut self, goal: Vec2, glare: &Glare) {
        let speed = self.attack.fighter.run;
        self.attack.approach = (!glare.strong(goal)).then_some(Approach { goal, speed });
        if self.attack.waiting {
            self.journey.abandon();
        }
    }

    /// The way to `goal`, unless it is as near as it can get. Light may have kept it off its
    /// path, so it tries afresh each second.
    fn way_to(&mut self, goal: Vec2, stage: &Stage) -> Option<Vec2> {
        let way = self.journey.toward(goal, self.body, stage);
        if way.is_none() && stage.clock.every(STEP.recip() as u32, 0) {
            self.journey.abandon();
        }
        way
    }
}
