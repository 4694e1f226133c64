//! What the rules hand to the renderer.

use emberwatch::content::Tuning;
use emberwatch::geometry::Rect;
use emberwatch::light::{Kind, Lighting, Sky};
use emberwatch::scene::Camera;
use emberwatch::sim::Gait::Walk;
use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::scenario::{EVENING, NIGHT, Scenario, assert_near};

/// 120 tiles square, with towers, and trees, fires, lamps and guards all over.
fn country(hour: f32) -> Scenario {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut country = Scenario::new(&[&*"1".repeat(120); 120]).hour(hour);
    for number in 0..900 {
        let (x, y) = (rng.random_range(0..118), rng.random_range(0..118));
        let tree = format!("Tree(at: ({x}, {y}), scale: 1.4)");
        country = match number % 30 {
            0 | 1 => country.block(x..=x + 1, y..=y + 1, '7').with(&tree),
            2 => country.with(&format!("Campfire(at: ({x}, {y}))")),
            3 => country.with(&format!(
                "Lamp(at: ({x}, {y}), height: 2, radius: 9, size: 0)"
            )),
            4 | 5 => country.guard("axe", (x as u32, y as u32), 90),
            _ => country.with(&tree),
        };
    }
    country
}

#[test]
fn a_scene_lights_its_ground_as_the_whole_level_does_with_a_fraction_of_the_figures() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(6);
    for hour in [6.4, 13.0, 19.4, 23.0] {
        let run = country(hour).start();
        let land = &run.level.land;
        let whole = run.game.survey(land.heights().bounds(), Sky::at(hour));
        for _ in 0..3 {
            let focus = Vec3::new(
                rng.random_range(20.0..90.0),
                rng.random_range(20.0..90.0),
                1.0,
            );
            let camera = Camera::following(focus, UVec2::new(1280, 720), land);
            let (scene, ground) = (run.game.scene(camera, 1.0), camera.ground(land));
            assert!(scene.lighting.figures.len() * 4 < whole.figures.len());
            let calm = Lighting {
                lights: run.game.survey(ground, whole.sky).lights,
                ..scene.lighting.clone()
            };
            assert_eq!(scene.lighting.lights.len(), calm.lights.len());
            for _ in 0..300 {
                let point = ground.min + ground.size() * Vec2::new(rng.random(), rng.random());
                let point = land.terrain().surface(point);
                assert_eq!(calm.in_sun(point, None), whole.in_sun(point, None));
                assert!(
                    calm.steady(point, None)
                        .abs_diff_eq(whole.steady(point, None), 1.0e-4)
                );
            }
            for figure in &whole.figures {
                let card = figure
                    .bounds()
                    .corners()
                    .map(|at| Vec3::new(at.x, 0.0, at.y));
                let card = Rect::holding(card.map(|corner| Camera::view(figure.root + corner)));
                let shown = scene
                    .lighting
                    .figures
                    .iter()
                    .any(|it| it.root == figure.root);
                assert!(shown || !card.touches(camera.window()), "{}", figure.root);
            }
        }
    }
}

#[test]
fn the_player_is_judged_by_the_light_that_is_drawn_less_the_ember() {
    let mut run = country(EVENING).player(60.0, 60.0).start();
    let mut exposures = Vec::new();
    for _ in 0..60 {
        run.hold(Walk, (0.3, 1.0), 0.1);
        let mut scene = run.scene();
        let ember = scene.lighting.lights.pop().unwrap();
        assert!(ember.at.xy().distance(run.place() + 0.5) < 0.05 && ember.radius == 4.5);
        let head = Tuning::embedded().player.head;
        let drawn = scene.lighting.figure_exposure(scene.player.unwrap(), head);
        assert_near(run.game.exposure(), drawn, 1.0e-5);
        exposures.push(scene.hud.unwrap().lit);
    }
    assert!(exposures.contains(&0.0) && exposures.contains(&1.0));
}

#[test]
fn a_survey_holds_the_listed_things_at_rest_and_neither_the_ember_nor_the_exit() {
    let lamp = "Lamp(at: (8, 3), height: 2.5, radius: 7, size: 0.3)";
    let scenario = Scenario::meadow().with("Campfire(at: (4, 9))").with(lamp);
    let mut run = scenario.hour(NIGHT).start();
    run.wait(0.4);
    let survey = run
        .game
        .survey(run.level.land.heights().bounds(), Sky::DARK);
    assert_eq!((survey.lights.len(), survey.figures.len()), (2, 3));
    let light = |fire| {
        survey
            .lights
            .iter()
            .find(|it| (it.kind != Kind::Lamp) == fire)
    };
    let (fire, lamp) = (light(true).unwrap(), light(false).unwrap());
    assert_eq!(fire.at, Vec3::new(4.5, 9.5, 1.6));
    assert_eq!(
        (lamp.at, lamp.radius, lamp.size),
        (Vec3::new(8.5, 3.5, 3.5), 7.0, 0.3)
    );

    let drawn = run.scene().lighting.lights;
    assert!(drawn.contains(lamp));
    let flickering = drawn.iter().find(|it| it.kind == fire.kind).unwrap();
    assert!(flickering != fire && flickering.at.distance(fire.at) < 0.05);
    assert_near(flickering.colour.x / fire.colour.x, 1.0, 0.1);
}

#[test]
fn the_clock_runs_by_day_seconds_and_wraps_at_midnight() {
    let mut run = Scenario::meadow().hour(22.0).day_seconds(24.0).start();
    run.wait(5.0);
    assert_near(run.game.hour(), 3.0, 1.0e-3);
    assert_eq!(run.scene().lighting.sky, Sky::at(run.game.hour()));
    let mut stopped = Scenario::meadow().hour(22.0).start();
    stopped.wait(5.0);
    assert_eq!(stopped.game.hour(), 22.0);
}

#[test]
fn a_frame_between_two_steps_lies_between_them() {
    let mut run = Scenario::meadow().start();
    run.hold(Walk, (1.0, 0.0), 1.0);
    let before = run.game.focus(1.0);
    run.hold(Walk, (1.0, 0.0), emberwatch::sim::STEP);
    assert_eq!(run.game.focus(0.0), before);
    let halfway = run.game.scene(run.scene().camera, 0.5);
    let root = halfway.lighting.figures[halfway.player.unwrap()].root;
    assert!(root.abs_diff_eq(before.midpoint(run.game.focus(1.0)), 1.0e-5));
}

#[test]
fn a_hint_shows_within_its_radius_and_long_enough_after_to_be_read() {
    let hint = r#"Hint(at: (5, 0), radius: 2, text: "Mind the bear")"#;
    let mut run = Scenario::meadow().with(hint).start();
    assert_eq!(run.scene().hud.unwrap().hint, None);
    run.go(Walk, 5.0, 0.0);
    assert_eq!(
        run.scene().hud.unwrap().hint,
        Some(("Mind the bear".into(), 1.0))
    );
    run.go(Walk, 8.0, 0.0);
    run.wait(1.0);
    assert!(run.scene().hud.unwrap().hint.is_some());
    run.wait(2.0);
    assert_eq!(run.scene().hud.unwrap().hint, None);
}
