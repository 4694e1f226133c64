//! Attacks: a wind-up that warns, a strike, and a moment to recover.

use glam::{Vec3, Vec3Swizzles};
use hecs::World;

use super::body::Body;
use super::crowd::Lively;
use super::player::Quarry;
use super::puppet::Puppet;
use super::stage::Stage;
use super::{Event, STEP, Who};
use crate::content::tuning::Fighter;

/// The greatest difference in height across which a blow lands.
const ARM_HEIGHT: f32 = 1.6;
/// An attacker's target must lie ahead of it by this cosine.
const AHEAD: f32 = 0.5;
/// A lunge stops this far short of its target.
const ARMS_LENGTH: f32 = 0.8;

/// A creature's means of attack. While one is under way, it overrules the creature's mind.
#[derive(Clone, Debug)]
pub struct Attack {
    /// Its speeds and weapon.
    pub fighter: Fighter,
    /// Whether its mind knows where the player is and means harm.
    pub willing: bool,
    /// Whether it has the player in sight, which a missile needs.
    pub sighted: bool,
    /// Whose it is.
    pub who: Who,
    phase: Phase,
}

/// Each holds the seconds that are left of it.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Ready,
    WindingUp(f32),
    Recovering(f32),
}

impl Attack {
    /// At rest.
    pub fn new(who: Who, fighter: Fighter) -> Self {
        Self {
            who,
            fighter,
            willing: false,
            sighted: false,
            phase: Phase::Ready,
        }
    }

    /// Whether a wind-up or a strike is under way.
    pub fn busy(&self) -> bool {
        !matches!(self.phase, Phase::Ready)
    }

    /// Whether it has a line on `quarry` from no further than `distance`.
    fn covers(&self, distance: f32, body: &Body, quarry: &Quarry, stage: &Stage) -> bool {
        let way = quarry.at - body.at;
        let ahead = way.xy().normalize_or(body.heading).dot(body.heading) > AHEAD;
        let line = || match self.fighter.weapon.missile {
            true => self.sighted,
            false => {
                let shoulder = body.at + Vec3::Z * ARM_HEIGHT;
                way.z.abs() < ARM_HEIGHT && stage.terrain().clear(shoulder, quarry.chest)
            }
        };
        way.xy().length() <= distance && ahead && line()
    }
}

/// Starts, carries through and lands every attack.
pub fn fight(world: &mut World, stage: &Stage, quarry: Option<&Quarry>, events: &mut Vec<Event>) {
    let attackers = world.query_mut::<(&mut Attack, &mut Body, &mut Puppet)>();
    for (attack, body, puppet) in attackers.with::<&Lively>() {
        let weapon = attack.fighter.weapon;
        let within = |distance| quarry.is_some_and(|it| attack.covers(distance, body, it, stage));
        attack.phase = match attack.phase {
            Phase::Ready if attack.willing && !body.climbing() && within(weapon.range) => {
                events.push(Event::WoundUp(body.at, attack.who));
                Phase::WindingUp(weapon.windup)
            }
            Phase::WindingUp(_) if weapon.missile && !attack.sighted => Phase::Ready,
            Phase::WindingUp(left) if left > STEP => Phase::WindingUp(left - STEP),
            Phase::WindingUp(_) => {
                events.push(Event::Struck(body.at, attack.who));
                events.extend(within(weapon.reach).then_some(Event::Hurt(attack.who)));
                Phase::Recovering(weapon.recovery)
            }
            Phase::Recovering(left) if left > STEP => Phase::Recovering(left - STEP),
            Phase::Ready | Phase::Recovering(_) => Phase::Ready,
        };
        puppet.gesture = match attack.phase {
            Phase::Ready => None,
            Phase::WindingUp(_) => Some(("windup", weapon.windup)),
            Phase::Recovering(_) => Some(("strike", weapon.recovery)),
        };
        if let Some(quarry) = quarry.filter(|_| attack.busy()) {
            body.face(quarry.at.xy());
            let far = body.at.xy().distance(quarry.at.xy()) > ARMS_LENGTH;
            if far && matches!(attack.phase, Phase::WindingUp(_)) {
                body.wish = body.heading * attack.fighter.run * weapon.lunge;
            }
        }
    }
}
