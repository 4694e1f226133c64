//! Ragged ends for the shadows of cliffs, which would otherwise show the tiles that cast them.

use glam::{IVec2, Vec2, Vec3};

use super::chance::Chance;
use super::tiles::Tiles;
use crate::geometry::Rect;
use crate::gpu::Mesh;
use crate::light::Lighting;

/// A fringe casts as a crag of at most this height would, which is below anyone's knee.
const CRAG: f32 = 0.3;

/// Fills `mesh` with a fringe for each cliff whose shadow can end on `ground`. It lies level with
/// the cliff's top and reaches away from the sun, so it shades nothing at that height.
pub fn gather(mesh: &mut Mesh<Vec3>, tiles: &Tiles, lighting: &Lighting, ground: Rect) {
    let (terrain, shear) = (&lighting.terrain, lighting.sky.sun.shear());
    let rise = terrain.range().1 - terrain.heights().range(ground).0 + CRAG;
    let casting = ground.union(ground.moved(-shear * rise));
    mesh.clear();
    for edge in terrain.occluders().touching(casting) {
        let along = (edge.b - edge.a).normalize();
        let side = along.perp().round().as_ivec2();
        if edge.bare || along.perp().dot(shear) <= 0.0 {
            continue;
        }
        for step in 0..edge.a.distance(edge.b).round() as u32 {
            let start = edge.a + along * step as f32;
            let tile = (start + (along - along.perp()) / 2.0).floor().as_ivec2();
            if tiles.is_built(tile) || tiles.drop(tile, side) < Tiles::BANK {
                continue;
            }
            let on_edge = |share: f32| start + along * share;
            let crag =
                |share: f32| on_edge(share) + shear * height(tiles, on_edge(share), edge.top);
            let outline = [
                on_edge(0.5),
                start,
                crag(0.0),
                crag(0.5),
                crag(1.0),
                on_edge(1.0),
            ];
            mesh.fan(outline.map(|corner| corner.extend(edge.top)));
        }
    }
}

/// The height of the crag at `point` on a rim of height `top`. It is none at an outer corner and
/// most at an inner one, which wears a stair of tiles down to a slope.
fn height(tiles: &Tiles, point: Vec2, top: f32) -> f32 {
    let high = |corner: &Vec2| tiles.height(corner.floor().as_ivec2()) >= top;
    let around = Rect::around(point, 0.25).corners();
    let cell: IVec2 = (point * 2.0).round().as_ivec2();
    match around.into_iter().filter(high).count() {
        0 | 1 => 0.0,
        2 => CRAG * Chance::at(cell, 6).between(0.15, 0.7),
        _ => CRAG,
    }
}
