//! Plays a level through the player's own [`Input`], by a walkthrough or by the shortest way.

use glam::{Vec2, Vec3Swizzles};
use hecs::Entity;

use super::body::Body;
use super::combat::Attack;
use super::errands::errands;
use super::guard::Guard;
use super::journey::Journey;
use super::player::{Lantern, Pack, Player, Target};
use super::{Event, Gait, Game, Input, Mind, STEP, missile};
use crate::content::{Leg, Level, Route};
use crate::scene::Deed;

/// A move that ends further than this from its goal has failed.
const NEAR_ENOUGH: f32 = 1.6;
/// How long it waits for a blow to parry or a safe moment to rest, or follows a guard.
const PATIENCE: f32 = 30.0;
/// How long before a blow lands it raises the blade.
const REFLEX: f32 = 0.12;

/// Stands in for the player's hands: it turns each [`Leg`] into [`Input`], a step at a time.
#[derive(Clone, Debug, Default)]
pub struct Pilot {
    legs: Vec<Leg>,
    /// How many of them are done.
    done: usize,
    /// Why it could not do the next.
    snag: Option<&'static str>,
    journey: Journey,
    /// The gait of the last move, which it keeps for all else so that a sneak stays crouched.
    gait: Gait,
    /// The guard whom it is creeping up on.
    mark: Option<Entity>,
    /// The steps spent on the present leg, and on all moves.
    on_leg: u32,
    moving: u32,
}

/// What a leg calls for in one step.
enum Turn {
    /// This input, and the leg goes on.
    Hold(Input),
    /// This input, which ends the leg.
    Press(Input),
    Done,
    Failed(&'static str),
}

impl Pilot {
    /// One who follows a walkthrough.
    pub fn new(route: &Route) -> Self {
        Self {
            legs: route.legs.clone(),
            ..Self::default()
        }
    }

    /// One who runs to the exit of `level` by the shortest way, fetching the keys that it needs
    /// and ignoring all danger.
    pub fn straight(level: &Level) -> Self {
        let places = errands(&Game::new(level, 0).stage, level.exit).unwrap_or(vec![level.exit]);
        let legs = places
            .into_iter()
            .map(|to| Leg::Go(Gait::Run, to))
            .collect();
        Self::new(&Route { legs })
    }

    /// Plays one step of `game` and returns its events, unless the run has ended or the route has.
    /// A pilot that stops with no [`Game::outcome`] is stuck.
    pub fn advance(&mut self, game: &mut Game) -> Option<Vec<Event>> {
        game.outcome()
            .is_none()
            .then(|| self.next(game))?
            .map(|input| game.step(&input))
    }

    /// [`advance`](Self::advance), for those who need only know whether it played a step.
    pub fn play(&mut self, game: &mut Game) -> bool {
        self.advance(game).is_some()
    }

    /// What to press for the next step of `game`.
    pub fn input(&mut self, game: &Game) -> Input {
        self.next(game).unwrap_or_default()
    }

    /// Whether it has done all that it set out to, or all that it could.
    pub fn finished(&self) -> bool {
        self.snag.is_some() || self.done == self.legs.len()
    }

    /// The leg that it is on, after its number from 1.
    pub fn leg(&self) -> Option<(usize, Leg)> {
        Some((self.done + 1, *self.legs.get(self.done)?))
    }

    /// Why it could not do that leg, if it could not.
    pub fn snag(&self) -> Option<&'static str> {
        self.snag
    }

    /// For how long it has asked the player to move.
    pub fn seconds_moving(&self) -> f32 {
        self.moving as f32 * STEP
    }

    fn next(&mut self, game: &Game) -> Option<Input> {
        while let Some((_, leg)) = self.leg().filter(|_| self.snag.is_none()) {
            let pressed = match self.turn(leg, game) {
                Turn::Hold(input) => {
                    self.on_leg += 1;
                    let walks = input.direction != Vec2::ZERO
                        && game.player(|it, _| it.resting_since.is_none());
                    self.moving += u32::from(walks);
                    return Some(input);
                }
                Turn::Failed(snag) => {
                    self.snag = Some(snag);
                    break;
                }
                Turn::Press(input) => Some(input),
                Turn::Done => None,
            };
            self.journey.abandon();
            (self.done, self.on_leg, self.mark) = (self.done + 1, 0, None);
            if pressed.is_some() {
                return pressed;
            }
        }
        None
    }

    fn turn(&mut self, leg: Leg, game: &Game) -> Turn {
        if let Leg::Go(gait, _) = leg {
            self.gait = gait;
        }
        let (still, waited) = (
            Input::going(Vec2::ZERO, self.gait),
            self.on_leg as f32 * STEP,
        );
        let here = game.focus(1.0).xy();
        match leg {
            Leg::Wait(seconds) if waited < seconds => Turn::Hold(still),
            Leg::Until(seconds) if game.seconds() < seconds => Turn::Hold(still),
            Leg::Wait(_) | Leg::Until(_) => Turn::Done,
            Leg::Lantern(open) if game.own::<Lantern>().open == open => Turn::Done,
            Leg::Lantern(_) if self.on_leg > 0 => Turn::Failed("the ember is too weak to open"),
            Leg::Lantern(_) => Turn::Hold(Input {
                shutter: true,
                ..still
            }),
            Leg::Parry if threatened(game) => Turn::Press(Input {
                parry: true,
                ..still
            }),
            Leg::Parry if waited > PATIENCE => Turn::Failed("no blow came"),
            Leg::Parry => Turn::Hold(still),
            Leg::Rest(hour) => self.rest(hour, still, game),
            _ if !game.player(|it, body| it.free(body) || body.climbing()) => Turn::Hold(still),
            Leg::Go(_, goal) => match self.toward(goal, game) {
                Some(input) => Turn::Hold(input),
                None if here.distance(goal) < NEAR_ENOUGH => Turn::Done,
                None => Turn::Failed("there is no way there, or it is blocked"),
            },
            Leg::Throw(_) if game.own::<Pack>().stones == 0 => {
                Turn::Failed("there is no stone in hand")
            }
            Leg::Throw(at) => Turn::Press(Input {
                throw: true,
                aim: Some(at),
                ..still
            }),
            Leg::Use(at) => self.work(at, still, game),
            Leg::KnockOut(_) if waited > PATIENCE => {
                Turn::Failed("the guard was never in reach and unaware")
            }
            Leg::KnockOut(near) => self.knock_out(near, still, game),
        }
    }

    /// A step toward `goal`, opening any gate on the way, unless it is as near as it can get.
    fn toward(&mut self, goal: Vec2, game: &Game) -> Option<Input> {
        let (stage, body, pack) = (&game.stage, game.own::<Body>(), game.own::<Pack>());
        let barred = |tile| stage.gates.bars(tile, &pack.keys);
        let direction = self.journey.avoiding(&barred, goal, &body, stage)?;
        let ahead = stage.gates.ahead(body.at, direction).map(Target::Gate);
        let act = ahead.is_some() && game.offer().map(|offer| offer.target) == ahead;
        Some(Input {
            act,
            ..Input::going(direction, self.gait)
        })
    }

    /// Goes to the flame or the gate `at` a point, and uses it.
    fn work(&mut self, at: Vec2, still: Input, game: &Game) -> Turn {
        let offer = game.offer().filter(|offer| match offer.target {
            Target::Guard(_) => false,
            Target::Flame(_) => offer.at.xy().distance(at) < 1.0,
            Target::Gate(number) => game.stage.gates.all()[number].screen.distance(at) < 1.0,
        });
        match offer.map(|offer| offer.deed) {
            Some(Deed::Rattle) => Turn::Failed("the gate is locked, and its key is not in hand"),
            Some(_) => Turn::Press(Input { act: true, ..still }),
            None => self.toward(at, game).map_or(
                Turn::Failed("there is no flame or gate in reach there"),
                Turn::Hold,
            ),
        }
    }

    /// Follows the guard who was nearest to a point as the leg began, until he can be knocked out.
    fn knock_out(&mut self, near: Vec2, still: Input, game: &Game) -> Turn {
        let mut guards = game.world.query::<(Entity, &Guard, &Body)>();
        let wanted = |(entity, guard, _): &(Entity, &Guard, _)| {
            guard.mind != Mind::Down && self.mark.is_none_or(|mark| mark == *entity)
        };
        let places = guards
            .iter()
            .filter(wanted)
            .map(|(it, _, body)| (it, body.at.xy()));
        let Some((mark, at)) =
            places.min_by(|a, b| a.1.distance(near).total_cmp(&b.1.distance(near)))
        else {
            return Turn::Failed("no guard is left standing there");
        };
        self.mark = Some(mark);
        match game
            .offer()
            .is_some_and(|offer| offer.target == Target::Guard(mark))
        {
            true => Turn::Press(Input { act: true, ..still }),
            false => Turn::Hold(self.toward(at, game).unwrap_or(still)),
        }
    }

    /// Sits down, turns the hour to `hour` by a way that the level allows, and gets up.
    fn rest(&self, hour: f32, still: Input, game: &Game) -> Turn {
        let (from, to) = game.stage.level.rest_hours;
        let rate = game.stage.tuning.camps.hours_a_second * STEP;
        let place = |hour: f32| (hour - from).rem_euclid(24.0);
        let ahead = match to - from < 24.0 && !game.too_early_to_rest() {
            true => place(hour) - place(game.hour()),
            false => (hour - game.hour() + 0.1).rem_euclid(24.0) - 0.1,
        };
        let (rest, sits) = (
            Input {
                rest: true,
                ..still
            },
            game.own::<Player>().resting_since.is_some(),
        );
        match (sits, self.on_leg as f32 * STEP > PATIENCE) {
            (true, _) if ahead.abs() < rate => Turn::Press(rest),
            (true, true) => Turn::Failed("that hour is outside the level's rest_hours"),
            (true, false) => Turn::Hold(Input::going(Vec2::X * ahead.signum(), self.gait)),
            (false, true) => {
                Turn::Failed("no burning campfire is in reach, or guards are too near or uneasy")
            }
            (false, false) => Turn::Hold(rest),
        }
    }
}

/// Whether a blow or an arrow is about to land.
fn threatened(game: &Game) -> bool {
    let mut attacks = game.world.query::<&Attack>();
    let mut blows = attacks
        .iter()
        .filter(|attack| !attack.fighter.weapon.shoots());
    let mut arrows = missile::drawn(&game.world, 1.0)
        .into_iter()
        .filter(|it| it.arrow);
    let (player, here) = (game.stage.cast.player, game.focus(1.0).xy());
    blows.any(|attack| attack.due_at(player).is_some_and(|left| left < REFLEX))
        || arrows.any(|it| it.at.xy().distance(here) < it.velocity.length() * REFLEX)
}
