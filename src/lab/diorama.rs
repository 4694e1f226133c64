//! The little worlds of `assets/lab`, which need no rules to run.

use std::sync::{Arc, OnceLock};

use glam::{IVec2, UVec2, Vec2, Vec3};
use serde::Deserialize;

use super::Dials;
use crate::content::{Ground, Land, Rigs, Tuning};
use crate::geometry::Terrain;
use crate::light::{Kind, Light, Lighting};
use crate::rig::{Animator, Figure, Rig};
use crate::scene::{Camera, Scene};

/// How long a performer holds the end of one clip before the next.
const HOLD: f32 = 0.35;
/// How far into a strike the blades meet.
const BLOW: f32 = 0.1;
const FLASH_SECONDS: f32 = 0.2;

/// One exhibit's words, ground and cast.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Diorama {
    pub title: String,
    /// The names of the left and right halves.
    pub sides: (String, String),
    /// What to look at.
    pub sentence: String,
    /// The middle of a pane in view space, and the tiles that always fit across and down it.
    pub centre: Vec2,
    pub view: Vec2,
    pub held: Held,
    /// The [`Dials`] that it opens with.
    pub hour: f32,
    pub hand: Option<Vec2>,
    pub sun_density: f32,
    pub time: f32,
    /// Rows of tiles, as in a level.
    heights: Vec<String>,
    #[serde(default)]
    ground: Vec<String>,
    #[serde(default)]
    cast: Vec<Performer>,
    #[serde(skip)]
    land: OnceLock<Arc<Land>>,
}

/// The light that the visitor moves.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
pub enum Held {
    Sun,
    Fire,
    /// It goes off as the first performer's first clip lands its blow.
    Flash,
    Lamp,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Performer {
    rig: String,
    at: Vec2,
    /// Played in turn, for ever. With none it idles.
    #[serde(default)]
    clips: Vec<String>,
    #[serde(default)]
    west: bool,
    scale: Option<f32>,
}

impl Diorama {
    /// Pixels to a tile in a pane of `size`.
    pub fn scale(&self, size: Vec2) -> f32 {
        (size / self.view).min_element().round().max(1.0)
    }

    pub fn scene(&self, dials: &Dials, pixels: UVec2) -> Scene {
        let land = self.land.get_or_init(|| Arc::new(self.land())).clone();
        let (terrain, time) = (land.terrain().clone(), dials.time);
        let scale = self.scale(pixels.as_vec2());
        let camera = Camera {
            corner: (self.centre * scale - pixels.as_vec2() / 2.0).round() / scale,
            scale,
            pixels,
        };

        let cast = self.cast.iter();
        let mut figures: Vec<Figure> = cast
            .map(|performer| performer.figure(&terrain, time))
            .collect();
        let hand = terrain.surface(self.centre + dials.light());
        let lights = match self.held {
            Held::Sun | Held::Lamp => Vec::new(),
            Held::Fire => {
                figures.push(Performer::campfire(hand.truncate()).figure(&terrain, time));
                vec![campfire(hand)]
            }
            Held::Flash => vec![flash(hand, (time - BLOW).rem_euclid(self.cast[0].round()))],
        };
        let lighting = Lighting {
            terrain,
            sky: dials.sky(),
            lights,
            figures,
        };
        Scene {
            land,
            camera,
            time,
            lighting,
            player: None,
            unnoticed: None,
            eye: None,
            dread: 0.0,
            gates: Vec::new(),
            missiles: Vec::new(),
            cones: Vec::new(),
            marks: Vec::new(),
            rings: Vec::new(),
            traces: Vec::new(),
            hud: None,
        }
    }

    fn land(&self) -> Land {
        let mut letters = self.ground.iter().flat_map(|row| row.chars());
        let tiles = self.heights.concat().into_bytes().into_iter().map(|digit| {
            let letter = letters.next();
            let known = Ground::LETTERS.iter().find(|known| Some(known.0) == letter);
            (digit - b'0', known.map_or(Ground::Grass, |known| known.1))
        });
        let size = IVec2::new(self.heights[0].len() as i32, self.heights.len() as i32);
        Land::new(size, tiles.collect())
    }
}

impl Performer {
    fn campfire(at: Vec2) -> Self {
        Self {
            rig: "campfire".into(),
            at,
            clips: Vec::new(),
            west: false,
            scale: None,
        }
    }

    fn rig(&self) -> &'static Rig {
        Rigs::embedded().get(&self.rig).expect("the cast exists")
    }

    /// The seconds that it gives to `clip`.
    fn turn(&self, clip: &str) -> f32 {
        self.rig().seconds(clip) + HOLD
    }

    /// The seconds that all its clips take.
    fn round(&self) -> f32 {
        self.clips.iter().map(|clip| self.turn(clip)).sum()
    }

    fn figure(&self, terrain: &Terrain, time: f32) -> Figure {
        let (rig, turn) = (self.rig(), |clip: &String| self.turn(clip));
        let mut animator = Animator::new(self.clips.last().map_or("idle", |clip| clip), 0.0);
        if self.clips.len() < 2 {
            animator.advance(time + self.at.x);
        } else {
            // The round is replayed from the end of the last, so that any time can be asked for.
            animator.advance(self.clips.last().map_or(0.0, turn));
            let mut left = time % self.round();
            for clip in &self.clips {
                if left >= 0.0 {
                    animator.play(clip);
                    animator.advance(left.min(turn(clip)));
                }
                left -= turn(clip);
            }
        }
        let heading = if self.west { Vec2::NEG_X } else { Vec2::X };
        let root = terrain.surface(self.at);
        rig.figure(&animator, root, heading, self.scale.unwrap_or(1.0))
    }
}

/// What makes a light over `ground` a fire.
pub fn casting(ground: Vec3) -> Kind {
    let cast_from = ground.z + Tuning::embedded().lights.campfire.cast_from;
    Kind::Fire { id: 0, cast_from }
}

fn campfire(ground: Vec3) -> Light {
    let flame = Tuning::embedded().lights.campfire;
    Light {
        kind: casting(ground),
        focus: 0.6,
        ..Light::lamp(ground + Vec3::Z * flame.height, flame.radius, flame.colour)
    }
}

/// A flash that went off `age` seconds ago. Once over it is black, and still in the list.
fn flash(ground: Vec3, age: f32) -> Light {
    let colour = Vec3::new(1.5, 1.5, 1.6) * (1.0 - (age / FLASH_SECONDS).powi(3)).max(0.0);
    Light {
        kind: Kind::Flash,
        focus: 0.6,
        ..Light::lamp(ground + Vec3::Z * 1.2, 7.0, colour)
    }
}
