//! Attacks: a wind-up that warns, a strike, and a moment to recover, or longer if it is parried.

use glam::{Vec3, Vec3Swizzles};
use hecs::{Entity, World};

use super::body::Body;
use super::crowd::Lively;
use super::missile::Missile;
use super::player::{Player, Quarry};
use super::puppet::Puppet;
use super::stage::Stage;
use super::{Event, Noise, STEP, Sound, Who, guard};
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
    /// Whom its mind has chosen.
    pub target: Option<Quarry>,
    /// Whether its mind knows where they are and means harm.
    pub willing: bool,
    /// Whether it has them in sight, which a missile needs.
    pub sighted: bool,
    phase: Phase,
}

/// Each holds the seconds that are left of it.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Ready,
    WindingUp(f32),
    Recovering(f32),
    Staggering(f32),
}

/// A strike or an arrow that has reached somebody.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    /// What dealt it.
    pub who: Who,
    /// Which one, unless it is an arrow.
    pub attacker: Option<Entity>,
    /// Whom it reached.
    pub victim: Entity,
}

impl Attack {
    /// At rest.
    pub fn new(fighter: Fighter) -> Self {
        Self {
            fighter,
            target: None,
            willing: false,
            sighted: false,
            phase: Phase::Ready,
        }
    }

    /// Whether a wind-up, a strike or a stagger is under way.
    pub fn busy(&self) -> bool {
        !matches!(self.phase, Phase::Ready)
    }

    /// During a wind-up, the seconds until the strike.
    pub fn due(&self) -> Option<f32> {
        match self.phase {
            Phase::WindingUp(left) => Some(left),
            _ => None,
        }
    }

    /// The same, if the strike is meant for `victim`.
    pub fn due_at(&self, victim: Entity) -> Option<f32> {
        self.target.filter(|it| it.entity == victim).and(self.due())
    }

    /// Drops whatever was under way.
    pub fn abandon(&mut self) {
        *self = Self::new(self.fighter);
    }

    /// Whether it has a line on its target from no further than `distance`.
    fn covers(&self, distance: f32, body: &Body, stage: &Stage) -> bool {
        let Some(target) = &self.target else {
            return false;
        };
        let way = target.at - body.at;
        let ahead = way.xy().normalize_or(body.heading).dot(body.heading) > AHEAD;
        let line = || match self.fighter.weapon.arrow_speed > 0.0 {
            true => self.sighted,
            false => {
                let shoulder = body.at + Vec3::Z * ARM_HEIGHT;
                way.z.abs() < ARM_HEIGHT && stage.terrain().clear(shoulder, target.chest)
            }
        };
        way.xy().length() <= distance && ahead && line()
    }

    /// Turns `body` to the target, and carries it forward through the wind-up.
    fn press(&self, body: &mut Body, puppet: &mut Puppet) {
        let weapon = self.fighter.weapon;
        puppet.gesture = Some(match self.phase {
            Phase::Ready => return,
            Phase::WindingUp(_) => ("windup", weapon.windup),
            Phase::Recovering(_) => ("strike", weapon.recovery),
            Phase::Staggering(_) => ("stagger", weapon.stagger),
        });
        let target = self.target.map_or(body.at, |target| target.at).xy();
        body.face(target);
        if self.due().is_some() && body.at.xy().distance(target) > ARMS_LENGTH {
            body.wish = body.heading * self.fighter.run * weapon.lunge;
        }
    }
}

/// Starts and carries through every attack, and returns the blows that reach somebody.
pub fn fight(world: &mut World, stage: &Stage, events: &mut Vec<Event>) -> Vec<Blow> {
    let (mut blows, mut arrows) = (Vec::new(), Vec::new());
    let attackers = world.query_mut::<(Entity, &Who, &mut Attack, &mut Body, &mut Puppet)>();
    for (entity, &who, attack, body, puppet) in attackers.with::<&Lively>() {
        let weapon = attack.fighter.weapon;
        let shoots = weapon.arrow_speed > 0.0;
        let within = |distance| attack.covers(distance, body, stage);
        attack.phase = match attack.phase {
            Phase::Ready if attack.willing && !body.climbing() && within(weapon.range) => {
                events.push(Event::WoundUp(body.at, who));
                Phase::WindingUp(weapon.windup)
            }
            Phase::WindingUp(_) if shoots && !attack.willing => Phase::Ready,
            Phase::WindingUp(left) if left > STEP => Phase::WindingUp(left - STEP),
            // An archer holds his draw through a moment's loss of sight.
            drawn @ Phase::WindingUp(_) if shoots && !attack.sighted => drawn,
            Phase::WindingUp(_) => {
                events.push(Event::Struck(body.at, who));
                let bow = body.at + Vec3::Z * stage.tuning.senses.eye;
                match attack.target.filter(|_| within(weapon.reach)) {
                    Some(it) if shoots => {
                        arrows.push((Missile::arrow(who, bow, &it, weapon.arrow_speed),));
                    }
                    Some(it) => blows.push(Blow {
                        who,
                        attacker: Some(entity),
                        victim: it.entity,
                    }),
                    None => {}
                }
                Phase::Recovering(weapon.recovery)
            }
            Phase::Recovering(left) if left > STEP => Phase::Recovering(left - STEP),
            Phase::Staggering(left) if left > STEP => Phase::Staggering(left - STEP),
            _ => Phase::Ready,
        };
        attack.press(body, puppet);
    }
    for arrow in arrows {
        world.spawn(arrow);
    }
    blows
}

/// Lets `blow` take a guard's life or the player's health, unless the player's blade is in its way.
pub fn land(world: &mut World, stage: &Stage, blow: Blow, events: &mut Vec<Event>) {
    let tuning = &stage.tuning;
    if blow.victim != stage.cast.player {
        let at = guard::fell(world, blow.victim);
        events.push(Event::Slain(at));
        events.push(Noise::event(Sound::Scuffle, at, tuning.hollow.cry_noise));
        return;
    }
    let mut player = world.query_one::<(&mut Player, &Body)>(blow.victim);
    let (player, body) = player.get().expect("the player is never despawned");
    let mut attack = blow
        .attacker
        .and_then(|it| world.get::<&mut Attack>(it).ok());
    let too_heavy = attack
        .as_ref()
        .is_some_and(|it| it.fighter.weapon.stagger <= 0.0);
    if player.since_parry <= tuning.parry.window && !too_heavy {
        if let Some(attack) = &mut attack {
            attack.phase = Phase::Staggering(attack.fighter.weapon.stagger);
        }
        player.since_flash = 0.0;
        events.push(Event::Parried(body.at, blow.who));
        events.push(Noise::event(
            Sound::Scuffle,
            body.at,
            tuning.parry.clash_noise,
        ));
    } else if player.since_hit > tuning.player.grace_seconds {
        player.health = player.health.saturating_sub(1);
        player.since_hit = 0.0;
        events.push(Event::Hurt(blow.who));
    }
}
