//! What the commands that make pictures share: their options, and saving.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result};
use glam::UVec2;
use image::{DynamicImage, ImageFormat};

use crate::app::Names;
use crate::content::Level;
use crate::scene::{Camera, Scene};
use crate::sim::Game;

#[derive(clap::Args)]
pub struct Size {
    /// The picture's width and height in pixels
    #[arg(long, num_args = 2, value_names = ["W", "H"], default_values = ["1280", "720"])]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=7680), action = clap::ArgAction::Set)]
    size: Vec<u32>,
}

impl Size {
    pub fn pixels(&self) -> UVec2 {
        UVec2::from_slice(&self.size)
    }
}

#[derive(clap::Args)]
pub struct Hour {
    /// The time of day, from 0 to 24, in place of the level's own
    #[arg(long, value_name = "H", value_parser = within(0.0..=24.0), allow_negative_numbers = true)]
    hour: Option<f32>,
}

impl Hour {
    /// The level at `path`, starting at this hour.
    pub fn level(&self, path: &Path) -> Result<Level> {
        let mut level = Level::load(path)?;
        level.hour = self.hour.unwrap_or(level.hour);
        Ok(level)
    }
}

/// Reads an option's value as a number in `range`.
pub fn within(range: RangeInclusive<f32>) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("give a number from {} to {}", range.start(), range.end()))
    }
}

/// The game as the player sees it now.
pub fn scene(game: &Game, level: &Level, pixels: UVec2) -> Scene {
    let mut scene = game.scene(Camera::following(game.focus(1.0), pixels, &level.land), 1.0);
    Names::label_by_default(&mut scene);
    scene
}

/// Writes `picture` as a PNG, whatever `path` ends in.
pub fn save(picture: impl Into<DynamicImage>, path: &Path) -> Result<()> {
    let saved = picture.into().save_with_format(path, ImageFormat::Png);
    saved.with_context(|| format!("cannot write {}", path.display()))
}
