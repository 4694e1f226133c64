use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles};
use hecs::Entity;
use rand::SeedableRng;

use super::body::{self, Body};
use super::crowd::{self, Crowd};
use super::entities::Entities;
use super::guard::{self, Eyes, Guard};
use super::player::{self, Player};
use super::stage::Stage;
use super::{Event, Input, Mind, Outcome, STEP, Sentry};
use super::{beast, combat, hud, noise, puppet, spawn};
use crate::content::Level;
use crate::geometry::Rect;

/// The source of all chance. Unlike rand's `SmallRng`, it is the same on every platform.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// One run of one level. A clone is a checkpoint: it plays on exactly as the original would.
#[derive(Clone)]
pub struct Game {
    pub(super) stage: Arc<Stage>,
    pub(super) world: Entities,
    pub(super) crowd: Crowd,
    pub(super) player: Entity,
    dice: Dice,
    steps: u64,
    /// How the run ended, and after how many steps.
    ending: Option<(Outcome, u64)>,
    chased: bool,
    times_seen: u32,
}

impl Game {
    /// `level` at its start, with all chance drawn from `seed`.
    pub fn new(level: &Level, seed: u64) -> Self {
        let (mut world, tuning) = (Entities::default(), &level.kit.tuning);
        let cast = spawn::populate(&mut world, level, tuning);
        let mut game = Self {
            stage: Arc::new(Stage::new(level, tuning, &world, &cast)),
            crowd: Crowd::new(&world),
            world,
            player: cast.player,
            dice: Dice::seed_from_u64(seed),
            steps: 0,
            ending: None,
            chased: false,
            times_seen: 0,
        };
        game.locate();
        game
    }

    /// Plays one [`STEP`], and returns what happened in it. Once the run has ended the world goes
    /// on, without the input and with nobody able to perceive the player.
    pub fn step(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.steps += 1;
        match self.ending {
            None => self.act(input, &mut events),
            Some(_) => self.act(&Input::default(), &mut events),
        }
        self.locate();
        self.react(&mut events);
        self.judge(&mut events);
        events
    }

    /// Everybody moves.
    fn act(&mut self, input: &Input, events: &mut Vec<Event>) {
        let (world, stage) = (&mut *self.world, &*self.stage);
        player::obey(world, stage, input);
        crowd::jostle(world, &self.crowd);
        body::advance(world, stage);
        player::tread(world, stage, events);
        puppet::animate(world, stage);
        noise::ripple(world, stage, self.steps);
    }

    /// Finds where that has left everybody, and the player in what light.
    fn locate(&mut self) {
        let range = self.stage.tuning.movement.lively_range;
        let near = Rect::around(self.focus(1.0).xy(), range);
        crowd::muster(&mut self.world, &mut self.crowd, near);
        hud::prompt(&mut self.world, &self.stage);
        let exposure = self.measure_exposure();
        for player in self.world.query_mut::<&mut Player>() {
            player.exposure = exposure;
        }
    }

    /// The others perceive the player, and decide what to do in the next step.
    fn react(&mut self, events: &mut Vec<Event>) {
        let quarry = self.player(|player, body| player.quarry(body, &self.stage.tuning.player));
        let (quarry, hour) = (self.ending.is_none().then_some(&quarry), self.hour());
        let (world, stage, dice) = (&mut *self.world, &*self.stage, &mut self.dice);
        hud::hush(world);
        guard::watch(world, stage, quarry);
        guard::think(world, stage, quarry, dice, events);
        guard::act(world, stage, dice);
        beast::listen(world, stage, hour, quarry, events);
        beast::roam(world, stage, hour, dice);
        combat::fight(world, stage, quarry, events);
        player::suffer(world, stage, events);
        noise::carry(world, stage, &self.crowd, events);
    }

    /// Keeps the score, and ends the run if it is over.
    fn judge(&mut self, events: &mut Vec<Event>) {
        if self.ending.is_some() {
            return;
        }
        let guards = self.world.query_mut::<&Guard>().with::<&crowd::Lively>();
        let chased = guards.into_iter().any(|guard| guard.mind == Mind::Chasing);
        self.times_seen += u32::from(chased && !self.chased);
        self.chased = chased;
        if let Some(outcome) = self.player(|player, body| player.outcome(body, &self.stage)) {
            self.ending = Some((outcome, self.steps));
            events.push(Event::Ended(outcome));
        }
    }

    /// How the run ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|(outcome, _)| outcome)
    }

    /// How long the run has lasted, up to its end.
    pub fn seconds(&self) -> f32 {
        self.ending.map_or(self.steps, |(_, steps)| steps) as f32 * STEP
    }

    /// The hour, 0 to 24.
    pub fn hour(&self) -> f32 {
        self.stage.hour(self.time(1.0))
    }

    /// How many chases have begun. Guards who join one do not add to it.
    pub fn times_seen(&self) -> u32 {
        self.times_seen
    }

    /// The hits that the player can still take.
    pub fn health(&self) -> u32 {
        self.player(|player, _| player.health)
    }

    /// How lit the player is as guards judge it, 0 to 1.
    pub fn exposure(&self) -> f32 {
        self.player(|player, _| player.exposure)
    }

    /// The point between the player's feet, `blend` of the way from the last step to this one.
    pub fn focus(&self, blend: f32) -> Vec3 {
        self.player(|_, body| body.placed(blend).0)
    }

    /// The walls and shut gates.
    pub fn terrain(&self) -> &Arc<crate::geometry::Terrain> {
        self.stage.terrain()
    }

    /// Every guard, in the level's order.
    pub fn guards(&self) -> Vec<Sentry> {
        let mut guards = self.world.query::<(Entity, &Guard, &Body, &Eyes)>();
        let mut guards: Vec<_> = guards.iter().collect();
        guards.sort_by_key(|guard| guard.0.id());
        let sentries = guards.into_iter().map(|(_, guard, body, eyes)| Sentry {
            at: body.at,
            heading: body.heading,
            mind: guard.mind,
            suspicion: guard.suspicion,
            sees: eyes.seeing.is_some(),
        });
        sentries.collect()
    }

    /// Where each beast stands.
    pub fn beasts(&self) -> Vec<Vec3> {
        let mut beasts = self.world.query::<&Body>().with::<&beast::Beast>();
        beasts.iter().map(|body| body.at).collect()
    }

    /// The seconds since the start, `blend` of the way from the last step to this one.
    pub(super) fn time(&self, blend: f32) -> f32 {
        (self.steps as f32 - 1.0 + blend).max(0.0) * STEP
    }

    /// Reads something of the player.
    pub(super) fn player<T>(&self, read: impl FnOnce(&Player, &Body) -> T) -> T {
        let mut query = self.world.query_one::<(&Player, &Body)>(self.player);
        let (player, body) = query.get().expect("the player is never despawned");
        read(player, body)
    }
}
