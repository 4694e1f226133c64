use std::f32::consts::TAU;

use glam::{FloatExt, Vec2, Vec3Swizzles};
use hecs::{Entity, World};

use super::{Eyes, Guard, Mind, Patrol};
use crate::sim::crowd::Lively;
use crate::sim::game::Dice;
use crate::sim::hearth::{self, Hearth};
use crate::sim::limbs::{Limbs, Parts};
use crate::sim::player::FALL_SECONDS;
use crate::sim::quarry::Quarry;
use crate::sim::stage::Stage;
use crate::sim::turns::Approach;
use crate::sim::{Event, Gait, STEP};

/// A guard stops this short of a place that others may be making for too.
const ELBOW_ROOM: f32 = 0.9;

/// The steps between tries for a post that a crowd or a gate kept its guard from.
const RETRY_STEPS: u32 = 180;
/// How near a guard must get to a flame to light it.
const KINDLING_REACH: f32 = 1.7;

/// A guard, as it acts on its state of mind.
struct Actor<'a> {
    guard: &'a mut Guard,
    patrol: &'a mut Patrol,
    limbs: Limbs<'a>,
}

/// Has each guard do what its state of mind calls for.
pub fn act(
    world: &mut World,
    stage: &Stage,
    quarry: Option<&Quarry>,
    dice: &mut Dice,
    events: &mut Vec<Event>,
) {
    let guards = &stage.tuning.guards;
    let mut chores = Vec::new();
    let actors = world.query_mut::<(&mut Guard, &mut Patrol, &Eyes, Parts)>();
    for (guard, patrol, eyes, parts) in actors.with::<&Lively>() {
        let limbs = Limbs::new(parts);
        let mut actor = Actor {
            guard,
            patrol,
            limbs,
        };
        let (mind, lead, held) = (actor.guard.mind, actor.guard.lead, actor.guard.held);
        let (easy, urgent) = guards.turn_rate;
        actor.limbs.body.turn_rate = easy.lerp(urgent, actor.guard.suspicion);
        actor.limbs.attack.target = quarry.copied();
        actor.limbs.attack.sighted = eyes.seeing.is_some();
        actor.limbs.attack.willing = actor.guard.tracking(guards);
        (actor.limbs.puppet.resting, actor.limbs.puppet.gesture) = ("alert", None);
        actor.limbs.puppet.gait = match mind {
            Mind::Chasing | Mind::Answering => Gait::Run,
            _ => Gait::Walk,
        };
        match mind {
            _ if actor.limbs.attack.busy() => actor.limbs.journey.abandon(),
            Mind::Down => {
                actor.limbs.puppet.resting = "lie";
                actor.limbs.puppet.gesture =
                    (held < FALL_SECONDS).then_some(("fall", FALL_SECONDS));
            }
            Mind::Dozing => {
                (actor.limbs.body.wish, actor.limbs.puppet.resting) = (Vec2::ZERO, "doze")
            }
            Mind::Patrolling => actor.keep_watch(stage),
            Mind::Noticing => actor.limbs.body.face(actor.guard.spot),
            Mind::Relighting if held < guards.stare_seconds => actor.limbs.body.face(lead),
            Mind::Relighting => chores.extend(actor.relight(stage)),
            Mind::Chasing if held < guards.shout_seconds || actor.has_shot() => {
                actor.limbs.journey.abandon();
                actor.limbs.body.face(lead);
            }
            Mind::Chasing | Mind::Answering => {
                if actor
                    .go(lead, actor.limbs.attack.fighter.run, stage)
                    .is_some()
                {
                    actor.limbs.body.face(lead);
                }
            }
            Mind::Investigating => drop(actor.inspect(lead, stage)),
            Mind::Searching => {
                if actor.inspect(actor.guard.spot, stage) > guards.search_pause {
                    actor.guard.spot = stage.somewhere_near(lead, guards.search_radius, dice);
                    actor.guard.arrived = None;
                }
            }
        }
    }
    for (flame, reached) in chores {
        if reached {
            events.extend(hearth::kindle(world, stage, flame, true));
        } else if let Ok(hearth) = world.query_one_mut::<&mut Hearth>(flame) {
            hearth.tended = false;
        }
    }
}

impl Actor<'_> {
    /// Goes toward `goal`. Once as near as it can get, returns [`Guard::arrived`].
    fn go(&mut self, goal: Vec2, speed: f32, stage: &Stage) -> Option<(f32, Vec2)> {
        let here = self.limbs.body.at.xy();
        let there = stage.terrain().surface(goal);
        let shoots = self.limbs.attack.fighter.weapon.shoots();
        let alone = matches!(self.guard.mind, Mind::Patrolling | Mind::Relighting);
        self.limbs.attack.approach = (!alone).then_some(Approach { goal, speed });
        let near = match self.guard.mind {
            Mind::Patrolling => false,
            _ if self.limbs.attack.waiting => {
                self.limbs.journey.abandon();
                true
            }
            // An archer gives up no height for anybody below.
            _ if shoots && self.limbs.body.at.z - there.z > 1.5 => true,
            _ => {
                there.distance(self.limbs.body.at) < ELBOW_ROOM && !stage.gates.between(here, goal)
            }
        };
        match (!near).then(|| self.limbs.journey.toward(goal, self.limbs.body, stage)) {
            Some(Some(direction)) => {
                self.limbs.body.stride(direction, speed);
                self.guard.arrived = None;
            }
            _ => {
                let short = here.distance(goal) > ELBOW_ROOM;
                let facing = match short {
                    true => (goal - here).normalize(),
                    false => self.limbs.body.heading,
                };
                self.limbs.body.wish = Vec2::ZERO;
                self.guard.arrived.get_or_insert((0.0, facing)).0 += STEP;
            }
        }
        self.guard.arrived
    }

    /// Sweeps its gaze to both sides of `ahead`, `haste` times as wide and as fast as at ease.
    fn look_round(&mut self, (stood, ahead): (f32, Vec2), haste: f32, stage: &Stage) {
        let guards = &stage.tuning.guards;
        let sweep = (stood * haste / guards.look_seconds * TAU).sin();
        let angle = (guards.look_angle * haste * sweep).to_radians();
        self.limbs.body.look = Some(Vec2::from_angle(angle).rotate(ahead));
        self.limbs.puppet.resting = "look";
    }

    fn keep_watch(&mut self, stage: &Stage) {
        self.limbs.puppet.resting = "idle";
        let walk = self.limbs.attack.fighter.walk;
        if let Some((stood, facing)) = self.go(self.patrol.goal(), walk, stage) {
            self.look_round((stood, self.patrol.post().unwrap_or(facing)), 1.0, stage);
            let short = self.limbs.body.at.xy().distance(self.patrol.goal()) > ELBOW_ROOM;
            if self.patrol.move_on(stood) {
                self.limbs.journey.abandon();
                self.guard.arrived = None;
            } else if short && stage.clock.every(RETRY_STEPS, 0) {
                self.limbs.journey.abandon();
            }
        }
    }

    /// Walks to `spot` and looks round warily. Returns the seconds that it has spent there.
    fn inspect(&mut self, spot: Vec2, stage: &Stage) -> f32 {
        let Some(arrived) = self.go(spot, self.limbs.attack.fighter.walk, stage) else {
            return 0.0;
        };
        self.look_round(arrived, 2.0, stage);
        arrived.0
    }

    /// Walks to a cold flame and kneels. Once done, returns the flame and whether it was in reach.
    fn relight(&mut self, stage: &Stage) -> Option<(Entity, bool)> {
        let (at, seconds) = (self.guard.lead, stage.tuning.guards.relight_seconds);
        let (stood, _) = self.go(at, self.limbs.attack.fighter.walk, stage)?;
        let reached = self.limbs.body.at.xy().distance(at) < KINDLING_REACH;
        self.limbs.body.face(at);
        self.limbs.puppet.gesture = reached.then_some(("kneel", seconds));
        Some((self.guard.chore.take_if(|_| stood > seconds)?, reached))
    }

    /// Whether it is an archer who need come no nearer.
    fn has_shot(&self) -> bool {
        let weapon = self.limbs.attack.fighter.weapon;
        let in_range = self.limbs.body.at.xy().distance(self.guard.lead) < weapon.range;
        weapon.shoots() && self.limbs.attack.willing && in_range
    }
}
