//! What the player does with its hands: the use key, throwing and parrying.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::Entity;

use super::{Lantern, Pack, Player};
use crate::geometry::Rect;
use crate::scene::Deed;
use crate::sim::body::Body;
use crate::sim::guard::{self, Eyes, Guard};
use crate::sim::missile::Missile;
use crate::sim::tidings::Tidings;
use crate::sim::{Event, Game, Input, Mind, Noise, Sound, hearth};

/// The greatest difference in height across which the player can lay hands on something.
const LEVEL: f32 = 1.1;

/// What the use key would do.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    /// What.
    pub deed: Deed,
    /// To what.
    pub target: Target,
    /// The top of that.
    pub at: Vec3,
}

/// What a deed is done to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// A guard.
    Guard(Entity),
    /// A campfire or a lamp.
    Flame(Entity),
    /// The gate of this number.
    Gate(usize),
}

impl Game {
    /// Does what `input` asks of the player's hands.
    pub(in crate::sim) fn handle(&mut self, input: &Input, events: &mut Vec<Event>) {
        if input.parry {
            self.parry(events);
        }
        if let Some(offer) = input.act.then(|| self.offer()).flatten() {
            self.accept(offer, events);
        }
        if input.throw && self.player(Player::free) {
            self.throw(input.aim.filter(|aim| aim.is_finite()), events);
        }
    }

    /// What the use key would do now. A guard comes first, and then whatever is nearest.
    pub(in crate::sim) fn offer(&self) -> Option<Offer> {
        if self.outcome().is_some() || !self.player(Player::free) {
            return None;
        }
        let nearest =
            |offers: Vec<(f32, Offer)>| offers.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        let things = || nearest([self.flame_offers(), self.gate_offers()].concat());
        nearest(self.guard_offers()).or_else(things).map(|it| it.1)
    }

    fn guard_offers(&self) -> Vec<(f32, Offer)> {
        let (feet, tuning) = (self.focus(1.0), &self.stage.tuning.player);
        let guards = self.world.view::<(&Guard, &Eyes, &Body)>();
        let near = self.crowd.touching(Rect::around(feet.xy(), tuning.reach));
        let offers = near.filter_map(|entity| {
            let (guard, eyes, body) = guards.get(entity)?;
            let unaware =
                eyes.seeing.is_none() && !matches!(guard.mind, Mind::Chasing | Mind::Down);
            let offer = Offer {
                deed: Deed::KnockOut,
                target: Target::Guard(entity),
                at: body.at + Vec3::Z * tuning.head,
            };
            let distance = body.at.distance(feet);
            let open = || self.stage.terrain().clear(feet + Vec3::Z, offer.at);
            (unaware && distance < tuning.reach && open()).then_some((distance, offer))
        });
        offers.collect()
    }

    fn flame_offers(&self) -> Vec<(f32, Offer)> {
        let (feet, tuning) = (self.focus(1.0), &self.stage.tuning.player);
        let near = self.hearths(tuning.reach.max(tuning.lighting_reach));
        let flames = near.into_iter().filter(|it| {
            (!it.lit || it.flame.xy().distance(feet.xy()) <= tuning.reach)
                && it.flame.z - feet.z <= tuning.highest_flame
                && it.ground.z - feet.z > -LEVEL
                && self
                    .stage
                    .terrain()
                    .clear(feet + Vec3::Z * tuning.head, it.flame)
        });
        let offers = flames.map(|it| {
            let offer = Offer {
                deed: if it.lit { Deed::Douse } else { Deed::Light },
                target: Target::Flame(it.entity),
                at: it.flame + Vec3::Z * 0.6,
            };
            (it.flame.xy().distance(feet.xy()), offer)
        });
        offers.collect()
    }

    fn gate_offers(&self) -> Vec<(f32, Offer)> {
        let (feet, pack) = (self.focus(1.0), self.own::<Pack>());
        let near = self
            .stage
            .gates
            .near(feet.xy(), self.stage.tuning.player.reach);
        let level = near.filter(|(_, gate)| (gate.at.z - feet.z).abs() < LEVEL);
        let offers = level.filter_map(|(number, gate)| {
            let deed = match (gate.open, gate.yields_to(&pack.keys)) {
                // Nobody should lock themselves in.
                (true, false) => return None,
                (true, true) => Deed::Shut,
                (false, false) => Deed::Rattle,
                (false, true) if gate.lock.is_some() => Deed::Unlock,
                (false, true) => Deed::Open,
            };
            let (target, at) = (Target::Gate(number), gate.at.with_z(gate.screen.top));
            Some((gate.screen.distance(feet.xy()), Offer { deed, target, at }))
        });
        offers.collect()
    }

    fn accept(&mut self, Offer { deed, target, at }: Offer, events: &mut Vec<Event>) {
        let tuning = self.stage.tuning.clone();
        let begin = |game: &Self, clip, seconds| {
            game.own_mut::<Player>().begin(clip, seconds, Some(at.xy()));
        };
        match target {
            Target::Guard(entity) => {
                begin(self, "knock", tuning.player.knock_seconds);
                let at = guard::fell(&mut self.world, entity);
                self.knockouts += 1;
                events.push(Event::KnockedOut(at));
                events.push(Noise::event(Sound::Scuffle, at, tuning.player.knock_noise));
            }
            Target::Flame(entity) => {
                let lit = deed == Deed::Light;
                match lit {
                    true => self.kneel_to_light(at.xy()),
                    false => begin(self, "kneel", tuning.player.kneel_seconds),
                }
                events.extend(hearth::kindle(&mut self.world, &self.stage, entity, lit));
            }
            Target::Gate(number) => self.work_gate(number, deed, events),
        }
    }

    /// Kneels, with the lantern open, to a flame `at` a point.
    pub(in crate::sim) fn kneel_to_light(&mut self, at: Vec2) {
        let seconds = self.stage.tuning.player.kneel_seconds;
        self.own_mut::<Player>().begin("kneel", seconds, Some(at));
        self.own_mut::<Lantern>().kindling = seconds;
    }

    fn work_gate(&mut self, number: usize, deed: Deed, events: &mut Vec<Event>) {
        let gate = &self.stage.gates.all()[number];
        let (at, tuning) = (gate.at, &self.stage.tuning);
        if let (Deed::Rattle, Some(key)) = (deed, &gate.lock) {
            self.own_mut::<Tidings>()
                .tell(&tuning.news.locked.replace("{key}", key));
            events.push(Event::Rattled(at));
            return;
        }
        if deed == Deed::Unlock {
            self.stage.gates.unlock(number);
            events.push(Event::Unlocked(at));
        }
        events.push(self.stage.gates.swing(number, deed != Deed::Shut));
        events.push(Noise::event(Sound::Gate, at, tuning.gates.noise));
    }

    fn throw(&mut self, aim: Option<Vec2>, events: &mut Vec<Event>) {
        let (tuning, terrain) = (&self.stage.tuning.stones, self.stage.terrain());
        let Some(left) = self.own::<Pack>().stones.checked_sub(1) else {
            return;
        };
        self.own_mut::<Pack>().stones = left;
        let (hand, heading) = self.player(|it, body| (body.at + Vec3::Z * it.head, body.heading));
        let way = aim.map_or(heading * tuning.throw, |aim| aim - hand.xy());
        let bounds = terrain.heights().bounds().grown(-0.1);
        let to = (hand.xy() + way.clamp_length_max(tuning.furthest)).clamp(bounds.min, bounds.max);
        self.own_mut::<Player>()
            .begin("throw", tuning.seconds, Some(to));
        self.world
            .spawn((Missile::stone(hand, terrain.surface(to), tuning.gravity),));
        events.push(Event::Threw(hand));
    }

    /// A parry cuts short any other deed, so that it always answers at once.
    fn parry(&mut self, events: &mut Vec<Event>) {
        let (tuning, at) = (&self.stage.tuning.parry, self.focus(1.0));
        let mut player = self.own_mut::<Player>();
        if player.since_parry >= tuning.cooldown && player.resting_since.is_none() {
            (player.since_parry, player.since_flash) = (0.0, 0.0);
            player.begin("parry", tuning.window, None);
            events.push(Event::Warded(at));
            events.push(Noise::event(Sound::Scuffle, at, tuning.noise));
        }
    }
}
