//! Seeded scenes for the geometry tests. Most lie on a small lattice, so that coincidences abound.

use std::f32::consts::TAU;

use emberwatch::geometry::{HeightField, Occluder};
use glam::{IVec2, Vec2, vec2};
use rand::{RngExt, SeedableRng};

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The scenes fill a square of this side.
pub const SIDE: i32 = 12;

pub fn seeds(count: u64) -> impl Iterator<Item = Rng> {
    (0..count).map(Rng::seed_from_u64)
}

pub fn lattice(rng: &mut Rng) -> Vec2 {
    IVec2::new(rng.random_range(0..=SIDE), rng.random_range(0..=SIDE)).as_vec2()
}

pub fn anywhere(rng: &mut Rng) -> Vec2 {
    vec2(rng.random(), rng.random()) * SIDE as f32
}

pub fn sides(ring: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    let corners = ring.iter().copied();
    corners.clone().zip(corners.cycle().skip(1))
}

pub fn wall(a: Vec2, b: Vec2) -> Occluder {
    Occluder {
        a,
        b,
        top: Occluder::ENDLESS,
        bare: true,
    }
}

pub fn square(min: Vec2) -> Vec<Vec2> {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
    corners.map(|corner| min + corner).to_vec()
}

/// Unit squares of both windings, some of them repeated.
pub fn tiles(rng: &mut Rng) -> Vec<Vec<Vec2>> {
    let tile = |rng: &mut Rng| {
        let mut ring = square(lattice(rng));
        if rng.random() {
            ring.reverse();
        }
        ring
    };
    (0..rng.random_range(1..60)).map(|_| tile(rng)).collect()
}

/// Bare segments along few directions, which overlap, cross, form T-junctions or have no length.
pub fn segments(rng: &mut Rng) -> Vec<Vec<Vec2>> {
    let segment = |rng: &mut Rng| {
        let step = IVec2::new(rng.random_range(-1..=2), rng.random_range(-1..=1));
        let start = lattice(rng);
        vec![start, start + (step * rng.random_range(0..6)).as_vec2()]
    };
    let mut segments: Vec<_> = (0..rng.random_range(1..40)).map(|_| segment(rng)).collect();
    segments.extend_from_within(..segments.len() / 4);
    segments
}

/// Rings through any nearby corners: concave, flat, self-touching and self-crossing.
pub fn tangles(rng: &mut Rng) -> Vec<Vec<Vec2>> {
    let ring = |rng: &mut Rng| {
        let (start, corners) = (lattice(rng) - 2.0, rng.random_range(1..8));
        let corner = |_| start + (lattice(rng) / 3.0).floor();
        (0..corners).map(corner).collect()
    };
    (0..rng.random_range(1..12)).map(|_| ring(rng)).collect()
}

/// Regular polygons off the lattice, mostly small.
pub fn scatter(rng: &mut Rng) -> Vec<Vec<Vec2>> {
    let polygon = |rng: &mut Rng| {
        let (centre, turn) = (anywhere(rng), rng.random::<f32>());
        let radius = 0.05 + 2.0 * rng.random::<f32>().powi(6);
        let corners = rng.random_range(2..6);
        let corner = |n| Vec2::from_angle(TAU * (turn + n as f32 / corners as f32));
        (0..corners).map(|n| centre + radius * corner(n)).collect()
    };
    (0..rng.random_range(1..50)).map(|_| polygon(rng)).collect()
}

/// Many short segments close together, and two long ones anywhere.
pub fn crowd_and_strays(rng: &mut Rng) -> Vec<Vec<Vec2>> {
    let mut rings = vec![];
    for _ in 0..80 {
        let start = 5.0 + anywhere(rng) / 6.0;
        rings.push(vec![start, start + anywhere(rng) / 100.0]);
    }
    rings.extend((0..2).map(|_| vec![anywhere(rng), lattice(rng)]));
    rings
}

/// Blocks of height 0 to 3, in runs.
pub fn hills(rng: &mut Rng) -> HeightField {
    let mut height = 0.0;
    HeightField::from_fn(IVec2::splat(SIDE), |_| {
        if rng.random_bool(0.3) {
            height = rng.random_range(-2..=3).max(0) as f32;
        }
        height
    })
}

/// Eyes in the open, outside the scene, and on or a hair from a wall's end or midpoint.
pub fn awkward_places(rng: &mut Rng, walls: &[(Vec2, Vec2)]) -> Vec<Vec2> {
    let mut places = vec![anywhere(rng), lattice(rng), lattice(rng) + 0.5];
    places.push(anywhere(rng) * 3.0 - SIDE as f32);
    if let Some(&(a, b)) = walls.get(rng.random_range(0..walls.len().max(1))) {
        for on in [a, a.midpoint(b)] {
            let hair = (anywhere(rng) / SIDE as f32 - 0.5) * 1.0e-4;
            places.extend([on, on + hair, on.with_x(on.x + on.x * f32::EPSILON)]);
        }
    }
    places
}
