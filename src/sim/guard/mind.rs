//! What a guard believes, and how each thing that it notices changes that.

use glam::{FloatExt, Vec2, Vec3Swizzles};
use hecs::Entity;
use rand::RngExt;

use super::Eyes;
use crate::content::GuardKind;
use crate::content::tuning::Guards;
use crate::sim::game::Dice;
use crate::sim::noise::Heard;
use crate::sim::quarry::Quarry;
use crate::sim::stage::Stage;
use crate::sim::{Clue, STEP, Sound};

/// A guard's state of mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mind {
    /// At work, or on the way back to it.
    Patrolling,
    /// Stopped, and staring at something half seen or heard.
    Noticing,
    /// Walking over to look.
    Investigating,
    /// Running to another's shout, or to a body.
    Answering,
    /// Sure of the player, and attacking.
    Chasing,
    /// Combing the ground where the player was lost.
    Searching,
    /// Asleep on its feet: blind, and hard of hearing.
    Dozing,
    /// On its way to a flame that has gone out.
    Relighting,
    /// Knocked out, or taken by the Hollow.
    Down,
}

impl Mind {
    /// Whether a guard in this state has its eyes open.
    pub fn awake(self) -> bool {
        !matches!(self, Self::Dozing | Self::Down)
    }

    /// The least suspicion that a guard in this state holds.
    pub(super) fn floor(self, guards: &Guards) -> f32 {
        match self {
            Self::Patrolling | Self::Dozing | Self::Relighting | Self::Down => 0.0,
            Self::Noticing => guards.glimpse,
            Self::Investigating => guards.doubt,
            Self::Answering | Self::Searching => guards.doubt.midpoint(1.0),
            Self::Chasing => 1.0,
        }
    }
}

/// What a guard believes.
#[derive(Clone, Debug)]
pub struct Guard {
    /// How it is armed.
    pub kind: GuardKind,
    /// Its state of mind.
    pub mind: Mind,
    /// From 0 when at ease to 1 when sure.
    pub suspicion: f32,
    /// If it is down, whether another has found it.
    pub found: bool,
    /// The last thing that it noticed.
    pub(super) clue: Clue,
    /// Where that leads.
    pub(super) lead: Vec2,
    /// The seconds since then.
    pub(super) stale: f32,
    /// The place that it is staring at, or trying in a search.
    pub(super) spot: Vec2,
    /// The seconds for which it has stood where it was going, and the way that it faced on arrival.
    pub(super) arrived: Option<(f32, Vec2)>,
    /// The seconds that it has spent in this state of mind.
    pub(super) held: f32,
    /// The flame that it means to light.
    pub(super) chore: Option<Entity>,
    /// Its own words for when it is roused, if it has any.
    pub(super) cries: Vec<String>,
    dozes: bool,
    /// How long its search will last.
    patience: f32,
}

impl Guard {
    /// At work.
    pub fn new(kind: GuardKind, dozes: bool, cries: &[String]) -> Self {
        Self {
            kind,
            mind: Mind::Patrolling,
            suspicion: 0.0,
            found: false,
            clue: Clue::Noise,
            lead: Vec2::ZERO,
            stale: f32::MAX,
            spot: Vec2::ZERO,
            arrived: None,
            held: 0.0,
            chore: None,
            cries: cries.to_vec(),
            dozes,
            patience: 0.0,
        }
    }

    /// Whether it is at work, and suspects nothing.
    pub fn at_ease(&self) -> bool {
        self.mind == Mind::Patrolling && self.suspicion == 0.0
    }

    fn follow(&mut self, clue: Clue, lead: Vec2) {
        (self.clue, self.lead, self.spot) = (clue, lead, lead);
        (self.stale, self.arrived) = (0.0, None);
    }

    /// Takes in the player or the player's shadow. Suspicion holds for as long as a stare, and
    /// then drains.
    pub(super) fn see(&mut self, eyes: &Eyes, quarry: Option<&Quarry>, stage: &Stage) {
        let guards = &stage.tuning.guards;
        self.stale += STEP;
        match (quarry, eyes.seeing, eyes.shadow) {
            (Some(quarry), Some(rate), _) => {
                self.suspicion += rate * STEP;
                self.follow(Clue::Sight, quarry.at.xy());
            }
            (Some(quarry), ..) if self.tracking(guards) => self.lead = quarry.at.xy(),
            // A shadow points to its caster, but makes nobody sure.
            (Some(quarry), _, Some((rate, shadow))) => {
                let most = Mind::Searching.floor(guards).max(self.suspicion);
                self.suspicion = (self.suspicion + rate * STEP).min(most);
                self.follow(Clue::Shadow, quarry.at.xy());
                if matches!(
                    self.mind,
                    Mind::Patrolling | Mind::Noticing | Mind::Relighting
                ) {
                    self.spot = shadow.xy();
                }
            }
            _ if self.stale > guards.stare_seconds + STEP => {
                self.suspicion -= STEP / stage.tuning.senses.calm_seconds;
            }
            _ => {}
        }
    }

    /// Takes in a body or a cold flame, and returns the state of mind that it calls for.
    pub(super) fn find(&mut self, eyes: &mut Eyes) -> Option<Mind> {
        match (eyes.body.take(), eyes.cold.take()) {
            (Some(body), _) => {
                self.follow(Clue::Body, body);
                Some(Mind::Answering)
            }
            (_, Some((flame, at))) if self.suspicion <= 0.0 => {
                self.follow(Clue::Darkness, at);
                self.chore = Some(flame);
                Some(Mind::Relighting)
            }
            _ => None,
        }
    }

    /// Takes in a noise, and returns the state of mind that it calls for.
    pub(super) fn hear(&mut self, heard: Heard, guards: &Guards) -> Option<Mind> {
        let (at, stale) = (heard.noise.at.xy(), self.stale);
        match (heard.noise.sound, self.mind) {
            (Sound::Shout(_), Mind::Chasing) => {}
            (Sound::Shout(about), _) => {
                self.follow(Clue::Shout, about.xy());
                return Some(Mind::Answering);
            }
            // What is before its eyes counts for more.
            _ if stale == 0.0 && self.clue == Clue::Sight => {}
            // He turns to a bear if he has nothing better to do, and never goes to look.
            (Sound::Roar, _) if self.suspicion < guards.doubt => {
                self.follow(Clue::Beast, at);
                self.suspicion = self.suspicion.max(guards.glimpse);
            }
            (Sound::Roar, _) => {}
            (Sound::Stone, Mind::Chasing) if self.tracking(guards) => {}
            (sound, mind) => {
                let cry = sound == Sound::Cry;
                self.follow(if cry { Clue::Cry } else { Clue::Noise }, at);
                // A stone does not tell a chaser where the player is, and a guard who is already
                // staring does not put off going to look with each new step.
                let fooled = sound == Sound::Stone && mind == Mind::Chasing;
                if fooled || mind == Mind::Noticing && heard.nearest {
                    self.stale = stale;
                }
                let doubt = if heard.nearest {
                    guards.doubt
                } else {
                    guards.glimpse
                };
                self.suspicion = self.suspicion.max(doubt);
            }
        }
        None
    }

    /// Whether it is in a chase and knows where the player is.
    pub(super) fn tracking(&self, guards: &Guards) -> bool {
        self.mind == Mind::Chasing && self.stale < guards.memory_seconds
    }

    /// The state of mind that follows from what it now believes.
    pub(super) fn reasoned(&self, guards: &Guards) -> Mind {
        use Mind::*;
        let stood = self.arrived.map(|(seconds, _)| seconds);
        let (fresh, doubts) = (self.stale == 0.0, self.suspicion >= guards.doubt);
        let stared = self.stale > guards.stare_seconds
            || doubts && self.clue == Clue::Shadow && self.held > guards.stare_seconds;
        match self.mind {
            Chasing if stood.is_some() && !self.tracking(guards) => Searching,
            _ if fresh && self.suspicion >= 1.0 && self.clue == Clue::Sight => Chasing,
            Patrolling | Dozing | Relighting if fresh && self.suspicion >= guards.glimpse => {
                Noticing
            }
            Patrolling if self.dozes && stood > Some(guards.wakeful_seconds) => Dozing,
            Dozing if self.held > guards.doze_seconds => Patrolling,
            Relighting if self.chore.is_none() => Patrolling,
            Noticing if stared && doubts => Investigating,
            Noticing if stared => Patrolling,
            Investigating if stood > Some(guards.inspect_seconds) => Patrolling,
            Answering if stood > Some(guards.stare_seconds) => Searching,
            Searching if self.held > self.patience => Patrolling,
            unchanged => unchanged,
        }
    }

    /// Comes to a new state of mind.
    pub(super) fn adopt(&mut self, mind: Mind, guards: &Guards, dice: &mut Dice) {
        (self.mind, self.held, self.arrived) = (mind, 0.0, None);
        self.chore.take_if(|_| mind != Mind::Relighting);
        if mind == Mind::Searching {
            let (shortest, longest) = guards.search_seconds;
            self.patience = shortest.lerp(longest, dice.random());
            self.spot = self.lead;
        }
    }
}
