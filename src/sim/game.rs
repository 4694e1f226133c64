use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles};
use hecs::{Component, Ref, RefMut};
use rand::SeedableRng;

use super::body::{self, Body};
use super::crowd::{self, Crowd};
use super::entities::Entities;
use super::guard;
use super::player::{self, Player};
use super::stage::Stage;
use super::{Checkpoint, Event, Input, Outcome, STEP};
use super::{beast, combat, gate, missile, noise, puppet, spawn, speech, tidings, trace};
use super::{talk, turns, veil};
use crate::content::{Difficulty, Level};
use crate::geometry::{Rect, Terrain};

/// The source of all chance. Unlike rand's `SmallRng`, it is the same on every platform.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// One run of one level. A clone plays on exactly as the original would.
#[derive(Clone)]
pub struct Game {
    pub(super) stage: Stage,
    pub(super) world: Entities,
    pub(super) crowd: Crowd,
    pub(super) dice: Dice,
    pub(super) times_seen: u32,
    pub(super) knockouts: u32,
    pub(super) checkpoint: Option<Checkpoint>,
    /// The step at which it started or resumed.
    pub(super) began: u64,
    /// How the run ended, and after how many steps.
    ending: Option<(Outcome, u64)>,
    /// Whether a guard or a bear was giving chase at the last step.
    chased: bool,
}

impl Game {
    /// `level` at its start and at normal difficulty, with all chance drawn from `seed`.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::start(level, seed, Difficulty::Normal)
    }

    /// `level` at its start, with all chance drawn from `seed`.
    pub fn start(level: &Level, seed: u64, difficulty: Difficulty) -> Self {
        let mut game = Self::cast(level, seed, difficulty);
        game.locate();
        game
    }

    /// Everything in its place, but not yet [located](Self::locate).
    pub(super) fn cast(level: &Level, seed: u64, difficulty: Difficulty) -> Self {
        let (mut world, tuning) = (Entities::default(), level.kit.tuning.at(difficulty));
        let cast = spawn::populate(&mut world, level, &tuning);
        Self {
            stage: Stage::new(level, Arc::new(tuning), &world, cast),
            crowd: Crowd::new(&world),
            world,
            dice: Dice::seed_from_u64(seed),
            times_seen: 0,
            knockouts: 0,
            checkpoint: None,
            began: 0,
            ending: None,
            chased: false,
        }
    }

    /// Plays one [`STEP`], and returns what happened in it. Once the run has ended the world goes
    /// on, without the input and with nobody able to perceive the player.
    pub fn step(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.stage.clock.steps += 1;
        match self.ending {
            None => self.act(input, &mut events),
            Some(_) => self.act(&self.last_steps(), &mut events),
        }
        self.locate();
        self.react(&mut events);
        self.judge(&mut events);
        if self.blazing() {
            self.blaze(&mut events);
        }
        events
    }

    /// The player acts, and everybody moves.
    fn act(&mut self, input: &Input, events: &mut Vec<Event>) {
        if !self.rest(input, events) {
            self.handle(input, events);
        }
        self.tend_lantern(input.shutter, events);
        gate::tend(&mut self.world, &mut self.stage, events);
        player::obey(&mut self.world, &self.stage, input);
        crowd::jostle(&mut self.world, &self.crowd);
        body::advance(&mut self.world, &self.stage);

        let (feet, world, stage) = (self.focus(1.0), &mut *self.world, &self.stage);
        player::tread(world, stage, events);
        player::gather(world, stage, feet, events);
        trace::fade(world);
        trace::footfalls(world, stage, feet, events);
        puppet::animate(world, stage);
    }

    /// Finds where that has left everybody, and the player in what light.
    pub(super) fn locate(&mut self) {
        let (feet, world, stage) = (self.focus(1.0), &mut *self.world, &self.stage);
        let near = Rect::around(feet.xy(), stage.tuning.movement.lively_range);
        crowd::muster(world, &mut self.crowd, near);
        tidings::prompt(world, stage, feet.xy());
        veil::fade(world, stage, feet);
        let head = self.own::<Player>().head;
        let exposure = self.moment(1.0).exposure(stage.cast.player, feet, head);
        self.own_mut::<Player>().exposure = exposure;
    }

    /// The others perceive the player, and decide what to do in the next step.
    fn react(&mut self, events: &mut Vec<Event>) {
        let player = self.player(|player, body| player.quarry(body, &self.stage));
        let quarry = self.ending.is_none().then_some(&player);
        let blazed = self.blazing().then(|| self.since_end());
        let (world, stage, crowd) = (&mut *self.world, &self.stage, &self.crowd);
        let dice = &mut self.dice;
        talk::overhear(world, stage, crowd, player.at.xy());
        talk::converse(world, stage, player.at.xy(), events);
        speech::mutter(world, stage, player.at, events);
        guard::watch(world, stage, quarry);
        if let Some(seconds) = blazed {
            guard::behold(world, stage, seconds, events);
        } else {
            guard::spot(world, stage, crowd, quarry);
            guard::miss_flames(world, stage, crowd, player.at.xy());
            guard::think(world, stage, quarry, dice, events);
            guard::act(world, stage, quarry, dice, events);
        }
        guard::bear_torches(world, stage, events);
        beast::prowl(world, stage, crowd, quarry, dice, events);
        beast::haunt(world, stage, crowd, quarry, dice, events);
        turns::take(world, stage);
        let arrows = missile::fly(world, stage, quarry, events);
        for blow in [arrows, combat::fight(world, stage, events)].concat() {
            combat::land(world, stage, blow, events);
        }
        noise::carry(world, stage, crowd, events);
    }

    /// Keeps the score and the checkpoint, and ends the run if it is over.
    fn judge(&mut self, events: &mut Vec<Event>) {
        if self.ending.is_some() {
            return;
        }
        let chased = self.danger().chased;
        self.times_seen += u32::from(chased && !self.chased);
        self.chased = chased;
        if let Some(checkpoint) = &mut self.checkpoint {
            checkpoint.times_seen = self.times_seen;
        }
        let Some(outcome) = self.player(|player, body| player.outcome(body, &self.stage)) else {
            return self.make_camp(events);
        };
        self.ending = Some((outcome, self.stage.clock.steps));
        events.push(Event::Ended(outcome));
    }

    /// How the run ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|(outcome, _)| outcome)
    }

    /// How long the run has lasted, up to its end.
    pub fn seconds(&self) -> f32 {
        self.ending
            .map_or(self.stage.clock.steps, |(_, steps)| steps) as f32
            * STEP
    }

    /// The hour, 0 to 24.
    pub fn hour(&self) -> f32 {
        self.stage.clock.hour(1.0)
    }

    /// Makes it `hour`, and changes nothing else.
    pub fn set_hour(&mut self, hour: f32) {
        self.stage.clock.set(hour);
    }

    /// The surfaces, the cliffs, and the gates that are shut now.
    pub fn terrain(&self) -> &Arc<Terrain> {
        self.stage.terrain()
    }

    /// How many chases have begun. Guards who join one do not add to it.
    pub fn times_seen(&self) -> u32 {
        self.times_seen
    }

    /// The hits that the player can still take.
    pub fn health(&self) -> u32 {
        self.own::<Player>().health
    }

    /// How lit the player is as guards judge it, 0 to 1.
    pub fn exposure(&self) -> f32 {
        self.own::<Player>().exposure
    }

    /// The point between the player's feet, `blend` of the way from the last step to this one.
    pub fn focus(&self, blend: f32) -> Vec3 {
        self.own::<Body>().placed(blend).0
    }

    /// Reads something of the player.
    pub(super) fn player<T>(&self, read: impl FnOnce(&Player, &Body) -> T) -> T {
        read(&self.own(), &self.own())
    }

    /// One of the player's components.
    pub(super) fn own<T: Component>(&self) -> Ref<'_, T> {
        let own = self.world.get::<&T>(self.stage.cast.player);
        own.expect("the player has it")
    }

    /// One of the player's components, to change.
    pub(super) fn own_mut<T: Component>(&self) -> RefMut<'_, T> {
        let own = self.world.get::<&mut T>(self.stage.cast.player);
        own.expect("the player has it")
    }
}
