//! The wood that fills the view beyond a level's edge. It casts no shadow.

use glam::{Vec2, Vec3Swizzles};

use super::chance::Chance;
use crate::content::Ground;
use crate::geometry::Rect;
use crate::rig::{Animator, Figure};
use crate::scene::{Camera, Scene};

/// Tiles from one tree to the next.
const SPACING: f32 = 1.45;

/// The trees in view.
pub fn trees(scene: &Scene) -> Vec<Figure> {
    let (land, window) = (&scene.land, scene.camera.window());
    let wood = &land.wood;
    let level = land.heights().bounds();
    // To the south they stand back, or their crowns would hide the last rows.
    let clearing = Rect::new(
        level.min - Vec2::new(0.7, 0.3),
        level.max + Vec2::new(0.7, 2.3),
    );
    let ground = scene.camera.ground(land).grown(1.5);
    let cells = ground.union(ground.moved(Vec2::Y * 3.0)).cells(SPACING);
    let tree = |cell: glam::IVec2| {
        let mut chance = Chance::at(cell, 3);
        let stagger = Vec2::X * 0.5 * cell.y.rem_euclid(2) as f32;
        let at = (cell.as_vec2() + stagger + chance.point() * 0.6) * SPACING;
        let root = land.terrain().surface(at);
        let crown = Rect::new(Vec2::new(-1.3, -4.0), Vec2::new(1.3, 0.2));
        let shows = crown.moved(Camera::view(root)).touches(window);
        if !shows || clearing.contains(root.xy()) || land.ground_under(at) == Ground::Water {
            return None;
        }
        let rig = wood.get((chance.share() * wood.len() as f32) as usize)?;
        let mut sway = Animator::new("idle", chance.share());
        sway.advance(scene.time);
        let heading = Vec2::X * (chance.share() - 0.5).signum();
        let scale = 0.8 + 0.35 * chance.share();
        Some(rig.figure(&sway, root, heading, scale))
    };
    cells.filter_map(tree).collect()
}
