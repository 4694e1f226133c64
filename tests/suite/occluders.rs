//! The index of occluders, the edges of block terrain, and lines of sight.

use emberwatch::geometry::{HeightField, Occluder, Occluders, Rect, SIDES, Sweep, Terrain};
use glam::{IVec2, Vec2, vec2, vec3};
use rand::RngExt;

use crate::shapes::{self, SIDE, anywhere, lattice, sides, square};

/// Whether `point` is inside `ring`, by the angle that the ring turns through round it.
fn winds_round(ring: &[Vec2], point: Vec2) -> bool {
    let turns = sides(ring).filter(|(a, b)| a != b);
    let angle: f32 = turns.map(|(a, b)| (a - point).angle_to(b - point)).sum();
    angle.abs() > 3.0
}

#[test]
fn touching_reports_each_edge_in_the_area_once() {
    for mut rng in shapes::seeds(50) {
        let rings = match rng.random() {
            true => [shapes::segments(&mut rng), shapes::scatter(&mut rng)].concat(),
            false => shapes::crowd_and_strays(&mut rng),
        };
        let occluders = Occluders::from_rings(&rings);
        for _ in 0..20 {
            let area = Rect::new(lattice(&mut rng), anywhere(&mut rng) * 2.0 - 6.0);
            let mut found: Vec<_> = occluders.touching(area).map(std::ptr::from_ref).collect();
            found.sort();
            let all = occluders.edges().iter();
            let expected = all.filter(|edge| edge.bounds().touches(area));
            assert_eq!(found, expected.map(std::ptr::from_ref).collect::<Vec<_>>());
        }
        assert_eq!(occluders.touching(Rect::EMPTY).count(), 0);
    }
}

#[test]
fn encloses_what_is_inside_or_on_a_ring() {
    for mut rng in shapes::seeds(50) {
        let rings = [shapes::tiles(&mut rng), shapes::tangles(&mut rng)].concat();
        let occluders = Occluders::from_rings(&rings);
        for _ in 0..50 {
            let point = anywhere(&mut rng);
            let inside = rings.iter().any(|ring| winds_round(ring, point));
            assert_eq!(occluders.encloses(point), inside, "{point} in {rings:?}");
        }
        assert!(sides(&rings[0]).all(|(a, b)| occluders.encloses(a.midpoint(b))));
    }
    let bare = Occluders::from_rings(&[vec![Vec2::ZERO, Vec2::ONE]]);
    assert!(!bare.encloses(Vec2::splat(0.5)));
}

#[test]
fn a_row_of_tiles_has_four_edges_that_face_outward() {
    let mut tiles: Vec<_> = (0..5).map(|x| square(vec2(x as f32, 0.0))).collect();
    tiles[2].reverse();
    let occluders = Occluders::from_rings(&tiles);
    assert_eq!(occluders.edges().len(), 4);
    let inside = vec2(2.5, 0.5);
    let faces_out = |edge: &Occluder| !edge.bare && edge.side(inside) < 0.0;
    assert!(occluders.edges().iter().all(faces_out));
    assert_eq!(occluders.seen_from(inside).edges().len(), 20);
}

#[test]
fn a_ring_that_crosses_itself_is_open_on_both_sides() {
    let bow = vec![Vec2::ZERO, Vec2::ONE, Vec2::X, Vec2::Y];
    let occluders = Occluders::from_rings(&[bow]);
    assert_eq!(occluders.edges().iter().filter(|edge| edge.bare).count(), 4);
}

#[test]
fn every_step_in_a_height_field_has_one_edge_that_faces_its_low_side() {
    for mut rng in shapes::seeds(20) {
        let field = shapes::hills(&mut rng);
        let edges = field.edges();
        let mut steps = 0.0;
        for tile in field.bounds().cells(1.0) {
            for way in SIDES {
                let (top, centre) = (field.tile(tile), tile.as_vec2() + 0.5);
                if top > field.tile(tile + way) {
                    let low = centre + way.as_vec2();
                    let between = edges.iter().filter(|e| e.crossing(centre, low).is_some());
                    let found: Vec<_> = between.map(|e| (e.top, e.side(low) > 0.0)).collect();
                    assert_eq!(found, [(top, true)]);
                    steps += 1.0;
                }
            }
        }
        let length: f32 = edges.iter().map(|edge| edge.a.distance(edge.b)).sum();
        assert_eq!(length, steps);
    }
}

#[test]
fn a_long_cliff_is_cut_into_edges_of_eight_tiles() {
    let field = HeightField::from_fn(IVec2::new(32, 2), |tile| tile.y as f32);
    let lengths: Vec<_> = field.edges().iter().map(|e| e.a.distance(e.b)).collect();
    assert_eq!(lengths, [1.0, 8.0, 8.0, 8.0, 7.0]);
}

#[test]
fn an_eye_sees_what_the_sweep_shows_less_the_dead_ground() {
    let mut sweep = Sweep::default();
    let (mut seen, mut dead) = (0, 0);
    for mut rng in shapes::seeds(60) {
        let terrain = Terrain::blocks(shapes::hills(&mut rng));
        let from = anywhere(&mut rng);
        let eye = terrain.surface(from) + vec3(0.0, 0.0, rng.random_range(0.1..2.0));
        let within = Rect::new(Vec2::ZERO, Vec2::splat(SIDE as f32));
        let polygon = sweep.visible(terrain.occluders(), eye, within);
        for _ in 0..50 {
            let to = anywhere(&mut rng);
            let target = terrain.surface(to) + vec3(0.0, 0.0, rng.random());
            let in_dead_ground = terrain.occluders().edges().iter().any(|edge| {
                let shadow = |share: f32| eye.z + (edge.top - eye.z) / share;
                edge.top <= eye.z
                    && edge
                        .crossing(from, to)
                        .is_some_and(|s| target.z < shadow(s))
            });
            let swept = winds_round(polygon, to);
            assert_eq!(terrain.sees(eye, target), swept && !in_dead_ground);
            seen += usize::from(swept && !in_dead_ground);
            dead += usize::from(swept && in_dead_ground);
        }
    }
    assert!(seen > 100 && dead > 100, "{seen} seen, {dead} dead");
}

#[test]
fn a_sentry_on_a_cliff_sees_the_ford_but_not_the_foot() {
    let cliff = |tile: IVec2| if tile.x < 4 { 2.0 } else { 0.0 };
    let terrain = Terrain::blocks(HeightField::from_fn(IVec2::new(16, 1), cliff));
    // The eye is 1 above the rim and 2 back from it, so the ground is dead for 4 past the foot.
    let sees = |x| terrain.sees(vec3(2.0, 0.5, 3.0), vec3(x, 0.5, 0.0));
    assert!(!sees(4.1) && !sees(7.9) && sees(8.1));
}
