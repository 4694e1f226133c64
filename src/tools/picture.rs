//! What the commands that make pictures share.

use std::path::Path;

use anyhow::{Context, Result};
use glam::UVec2;
use image::{DynamicImage, ImageFormat};

use crate::app::Names;
use crate::content::Level;
use crate::scene::{Camera, Scene};
use crate::sim::Game;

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
