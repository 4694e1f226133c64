//! The angular sweep, against rays cast at every edge.

use std::f64::consts::TAU;

use emberwatch::geometry::{Occluder, Occluders, Rect, Sweep};
use glam::{DVec2, Vec2, Vec3, Vec3Swizzles, vec2};
use rand::RngExt;

use crate::shapes::{self, Rng, SIDE, sides, square};

const ROOM: Rect = Rect {
    min: Vec2::ZERO,
    max: Vec2::splat(SIDE as f32),
};

/// How far the ray from `eye` along `ray` goes before it crosses the segment, if it does.
fn hit(eye: Vec2, ray: DVec2, (a, b): (Vec2, Vec2)) -> Option<f64> {
    let (offset, along) = (a.as_dvec2() - eye.as_dvec2(), b.as_dvec2() - a.as_dvec2());
    let distance = offset.perp_dot(along) / ray.perp_dot(along);
    let share = offset.perp_dot(ray) / ray.perp_dot(along);
    (distance > 0.0 && (0.0..=1.0).contains(&share)).then_some(distance)
}

/// How far the ray gets among `walls` and inside `within`.
fn reach(eye: Vec2, ray: DVec2, walls: &[(Vec2, Vec2)], within: Rect) -> f64 {
    let to = |corner: Vec2| (corner.as_dvec2() - eye.as_dvec2()) / ray;
    let border = to(within.min).max(to(within.max)).min_element();
    let hits = walls.iter().filter_map(|&wall| hit(eye, ray, wall));
    hits.fold(border, f64::min)
}

/// The area that a fan from `eye` covers, counting twice what it covers twice.
fn fan_area(eye: Vec2, polygon: &[Vec2]) -> f64 {
    let arm = |corner: Vec2| corner.as_dvec2() - eye.as_dvec2();
    let blades = sides(polygon).map(|(a, b)| arm(a).perp_dot(arm(b)).abs());
    blades.sum::<f64>() / 2.0
}

/// The exact area seen: between two neighbouring corners or crossings, one straight wall bounds it.
fn true_area(eye: Vec2, walls: &[(Vec2, Vec2)], within: Rect) -> f64 {
    let all: Vec<_> = sides(&within.corners()).chain(walls.to_vec()).collect();
    let mut events = Vec::new();
    for &(a, b) in &all {
        let (start, along) = (a.as_dvec2(), b.as_dvec2() - a.as_dvec2());
        let crossings = all.iter().filter_map(|&other| hit(a, along, other));
        let shares = crossings.filter(|&share| share < 1.0).chain([0.0, 1.0]);
        events.extend(shares.map(|share| (start + along * share - eye.as_dvec2()).to_angle()));
    }
    events.sort_by(f64::total_cmp);
    events.push(events[0] + TAU);
    let wedges = events.windows(2).filter(|pair| pair[1] - pair[0] > 1.0e-11);
    let blades = wedges.map(|pair| {
        let middle = DVec2::from_angle(pair[0].midpoint(pair[1]));
        let distance = reach(eye, middle, walls, within);
        let is_hit =
            |wall| hit(eye, middle, wall).is_some_and(|d| (d / distance - 1.0).abs() < 1e-9);
        all.iter()
            .find(|&&wall| is_hit(wall))
            .map_or(0.0, |(a, b)| {
                let along = b.as_dvec2() - a.as_dvec2();
                let end =
                    |ray: DVec2| ray * distance * middle.perp_dot(along) / ray.perp_dot(along);
                end(DVec2::from_angle(pair[0])).perp_dot(end(DVec2::from_angle(pair[1]))) / 2.0
            })
    });
    blades.sum()
}

/// Checks the polygon's area, its corners, and the edges reported, against `walls` alone.
fn check(
    sweep: &mut Sweep,
    occluders: &Occluders,
    walls: &[(Vec2, Vec2)],
    eye: Vec3,
    within: Rect,
) {
    let at = eye.xy();
    let case = || format!("eye {eye}, within {within:?}, walls {walls:?}");
    let polygon = sweep.visible(occluders, eye, within).to_vec();
    let (seen, bounds) = sweep.visible_edges(occluders, eye, within);
    assert!(
        polygon.iter().all(|&p| bounds.contains(p)) || !within.contains(at),
        "{}",
        case()
    );
    let within = within.union(Rect::new(at, at));
    assert!(polygon.iter().all(|&p| within.contains(p)), "{}", case());

    let (area, expected) = (fan_area(at, &polygon), true_area(at, walls, within));
    let close = (area - expected).abs() < 1.0e-4 + 1.0e-5 * expected;
    assert!(close, "area {area}, not {expected}: {}", case());

    // A needle has no area. Its tip would lie behind a wall for the rays on both sides of it.
    for &corner in polygon.iter().filter(|corner| corner.distance(at) > 0.05) {
        let arm = corner.as_dvec2() - at.as_dvec2();
        let gets_there = |turn: f64| {
            let ray = DVec2::from_angle(arm.to_angle() + turn);
            reach(at, ray, walls, within) > arm.length() - 0.01
        };
        let mut turns = (4..44).flat_map(|n| [0.5_f64.powi(n), -0.5_f64.powi(n)]);
        let grazes = |&(a, b): &(Vec2, Vec2)| shapes::wall(a, b).distance(at) < 1.0e-3;
        let mut limits = sides(&within.corners())
            .chain(walls.to_vec())
            .collect::<Vec<_>>();
        limits.retain(grazes);
        let reached = turns.any(gets_there) || !limits.is_empty();
        assert!(reached, "needle to {corner}: {}", case());
    }

    let seen_walls: Vec<_> = seen.iter().map(|edge| (edge.a, edge.b)).collect();
    let alone = true_area(at, &seen_walls, within);
    assert!((alone - expected).abs() < 1.0e-4, "edges lack: {}", case());
    assert!(seen.iter().all(|edge| edge.top > eye.z));
}

/// Checks seeded flat scenes from every awkward kind of place.
fn check_rings(scene: fn(&mut Rng) -> Vec<Vec<Vec2>>) {
    let mut sweep = Sweep::default();
    for mut rng in shapes::seeds(40) {
        let rings = scene(&mut rng);
        let occluders = Occluders::from_rings(&rings);
        let walls: Vec<_> = rings.iter().flat_map(|ring| sides(ring)).collect();
        for eye in shapes::awkward_places(&mut rng, &walls) {
            let within = match rng.random_bool(0.7) {
                true => ROOM,
                false => Rect::new(shapes::lattice(&mut rng), shapes::anywhere(&mut rng)),
            };
            check(&mut sweep, &occluders, &walls, eye.extend(0.0), within);
        }
    }
}

fn area_seen(rings: &[Vec<Vec2>], eye: Vec2, within: Rect) -> f64 {
    let occluders = Occluders::from_rings(rings);
    fan_area(
        eye,
        Sweep::default().visible(&occluders, eye.extend(0.0), within),
    )
}

#[test]
fn tiles_that_share_sides_and_corners_give_the_exact_region() {
    check_rings(shapes::tiles);
}

#[test]
fn collinear_repeated_crossing_and_empty_segments_give_the_exact_region() {
    check_rings(shapes::segments);
}

#[test]
fn rings_that_cross_each_other_and_themselves_give_the_exact_region() {
    check_rings(shapes::tangles);
}

#[test]
fn scattered_polygons_give_the_exact_region() {
    check_rings(shapes::scatter);
}

#[test]
fn a_few_edges_far_from_the_crowd_still_block() {
    let mut sweep = Sweep::default();
    for mut rng in shapes::seeds(20) {
        let rings = shapes::crowd_and_strays(&mut rng);
        let occluders = Occluders::from_rings(&rings);
        let walls: Vec<_> = rings.iter().flat_map(|ring| sides(ring)).collect();
        for _ in 0..3 {
            let eye = shapes::anywhere(&mut rng).extend(0.0);
            check(&mut sweep, &occluders, &walls, eye, ROOM);
        }
    }
}

#[test]
fn only_cliffs_above_the_eye_block_and_from_both_sides() {
    let mut sweep = Sweep::default();
    for mut rng in shapes::seeds(20) {
        let occluders = Occluders::new(shapes::hills(&mut rng).edges());
        let height = rng.random_range(0..8) as f32 / 2.0;
        let above = occluders.edges().iter().filter(|edge| edge.top > height);
        let walls: Vec<_> = above.map(|edge| (edge.a, edge.b)).collect();
        for eye in shapes::awkward_places(&mut rng, &walls) {
            check(&mut sweep, &occluders, &walls, eye.extend(height), ROOM);
        }
    }
}

#[test]
fn no_needle_passes_between_tiles_that_touch_at_a_corner() {
    let diamond = [(5, 4), (6, 5), (5, 6), (4, 5)].map(|(x, y)| square(vec2(x as f32, y as f32)));
    let occluders = Occluders::from_rings(&diamond);
    let cell = Rect::new(Vec2::splat(5.0), Vec2::splat(6.0));
    let mut sweep = Sweep::default();
    for mut rng in shapes::seeds(100) {
        let shift = rng.random_range(0.01..0.99);
        let shifts = [
            Vec2::splat(0.5),
            Vec2::splat(shift),
            vec2(shift, rng.random()),
        ];
        for eye in shifts.map(|shift| cell.min + shift) {
            let polygon = sweep.visible(&occluders, eye.extend(0.0), ROOM);
            assert_eq!(Rect::holding(polygon.iter().copied()), cell, "from {eye}");
        }
    }
}

#[test]
fn an_eye_inside_a_tile_sees_that_tile_and_not_its_neighbour() {
    let tiles = [square(vec2(2.0, 2.0)), square(vec2(3.0, 2.0))];
    assert_eq!(area_seen(&tiles, vec2(2.25, 2.5), ROOM), 1.0);
}

#[test]
fn nothing_shows_behind_a_long_wall_a_hair_away() {
    let wall = [vec![vec2(-50.0, 0.0), vec2(50.0, 0.0)]];
    for hair in [1.0e-2, 1.0e-7, 1.0e-20, f32::MIN_POSITIVE] {
        let area = area_seen(&wall, vec2(0.3, hair), Rect::around(Vec2::ZERO, 40.0));
        assert!((area - 3200.0).abs() < 1.0e-3, "{area} at {hair}");
    }
}

#[test]
fn hidden_edges_are_left_out_and_the_others_come_once() {
    let near = shapes::wall(vec2(2.0, -9.0), vec2(2.0, 9.0));
    let hidden = shapes::wall(vec2(3.0, -1.0), vec2(3.0, 1.0));
    let behind_low = shapes::wall(vec2(-3.0, -1.0), vec2(-3.0, 1.0));
    let low = Occluder {
        top: 1.0,
        ..shapes::wall(vec2(-2.0, -9.0), vec2(-2.0, 9.0))
    };
    let occluders = Occluders::new(vec![hidden, low, near, behind_low]);
    let (mut sweep, within) = (Sweep::default(), Rect::around(Vec2::ZERO, 10.0));
    for _ in 0..2 {
        let (seen, _) = sweep.visible_edges(&occluders, Vec3::Z, within);
        assert_eq!(seen, [near, behind_low]);
    }
}

#[test]
fn absurd_queries_get_finite_answers() {
    let scenes = [
        vec![],
        vec![square(Vec2::ZERO)],
        vec![square(Vec2::splat(1.0e6))],
        vec![vec![Vec2::ZERO, Vec2::NAN, Vec2::X, Vec2::INFINITY]],
        vec![vec![Vec2::MIN, Vec2::Y, Vec2::MAX]],
    ];
    let values = [0.0, 0.5, -1.0e30, f32::MAX, f32::INFINITY, f32::NAN];
    let points = values.map(|x| values.map(|y| vec2(x, y))).concat();
    let mut sweep = Sweep::default();
    for occluders in scenes.map(|rings| Occluders::from_rings(&rings)) {
        for &eye in &points {
            let rects = points.iter().map(|&max| Rect { max, ..ROOM });
            for within in rects.chain([Rect::EMPTY]) {
                let polygon = sweep.visible(&occluders, eye.extend(0.0), within);
                assert!(polygon.iter().all(|p| p.is_finite()), "{eye} {within:?}");
                assert_eq!(polygon.is_empty(), !eye.is_finite());
            }
        }
    }
}
