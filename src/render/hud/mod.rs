//! What the player is told during play, cut from the same paper as the menus.
//!
//! Nothing is told by colour alone: each state has a shape of its own.

mod board;
mod dial;
mod gauge;
mod satchel;
mod signs;
mod words;

use std::f32::consts::TAU;

use glam::{Vec2, Vec4};

use self::board::Board;
use super::Canvas;
use super::menu::{Scissors, Units, scatter};
use super::palette::BLOOD;
use crate::geometry::Rect;
use crate::rig::Figure;
use crate::scene::Scene;

/// What has a fixed place is drawn first. What follows a creature then finds room between.
pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let text_scale = scene
        .hud
        .as_ref()
        .map_or(1.0, |hud| hud.lettering.text_scale);
    let units = Units::new(scene.camera.pixels, text_scale);
    let mut board = Board::new(units.page.grown(-6.0 * units.unit));
    let cut = &mut Scissors {
        canvas,
        units,
        opacity: 1.0,
    };

    let standing = |figure: &Figure| {
        let [left, right] =
            [Vec2::new(-0.6, -1.2), Vec2::X * 0.6].map(|corner| corner * scene.camera.scale);
        Rect::new(left, right).moved(scene.camera.pixel(figure.root))
    };
    let figures = &scene.lighting.figures;
    for creature in figures
        .iter()
        .filter(|figure| figure.sided && figure.shown > 0.0)
    {
        board.watch(standing(creature));
    }

    if let Some(hud) = &scene.hud {
        wound(cut, hud.hurt);
        if hud.lettering.captions {
            board.reserve(cut.caption_room());
        }
        let corner = satchel::draw(cut, &mut board, hud);
        gauge::draw(cut, hud, corner);
        words::draw(cut, &mut board, hud);
        if let Some(player) = scene.player {
            // No note covers the player.
            board.reserve(standing(&figures[player]));
        }
        match hud.resting_since {
            Some(since) => dial::draw(cut, &mut board, hud, since),
            None => signs::prompts(cut, &mut board, hud, &scene.camera),
        }
    }
    signs::marks(cut, &mut board, &scene.marks, &scene.camera);
    if let Some(hud) = &scene.hud {
        signs::pointer(cut, &mut board, scene.camera.pixel(hud.exit));
    }
}

/// Thorns that stab in from the edges of the picture, and draw back as `hurt` fades.
fn wound(cut: &mut Scissors, hurt: f32) {
    const THORNS: i32 = 22;
    if hurt <= 0.0 {
        return;
    }
    let (corners, middle) = (cut.units.page.corners(), cut.units.page.centre());
    let root_colour = Vec4::new(0.3, 0.015, 0.03, 0.95) * hurt.sqrt();
    for number in 0..4 * THORNS {
        let side = (number / THORNS) as usize;
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let along = ((number % THORNS) as f32 + scatter(number, 1)) / THORNS as f32;
        let (root, foot) = (from.lerp(to, along), (to - from) / THORNS as f32 * 0.8);
        // They are longest in the corners.
        let length =
            (0.03 + 0.13 * scatter(number, 2).powi(2)) * (0.6 + 4.0 * (along - 0.5).powi(2));
        let point = (root.lerp(middle, length * hurt), BLOOD * 0.55 * hurt);
        cut.canvas.polygon([
            (root - foot, root_colour),
            (root + foot, root_colour),
            point,
        ]);
    }
}

/// The direction `turns` of a circle clockwise from straight up.
fn bearing(turns: f32) -> Vec2 {
    Vec2::from_angle((turns - 0.25) * TAU)
}

/// The shape within `outline`, which runs clockwise round `centre`, in pixels from it.
fn piece(cut: &mut Scissors, centre: Vec2, outline: impl IntoIterator<Item = Vec2>, colour: Vec4) {
    let mut edge: Vec<_> = outline
        .into_iter()
        .map(|out| (centre + out, centre))
        .collect();
    edge.extend(edge.first().copied());
    cut.border(&edge, colour);
}

/// A disc as scissors cut one: in short, straight, uneven snips.
fn roundel(cut: &mut Scissors, centre: Vec2, radius: f32, colour: Vec4) {
    const SNIPS: i32 = 19;
    let corner = |snip: i32| {
        let stray = scatter(snip, 9);
        bearing((snip as f32 + 0.5 * stray) / SNIPS as f32) * radius * (1.0 + 0.04 * stray)
    };
    piece(cut, centre, (0..SNIPS).map(corner), colour);
}

/// Part of a ring between `radii`, clockwise over `turns` from the top.
fn arc(cut: &mut Scissors, centre: Vec2, radii: [f32; 2], turns: [f32; 2], colour: Vec4) {
    let steps = ((turns[1] - turns[0]) * 48.0).ceil().max(1.0) as u32;
    let [inner, outer] = radii;
    let edge = |radius: f32| {
        (0..=steps).map(move |step| {
            let out = bearing(turns[0] + (turns[1] - turns[0]) * step as f32 / steps as f32);
            (centre + out * radius, centre + out * inner.midpoint(outer))
        })
    };
    cut.border(&edge(outer).collect::<Vec<_>>(), colour);
    cut.border(&edge(inner).rev().collect::<Vec<_>>(), colour);
}
