use glam::{Vec2, Vec3Swizzles};
use hecs::World;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Eyes;
use crate::content::GuardKind;
use crate::content::tuning::{Guards, Lines};
use crate::sim::body::Body;
use crate::sim::crowd::Lively;
use crate::sim::game::Dice;
use crate::sim::hud::Speech;
use crate::sim::journey::Journey;
use crate::sim::noise::{Ears, Heard};
use crate::sim::player::Quarry;
use crate::sim::stage::Stage;
use crate::sim::{Event, Noise, STEP, Sound};

/// A player this near a guard's centre has walked into it.
const TOUCH: f32 = 0.62;

/// A guard's state of mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mind {
    /// At work, or on the way back to it.
    Patrolling,
    /// Stopped, and staring at something half seen or heard.
    Noticing,
    /// Walking over to look.
    Investigating,
    /// Running to another's shout.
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
    /// The least suspicion that a guard in this state holds.
    fn floor(self, guards: &Guards) -> f32 {
        match self {
            Self::Patrolling | Self::Dozing | Self::Relighting | Self::Down => 0.0,
            Self::Noticing => guards.glimpse,
            Self::Investigating => guards.doubt,
            Self::Answering | Self::Searching => guards.doubt.midpoint(1.0),
            Self::Chasing => 1.0,
        }
    }

    fn lines(self, lines: &Lines) -> &[String] {
        match self {
            Self::Patrolling => &lines.patrolling,
            Self::Noticing => &lines.noticing,
            Self::Investigating => &lines.investigating,
            Self::Answering => &lines.answering,
            Self::Chasing => &lines.chasing,
            Self::Searching => &lines.searching,
            Self::Dozing | Self::Relighting | Self::Down => &[],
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
    /// Where it last saw or heard something.
    pub(super) lead: Vec2,
    /// The seconds since then.
    pub(super) stale: f32,
    /// The place that it is trying in a search.
    pub(super) spot: Vec2,
    /// The seconds for which it has stood where it was going, and the way that it faced on arrival.
    pub(super) arrived: Option<(f32, Vec2)>,
    /// The seconds that are left of a search, or of the shout that opens a chase.
    countdown: f32,
}

impl Guard {
    /// At work.
    pub fn new(kind: GuardKind) -> Self {
        Self {
            kind,
            mind: Mind::Patrolling,
            suspicion: 0.0,
            lead: Vec2::ZERO,
            stale: f32::MAX,
            spot: Vec2::ZERO,
            arrived: None,
            countdown: 0.0,
        }
    }

    fn follow(&mut self, lead: Vec2) {
        (self.lead, self.spot, self.stale, self.arrived) = (lead, lead, 0.0, None);
    }

    /// Takes in what its eyes report. Suspicion holds for as long as a stare, and then drains.
    fn see(&mut self, seeing: Option<f32>, quarry: Option<&Quarry>, stage: &Stage) {
        let guards = &stage.tuning.guards;
        self.stale += STEP;
        match (seeing, quarry) {
            (Some(rate), Some(quarry)) => {
                self.suspicion += rate * STEP;
                self.follow(quarry.at.xy());
            }
            (None, Some(quarry)) if self.tracking(guards) => self.lead = quarry.at.xy(),
            _ if self.stale > guards.stare_seconds + STEP => {
                self.suspicion -= STEP / stage.tuning.senses.calm_seconds;
            }
            _ => {}
        }
    }

    /// Whether it is in a chase and knows where the player is.
    pub(super) fn tracking(&self, guards: &Guards) -> bool {
        self.mind == Mind::Chasing && self.stale < guards.memory_seconds
    }

    /// Whether it is still giving the shout that opens a chase.
    pub(super) fn shouting(&self) -> bool {
        self.mind == Mind::Chasing && self.countdown > 0.0
    }

    /// Takes in a noise, and returns the state of mind that it calls for.
    fn hear(&mut self, heard: Heard, guards: &Guards) -> Option<Mind> {
        if let Sound::Shout(about) = heard.noise.sound {
            return (self.mind != Mind::Chasing).then(|| {
                self.follow(about.xy());
                Mind::Answering
            });
        }
        // A guard who is already staring does not put off going to look with each new step.
        let stale = self.stale;
        self.follow(heard.noise.at.xy());
        if self.mind == Mind::Noticing && heard.nearest {
            self.stale = stale;
        }
        self.suspicion = self.suspicion.max(match heard.nearest {
            true => guards.doubt,
            false => guards.glimpse,
        });
        None
    }

    /// The state of mind that follows from what it now believes.
    fn reasoned(&self, guards: &Guards) -> Mind {
        let stood = self.arrived.map(|(seconds, _)| seconds);
        match self.mind {
            Mind::Chasing if stood.is_some() && !self.tracking(guards) => Mind::Searching,
            _ if self.suspicion >= 1.0 && self.stale == 0.0 => Mind::Chasing,
            Mind::Patrolling if self.suspicion >= guards.glimpse && self.stale == 0.0 => {
                Mind::Noticing
            }
            Mind::Noticing if self.stale > guards.stare_seconds => {
                match self.suspicion >= guards.doubt {
                    true => Mind::Investigating,
                    false => Mind::Patrolling,
                }
            }
            Mind::Investigating if stood > Some(guards.inspect_seconds) => Mind::Patrolling,
            Mind::Answering if stood > Some(guards.stare_seconds) => Mind::Searching,
            Mind::Searching if self.countdown <= 0.0 => Mind::Patrolling,
            unchanged => unchanged,
        }
    }

    fn adopt(&mut self, mind: Mind, guards: &Guards, dice: &mut Dice) {
        (self.mind, self.spot, self.arrived) = (mind, self.lead, None);
        let (shortest, longest) = guards.search_seconds;
        self.countdown = match mind {
            Mind::Searching => dice.random_range(shortest..=longest),
            Mind::Chasing => guards.shout_seconds,
            _ => 0.0,
        };
    }
}

/// Lets each guard weigh what it sees and hears, and say so if that changes its mind.
pub fn think(
    world: &mut World,
    stage: &Stage,
    quarry: Option<&Quarry>,
    dice: &mut Dice,
    events: &mut Vec<Event>,
) {
    let guards = &stage.tuning.guards;
    type Thinker<'a> = (&'a mut Guard, &'a mut Speech, &'a mut Journey, &'a Body);
    let thinkers = world.query_mut::<(Thinker, &Eyes, &mut Ears)>();
    for ((guard, speech, journey, body), eyes, ears) in thinkers.with::<&Lively>() {
        guard.countdown -= STEP;
        guard.see(eyes.seeing, quarry, stage);
        let heard = ears.heard.take().or_else(|| jolt(body, quarry?));
        let called = heard.and_then(|heard| guard.hear(heard, guards));
        let mind = match guard.reasoned(guards) {
            Mind::Chasing => Mind::Chasing,
            reasoned => called.unwrap_or(reasoned),
        };
        if mind != guard.mind {
            guard.adopt(mind, guards, dice);
            journey.abandon();
            if let Some(line) = mind.lines(&guards.lines).choose(dice) {
                speech.say(line, stage);
            }
            let (at, kind, clue) = (body.at, guard.kind, None);
            events.push(Event::Minded {
                at,
                kind,
                mind,
                clue,
            });
            if mind == Mind::Chasing {
                events.push(Event::Noise(Noise {
                    sound: Sound::Shout(stage.terrain().surface(guard.lead)),
                    at: stage.terrain().surface(body.at.xy()),
                    range: stage.tuning.senses.shout,
                }));
            }
        }
        guard.suspicion = guard.suspicion.clamp(mind.floor(guards), 1.0);
    }
}

/// A player who touches a guard is noticed as a step at its heel would be, however quiet.
fn jolt(body: &Body, quarry: &Quarry) -> Option<Heard> {
    let distance = body.at.distance(quarry.at);
    (distance < TOUCH).then_some(Heard {
        noise: Noise {
            sound: Sound::Step,
            at: quarry.at,
            range: TOUCH,
        },
        distance,
        nearest: true,
    })
}
