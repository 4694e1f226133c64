//! What is seen beside a menu's wing.

use glam::{UVec2, Vec2, Vec3};

use crate::content::{Level, Thing};
use crate::light::Sky;
use crate::render::menu::wing_width;
use crate::rig::Animator;
use crate::scene::{Camera, Scene};
use crate::sim::{Game, Input, STEP};

/// The most tiles that are shown beside the wing, across and down.
const TILES: Vec2 = Vec2::new(9.9, 14.0);
/// How far down the picture the fire is.
const FIRE_DOWN: f32 = 0.66;
/// The Hollow's distance from the fire, east to west and north to south.
const PROWL: Vec2 = Vec2::new(2.6, 2.2);
/// What is left of the moon, so that the fire's shadows have the stage.
const MOON: f32 = 0.12;
/// The hour of the scene once the game has been finished.
const DAWN: f32 = 7.0;

/// The scene behind the title: the bearer at a fire, and a shadow with nobody at its foot.
pub struct Backdrop {
    level: Level,
    game: Game,
    fire: Vec3,
    hollow: Animator,
    seconds: f32,
    /// The time that has passed since the last step.
    owed: f32,
}

impl Backdrop {
    /// At its start.
    pub fn new() -> Self {
        let level = Level::parse(include_str!("../../assets/menu/title.ron"));
        let level = level.expect("the title's level is sound");
        let is_fire = |thing: &&Thing| matches!(thing, Thing::Campfire { .. });
        let fire = level
            .things
            .iter()
            .find(is_fire)
            .map_or(level.player, Thing::at);
        let mut game = Game::new(&level, 0);
        game.step(&Input {
            rest: true,
            ..Input::default()
        });
        Self {
            fire: fire.extend(level.land.heights().under(fire)),
            level,
            game,
            hollow: Animator::new("walk", 0.0),
            seconds: 0.0,
            owed: 0.0,
        }
    }

    /// Lets `seconds` pass.
    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.hollow.advance(0.5 * seconds);
        self.owed += seconds;
        while self.owed >= STEP {
            self.owed -= STEP;
            self.game.step(&Input::default());
        }
    }

    /// The frame for a picture of `pixels`. At `dawn` the Hollow is gone.
    pub fn scene(&self, pixels: UVec2, dawn: bool) -> Scene {
        let (size, wing) = (pixels.as_vec2(), wing_width(pixels));
        let stage = size - Vec2::X * wing;
        let scale = (stage / TILES).max_element().round().max(1.0);
        let fire = Vec2::new(wing.midpoint(size.x), size.y * FIRE_DOWN);
        let corner = (Camera::view(self.fire) * scale - fire).round() / scale;
        let camera = Camera {
            corner,
            scale,
            pixels,
        };
        let mut scene = self.game.scene(camera, self.owed / STEP);
        (scene.hud, scene.eye) = (None, None);
        if dawn {
            scene.lighting.sky = Sky::at(DAWN);
            return scene;
        }
        scene.lighting.sky.sun.colour *= MOON;
        if let Some(rig) = self.level.kit.rigs.get("hollow") {
            // It paces between the fire and the cliff, on which its shadow stands up.
            let (swing, pace) = (0.25 * self.seconds).sin_cos();
            let way = Vec2::from_angle(0.55 * swing).rotate(Vec2::NEG_Y);
            let root = self.fire + (way * PROWL).extend(0.0);
            // At each turn it stops to look at the fire.
            let heading = Vec2::new(pace, 0.4);
            let mut hollow = rig.figure(&self.hollow, root, heading, 0.8);
            hollow.shown = 0.0;
            scene.lighting.figures.push(hollow);
        }
        scene
    }
}

/// The scene beside the list of levels: one of them as it begins.
pub struct Vista {
    level: Level,
    game: Game,
}

impl Vista {
    pub fn new(level: Level) -> Self {
        let game = Game::new(&level, 0);
        Self { level, game }
    }

    /// The frame for a picture of `pixels`, framed in the part that the wing leaves.
    pub fn scene(&self, pixels: UVec2) -> Scene {
        let wing = wing_width(pixels).floor();
        let stage = pixels.saturating_sub(UVec2::X * wing as u32);
        let mut camera = Camera::following(self.game.focus(1.0), stage, &self.level.land);
        camera.corner.x -= wing / camera.scale;
        camera.pixels = pixels;
        let mut scene = self.game.scene(camera, 1.0);
        (scene.eye, scene.cones) = (None, Vec::new());
        scene
    }
}
