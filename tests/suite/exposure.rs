//! What looks dark is dark: the renderer and the rules agree.

use emberwatch::content::{Level, campaign};
use emberwatch::geometry::Rect;
use emberwatch::light::Sky;
use emberwatch::scene::Camera;
use emberwatch::shadow::{Fires, Handover};
use emberwatch::sim::Game;
use glam::{UVec2, Vec2, Vec3Swizzles, vec2};
use rand::RngExt;

use crate::probe::*;
use crate::shapes::seeds;

#[test]
fn the_renderer_and_the_rules_agree_on_every_level_at_any_hour() {
    let mut probe = Probe::new();
    for (level, mut rng) in campaign().into_iter().zip(seeds(99)) {
        let (game, land) = (Game::new(&level, 0), level.land.heights().bounds());
        let (mut judged, mut wrong) = (0, 0);
        for watch in 0..8 {
            let hour = 3.0 * (watch as f32 + rng.random::<f32>());
            let corner = (vec2(rng.random(), rng.random()) * (land.size() - 12.0)).floor();
            let area = Rect::new(corner, corner + 12.0);
            let lighting = game.survey(area.grown(0.25), Sky::at(hour));
            let rules = |at| lighting.exposure(lighting.terrain.surface(at), None);
            for (at, grey) in probe.plan(&lighting, area, 2.5).pixels() {
                let near = Rect::around(at, 0.17).corners().map(rules);
                if near.iter().all(|near| (near - rules(at)).abs() <= 0.1) {
                    judged += 1;
                    wrong += usize::from((f32::from(grey) / 255.0 - rules(at)).abs() > 0.05);
                }
            }
        }
        assert!(
            judged > 4000 && wrong * 50 <= judged,
            "{}: {wrong} of {judged}",
            level.name
        );
    }
}

#[test]
fn among_more_fires_than_have_a_pass_they_agree_where_the_player_stands() {
    let mut probe = Probe::new();
    let (mut judged, mut shaded) = (0, 0);
    for mut rng in seeds(30) {
        let mut place = || vec2(rng.random_range(1.0..29.0), rng.random_range(1.0..19.0));
        let mut things = String::new();
        for thing in ["Campfire", "Tree"].repeat(16) {
            let Vec2 { x, y } = place();
            things += &format!("{thing}(at: ({x}, {y})),");
        }
        let (rows, Vec2 { x, y }) = (vec!["1".repeat(30); 20], place());
        // One fire is sure to throw a shadow on the player.
        let way = (vec2(15.0, 10.0) - vec2(x, y)).normalize();
        for (thing, tiles) in [(r#"Prop(kind: "menhir","#, 1.2), ("Campfire(", 3.0)] {
            let at = vec2(x, y) + way * tiles;
            things += &format!("{thing} at: ({}, {})),", at.x, at.y);
        }
        let text = format!(
            r#"(version: 1, name: "Camp", hour: 1, heights: {rows:?}, player: ({x}, {y}), exit: (0, 0), things: [{things}])"#
        );
        let level = Level::parse(&text).unwrap();
        let game = Game::new(&level, 0);
        let camera = Camera::following(game.focus(1.0), UVec2::new(1280, 720), &level.land);
        let (lighting, ground) = (game.scene(camera, 1.0).lighting, camera.ground(&level.land));
        assert!(lighting.lights.len() > Fires::SLOTS);

        let stand = game.focus(1.0).xy();
        let passes = Handover::default().passes(&lighting.lights, ground, stand, 0.0);
        probe.bake_with(&lighting, ground, &passes);
        let rules = |at: Vec2| lighting.exposure(at.extend(1.0), None);
        let mut bare = lighting.clone();
        bare.figures.clear();
        for (at, grey) in probe.ground(Rect::around(stand, 0.4), 5.0).pixels() {
            let near = Rect::around(at, 0.08).corners().map(rules);
            if near.iter().all(|near| (near - rules(at)).abs() <= 0.03) {
                judged += 1;
                shaded += usize::from(bare.exposure(at.extend(1.0), None) > rules(at) + 0.1);
                assert!(
                    (f32::from(grey) / 255.0 - rules(at)).abs() <= 0.05,
                    "at {at} in {text}"
                );
            }
        }
    }
    assert!(judged > 200 && shaded > 20, "{shaded} shaded of {judged}");
}
