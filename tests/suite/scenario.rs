//! Small levels for tests of the rules, and ways to play them.

use emberwatch::content::{Gait, Leg, Level, Route, SourceFile};
use emberwatch::scene::{Camera, Hud, Scene};
use emberwatch::sim::{Clue, Event, Game, Input, Mind, Pilot, STEP, Sentry};
use glam::{UVec2, Vec2, Vec3Swizzles};

pub const NORTH: u32 = 0;
pub const EAST: u32 = 90;
pub const WEST: u32 = 270;

pub const NOON: f32 = 13.0;
pub const EVENING: f32 = 17.6;
pub const NIGHT: f32 = 0.0;

/// A level in the making, with the clock stopped at noon and the exit in its last tile.
pub struct Scenario {
    rows: Vec<String>,
    hour: f32,
    day_seconds: f32,
    player: (f32, f32),
    things: Vec<String>,
}

impl Scenario {
    /// Each row is digits of height, with `~` for water and `;` for tall grass on layer 1.
    pub fn new(rows: &[&str]) -> Self {
        Self {
            rows: rows.iter().map(|&row| row.to_owned()).collect(),
            hour: NOON,
            day_seconds: 0.0,
            player: (0.0, 0.0),
            things: Vec::new(),
        }
    }

    /// Level ground, 30 tiles by 15.
    pub fn meadow() -> Self {
        Self::new(&[&*"1".repeat(30); 15])
    }

    /// Raises the tiles in `columns` and `rows` to `digit`.
    pub fn block(mut self, columns: Span, rows: Span, digit: char) -> Self {
        let fill = digit.to_string().repeat(columns.clone().count());
        for row in &mut self.rows[rows] {
            row.replace_range(columns.clone(), &fill);
        }
        self
    }

    pub fn hour(self, hour: f32) -> Self {
        Self { hour, ..self }
    }

    pub fn day_seconds(self, day_seconds: f32) -> Self {
        Self {
            day_seconds,
            ..self
        }
    }

    pub fn player(self, column: f32, row: f32) -> Self {
        let player = (column, row);
        Self { player, ..self }
    }

    /// Adds a thing, as a level file has it.
    pub fn with(mut self, thing: &str) -> Self {
        self.things.push(thing.to_owned());
        self
    }

    /// Adds a guard who keeps a post, facing `bearing`.
    pub fn guard(self, kind: &str, (column, row): (u32, u32), bearing: u32) -> Self {
        self.with(&format!(
            r#"Guard(at: ({column}, {row}), kind: "{kind}", facing: {bearing})"#
        ))
    }

    pub fn level(&self) -> Level {
        let rows = |tile: fn(char) -> char| -> Vec<String> {
            let rows = self.rows.iter();
            rows.map(|row| row.chars().map(tile).collect()).collect()
        };
        let text = format!(
            r#"(version: 1, name: "Scenario", hour: {}, day_seconds: {}, heights: {:?},
                ground: {:?}, player: {:?}, exit: {:?}, things: [{}])"#,
            self.hour,
            self.day_seconds,
            rows(|c| if c.is_ascii_digit() { c } else { '1' }),
            rows(|c| if c.is_ascii_digit() { '.' } else { c }),
            self.player,
            (self.rows[0].len() - 1, self.rows.len() - 1),
            self.things.join(", "),
        );
        Level::parse(&text).unwrap_or_else(|faults| panic!("{faults}"))
    }

    pub fn start(&self) -> Run {
        let level = self.level();
        Run {
            game: Game::new(&level, 1),
            level,
            events: Vec::new(),
        }
    }
}

type Span = std::ops::RangeInclusive<usize>;

/// A game in play, and all that has happened in it.
pub struct Run {
    pub level: Level,
    pub game: Game,
    pub events: Vec<Event>,
}

impl Run {
    /// Holds keys down for `seconds`.
    pub fn hold(&mut self, gait: Gait, direction: (f32, f32), seconds: f32) {
        let direction = direction.into();
        for _ in 0..(seconds / STEP).round() as u32 {
            let events = self.game.step(&Input::going(direction, gait));
            self.events.extend(events);
        }
    }

    /// Plays one step with `input`.
    pub fn press(&mut self, input: Input) {
        self.events.extend(self.game.step(&input));
    }

    /// Plays legs, written as a walkthrough has them, all of which must succeed.
    #[track_caller]
    pub fn play(&mut self, legs: &str) {
        assert_eq!(self.attempt(legs), None, "at {}", self.place());
    }

    /// Plays legs, and returns why one failed if one did.
    pub fn attempt(&mut self, legs: &str) -> Option<&'static str> {
        let source = SourceFile::new("route", &format!("(legs: [{legs}])"));
        let mut pilot = Pilot::new(&Route::read(&source, &self.level.land).unwrap());
        while let Some(events) = pilot.advance(&mut self.game) {
            self.events.extend(events);
        }
        pilot.snag()
    }

    /// How many events so far are `wanted`.
    pub fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    /// Stands still until an event that is `wanted` comes, and returns the seconds that took.
    #[track_caller]
    pub fn await_event(&mut self, limit: f32, wanted: impl Fn(&Event) -> bool) -> f32 {
        let past = self.events.len();
        self.until(limit, |run| run.events[past..].iter().any(&wanted))
    }

    /// What each guard who changed its mind had noticed, in order.
    pub fn clues(&self) -> Vec<Clue> {
        let clues = self.events.iter().filter_map(|event| match event {
            Event::Minded { clue, .. } => *clue,
            _ => None,
        });
        clues.collect()
    }

    pub fn hud(&self) -> Hud {
        self.scene().hud.unwrap()
    }

    pub fn wait(&mut self, seconds: f32) {
        self.hold(Gait::Walk, (0.0, 0.0), seconds);
    }

    /// Stands still until `done`, and returns the seconds that took, which must be under `limit`.
    #[track_caller]
    pub fn until(&mut self, limit: f32, done: impl Fn(&Self) -> bool) -> f32 {
        let mut waited = 0.0;
        while !done(self) {
            assert!(waited < limit, "not in {limit} s: {:?}", self.game.guards());
            self.wait(STEP);
            waited += STEP;
        }
        waited
    }

    /// Takes the quickest way to a tile.
    pub fn go(&mut self, gait: Gait, column: f32, row: f32) {
        let legs = vec![Leg::Go(gait, Vec2::new(column, row) + 0.5)];
        let mut pilot = Pilot::new(&Route { legs });
        while !pilot.finished() {
            let input = pilot.input(&self.game);
            self.events.extend(self.game.step(&input));
        }
    }

    /// The player's column and row.
    pub fn place(&self) -> Vec2 {
        self.game.focus(1.0).xy() - 0.5
    }

    /// The first guard.
    pub fn guard(&self) -> Sentry {
        self.game.guards()[0]
    }

    /// Each state of mind that any guard has come to, in order.
    pub fn minds(&self) -> Vec<Mind> {
        let minds = self.events.iter().filter_map(|event| match event {
            Event::Minded { mind, .. } => Some(*mind),
            _ => None,
        });
        minds.collect()
    }

    pub fn scene(&self) -> Scene {
        let focus = self.game.focus(1.0);
        let camera = Camera::following(focus, UVec2::new(1280, 720), &self.level.land);
        self.game.scene(camera, 1.0)
    }
}

/// The first frame of `level`, with no words over it.
pub fn first_frame(level: &Level, pixels: UVec2) -> Scene {
    let game = Game::new(level, 0);
    let camera = Camera::following(game.focus(1.0), pixels, &level.land);
    Scene {
        hud: None,
        ..game.scene(camera, 1.0)
    }
}

#[track_caller]
pub fn assert_near(found: f32, wanted: f32, slack: f32) {
    let near = (found - wanted).abs() <= slack;
    assert!(near, "{found} is not within {slack} of {wanted}");
}
