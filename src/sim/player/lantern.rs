//! The ember's lantern: safe and dim while shuttered, bright and soon spent while open.

use glam::{FloatExt, Vec3};

use crate::content::tuning::{Lights, Shine};
use crate::sim::glow::Glow;
use crate::sim::puppet::Puppet;
use crate::sim::{Event, Game, STEP};

/// The ember's name among fires. The others count up from 1.
const EMBER: u64 = 0;
/// How long the shutter takes to slide.
const SLIDE_SECONDS: f32 = 0.12;

/// The lantern.
#[derive(Clone, Debug)]
pub struct Lantern {
    /// Whether the player has opened it.
    pub open: bool,
    /// The share of its time open that the ember has left.
    pub strength: f32,
    /// The seconds for which it is still held open to light something.
    pub(super) kindling: f32,
    /// How far the shutter has slid, 0 to 1.
    gap: f32,
}

impl Default for Lantern {
    fn default() -> Self {
        Self {
            open: false,
            strength: 1.0,
            kindling: 0.0,
            gap: 0.0,
        }
    }
}

impl Lantern {
    /// Whether it lets out enough light for anybody to notice.
    pub fn shining(&self) -> bool {
        self.gap > 0.0
    }

    /// Its flame, carried by somebody who stands at `feet`.
    pub fn glow(&self, feet: Vec3, lights: &Lights) -> Glow {
        let (shut, open) = (lights.ember, lights.lantern);
        // A failing ember flutters, so that the dark never comes without warning.
        let failing = (1.0 - self.strength * 4.0).max(0.0) * self.gap;
        let shine = Shine {
            colour: shut.colour.lerp(open.colour, self.gap),
            radius: shut.radius.lerp(open.radius, self.gap),
            flicker: shut.flicker.lerp(open.flicker, self.gap) + 0.25 * failing,
            focus: shut.focus.lerp(open.focus, self.gap),
            ..shut
        };
        Glow::fire(feet, shine, EMBER)
    }
}

impl Game {
    /// Moves the shutter if it was `pressed`, and spends or restores the ember.
    pub(in crate::sim) fn tend_lantern(&mut self, pressed: bool, events: &mut Vec<Event>) {
        let (tuning, at) = (&self.stage.tuning.lantern, self.focus(1.0));
        let mut flames = self.hearths(tuning.refill_reach).into_iter();
        let warmed = flames.any(|it| it.lit && self.stage.terrain().clear(it.flame, at + Vec3::Z));
        for (lantern, puppet) in self.world.query_mut::<(&mut Lantern, &mut Puppet)>() {
            if pressed && !lantern.open && lantern.strength < 2.0 * tuning.opening_cost {
                events.push(Event::Guttered);
            } else if pressed {
                lantern.open = !lantern.open;
                lantern.strength -= f32::from(lantern.open) * tuning.opening_cost;
                events.push(Event::Shutter { open: lantern.open });
            }
            let seconds = match (warmed, lantern.open) {
                (true, _) => tuning.refill_seconds,
                (_, true) => -tuning.seconds,
                _ => tuning.recovery_seconds,
            };
            lantern.strength = (lantern.strength + STEP / seconds).clamp(0.0, 1.0);
            if lantern.open && lantern.strength == 0.0 {
                lantern.open = false;
                events.push(Event::Guttered);
            }
            lantern.kindling -= STEP;
            let wide = lantern.open || lantern.kindling > 0.0;
            let slide = if wide { STEP } else { -STEP } / SLIDE_SECONDS;
            lantern.gap = (lantern.gap + slide).clamp(0.0, 1.0);
            puppet.show("shutter light", wide);
        }
    }
}
