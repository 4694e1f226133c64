//! Attacks: a wind-up that warns, a strike, and a moment to recover, or longer if it is parried.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, World};

use super::body::Body;
use super::crowd::Lively;
use super::missile::Missile;
use super::player::Player;
use super::puppet::Puppet;
use super::quarry::Quarry;
use super::stage::Stage;
use super::turns::Approach;
use super::{Event, Noise, STEP, Sound, Who, guard};
use crate::content::tuning::{Fighter, Melee};

/// The greatest difference in height across which a blow lands.
const ARM_HEIGHT: f32 = 1.6;
/// An attacker's target must lie ahead of it by this cosine.
const AHEAD: f32 = 0.5;
/// A lunge ends at this share of the weapon's range from its target.
const ARMS_LENGTH: f32 = 0.95;
/// The speed toward there, for each tile that is left.
const BRAKING: f32 = 10.0;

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
    /// What it is closing on in this step.
    pub approach: Option<Approach>,
    /// Whether it is another's turn there.
    pub waiting: bool,
    /// The seconds since it last struck.
    pub since_blow: f32,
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
            approach: None,
            waiting: false,
            since_blow: f32::MAX,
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

    /// Whether it is dealing a blow by hand, or has just done so. No other may then begin one.
    pub fn has_turn(&self, melee: &Melee) -> bool {
        !self.fighter.weapon.shoots() && (self.due().is_some() || self.since_blow < melee.pause)
    }

    /// How fast the target whom it means to harm is making off in `direction`.
    pub fn flight(&self, direction: Vec2) -> f32 {
        let target = self.target.filter(|_| self.willing || self.busy());
        target.map_or(0.0, |it| it.velocity.dot(direction).max(0.0))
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
        let line = || match self.fighter.weapon.shoots() {
            true => self.sighted,
            false => {
                let shoulder = body.at + Vec3::Z * ARM_HEIGHT;
                way.z.abs() < ARM_HEIGHT && stage.terrain().clear(shoulder, target.chest)
            }
        };
        way.xy().length() <= distance && ahead && line()
    }

    /// Turns `body` to the target, and carries it forward through the wind-up.
    fn press(&mut self, body: &mut Body, puppet: &mut Puppet) {
        let weapon = self.fighter.weapon;
        puppet.gesture = Some(match self.phase {
            Phase::Ready => return,
            Phase::WindingUp(_) => ("windup", weapon.windup),
            Phase::Recovering(_) => ("strike", weapon.recovery),
            Phase::Staggering(_) => ("stagger", weapon.stagger),
        });
        let Some(target) = self.target else {
            return body.face(body.at.xy());
        };
        let (goal, speed) = (target.at.xy(), self.fighter.run * weapon.lunge);
        body.face(goal);
        self.approach = (!weapon.shoots()).then_some(Approach { goal, speed });
        if let Some(due) = self.due() {
            let (range, speed) = match due < weapon.pounce {
                true => (weapon.range.min(1.0), self.fighter.run),
                false => (weapon.range, speed),
            };
            let left = body.at.xy().distance(goal) - range * ARMS_LENGTH;
            let wanted = left * BRAKING + self.flight(body.heading);
            body.wish = body.heading * wanted.clamp(-speed / 3.0, speed);
        }
    }
}

/// Starts and carries through every attack, and returns the blows that reach somebody.
pub fn fight(world: &mut World, stage: &Stage, events: &mut Vec<Event>) -> Vec<Blow> {
    let (mut blows, mut arrows) = (Vec::new(), Vec::new());
    let mut turns = turns(world, &stage.tuning.melee);
    let attackers = world.query_mut::<(Entity, &Who, &mut Attack, &mut Body, &mut Puppet)>();
    for (entity, &who, attack, body, puppet) in attackers.with::<&Lively>() {
        let weapon = attack.fighter.weapon;
        let (shoots, victim) = (weapon.shoots(), attack.target.map(|it| it.entity));
        let taken = || turns.iter().any(|&(by, at)| at == victim && by != entity);
        let free = attack.willing && !body.climbing() && (shoots || !attack.waiting && !taken());
        attack.since_blow += STEP;
        let within = |distance| attack.covers(distance, body, stage);
        attack.phase = match attack.phase {
            Phase::Ready if free && within(weapon.range) => {
                turns.extend((!shoots).then_some((entity, victim)));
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
                attack.since_blow = 0.0;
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

/// Each attacker whose turn it is, and at whom.
fn turns(world: &mut World, melee: &Melee) -> Vec<(Entity, Option<Entity>)> {
    let attacks = world.query_mut::<(Entity, &Attack)>().with::<&Lively>();
    let held = attacks.into_iter().filter(|(_, it)| it.has_turn(melee));
    let victim = |attack: &Attack| attack.target.map(|it| it.entity);
    held.map(|(entity, it)| (entity, victim(it))).collect()
}

/// Lets `blow` take a guard's life or the player's health, unless the player's blade is in its way.
pub fn land(world: &mut World, stage: &Stage, blow: Blow, events: &mut Vec<Event>) {
    let tuning = &stage.tuning;
    if blow.victim != stage.cast.player {
        let at = guard::fell(world, blow.victim);
        events.push(Event::Slain(at));
        events.push(Noise::event(Sound::Cry, at, tuning.hollow.cry_noise));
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
