use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};

use super::follow::Follow;
use crate::content::{Difficulty, Level};
use crate::geometry::{OBLIQUE, Rect};
use crate::scene::{Camera, Scene};
use crate::sim::{Checkpoint, Event, Game, Input, STEP, Who};

/// Every try starts alike, so that what the player has learnt of a patrol still holds.
const SEED: u64 = 0;

/// The tiles that are kept between the edge of the picture and a watcher's eye, and the player.
const ROOM: (f32, f32) = (1.2, 3.0);

/// One try at a level: the rules, stepped to keep up with the clock, and the camera on them.
pub struct Run {
    pub game: Game,
    /// The level as its file has it.
    pub level: Level,
    /// The seconds of this try, which a checkpoint does not carry over.
    pub seconds: f32,
    /// Who last hurt the player.
    pub assailant: Option<Who>,
    follow: Follow,
    /// The time that has passed since the last step.
    owed: f32,
}

impl Run {
    /// `level` from `checkpoint`, or from its start if there is none or it no longer fits.
    pub fn new(level: Level, difficulty: Difficulty, checkpoint: Option<Checkpoint>) -> Self {
        let resume = |checkpoint| Game::resume(&level, SEED, difficulty, checkpoint);
        let resumed = checkpoint.as_ref().and_then(resume);
        let game = resumed.unwrap_or_else(|| Game::start(&level, SEED, difficulty));
        Self {
            follow: Follow::new(game.focus(1.0)),
            game,
            level,
            seconds: 0.0,
            assailant: None,
            owed: 0.0,
        }
    }

    /// `edited`, from the place and the hour that this try has come to. Where the edit changed the
    /// start or the hour itself, its author wants to see the new one.
    pub fn carried_over(&self, edited: Level, difficulty: Difficulty) -> Self {
        let mut level = edited.clone();
        let place = self.game.focus(1.0).xy();
        if level.player == self.level.player && level.land.heights().holds(place.as_ivec2()) {
            level.player = place;
        }
        if level.hour == self.level.hour {
            level.hour = self.game.hour();
        }
        Self {
            level: edited,
            seconds: self.seconds,
            ..Self::new(level, difficulty, None)
        }
    }

    /// Plays the whole steps that fit in `seconds`, asking `input` before each and telling `witness`
    /// after it.
    pub fn advance(
        &mut self,
        seconds: f32,
        mut input: impl FnMut() -> Input,
        mut witness: impl FnMut(&Game, &[Event]),
    ) {
        self.seconds += seconds;
        self.owed += seconds;
        while self.owed >= STEP {
            self.owed -= STEP;
            let events = self.game.step(&input());
            self.follow.step(self.game.focus(1.0), STEP);
            for event in &events {
                match event {
                    Event::Hurt(who) => {
                        self.assailant = Some(*who);
                        self.follow.jolt(1.0);
                    }
                    Event::Parried(..) | Event::KnockedOut(_) => self.follow.jolt(0.65),
                    _ => {}
                }
            }
            witness(&self.game, &events);
        }
    }

    /// The frame for a picture of `pixels`, between the last two steps.
    pub fn scene(&self, pixels: UVec2, shake: bool) -> Scene {
        let mut camera = self.camera(pixels);
        if shake {
            camera.corner += (self.follow.shake() * camera.scale).round() / camera.scale;
        }
        self.game.scene(camera, self.owed / STEP)
    }

    /// Leans the camera toward the nearest guard who looks the player's way from out of a picture
    /// of `pixels`, since guards see further than it shows up and down.
    pub fn show_watcher(&mut self, pixels: UVec2) {
        let player = self.game.focus(1.0);
        let (half, terrain) = (
            self.camera(pixels).window().size() / 2.0,
            self.game.terrain(),
        );
        let cones = self.game.cones(Rect::around(player.xy(), 0.0), 1.0);
        let watchers = cones.iter().filter(|cone| {
            let toward = (player - cone.eye).xy();
            toward.length() < cone.sight.range.1
                && cone.facing.angle_to(toward).abs() < cone.half_angle
                && terrain.clear(cone.eye, player + Vec3::Z * cone.chest)
        });
        let [within, most] = [ROOM.0, ROOM.1].map(|room| (half - room).max(Vec2::ZERO));
        let beyond = watchers.map(|cone| {
            let offset = Camera::view(cone.eye) - Camera::view(player);
            offset - offset.clamp(-within, within)
        });
        let beyond = beyond.filter(|&beyond| beyond != Vec2::ZERO);
        if let Some(least) = beyond.min_by(|a, b| a.length().total_cmp(&b.length())) {
            self.follow.lean(least.clamp(-most, most));
        }
    }

    /// The point in plan that is drawn at `pixel` of a picture of `pixels`.
    pub fn under(&self, pixel: Vec2, pixels: UVec2) -> Vec2 {
        let (camera, heights) = (self.camera(pixels), self.level.land.heights());
        let at = |height: f32| camera.corner + pixel / camera.scale + Vec2::Y * height * OBLIQUE;
        // Follow the line of sight down until it meets the ground.
        let (low, high) = self.level.land.terrain().range();
        let mut descent = (0..=64).map(|step| high + (low - high) * step as f32 / 64.0);
        at(descent
            .find(|&height| heights.under(at(height)) >= height)
            .unwrap_or(low))
    }

    /// Whether the player is left of the middle of a picture of `pixels`, once the camera settles.
    pub fn stands_left(&self, pixels: UVec2) -> bool {
        let focus = self.game.focus(1.0);
        let camera = Camera::following(focus, pixels, &self.level.land);
        camera.pixel(focus).x < 0.49 * pixels.x as f32
    }

    fn camera(&self, pixels: UVec2) -> Camera {
        Camera::following(
            self.follow.focus(self.owed / STEP),
            pixels,
            &self.level.land,
        )
    }
}
