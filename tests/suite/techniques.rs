//! Each shadow technique is something that the player uses: one scenario for each.

use emberwatch::light::{Kind, Sky, brightness};
use emberwatch::rig::Figure;
use emberwatch::scene::Scene;
use emberwatch::sim::Mind::{Investigating, Patrolling};
use emberwatch::sim::{Clue, Event, Gait, Input, STEP, Who};
use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::scenario::{EAST, EVENING, NIGHT, NORTH, Scenario, WEST, assert_near};

/// The number of the figure that stands `at` a point.
fn standing(scene: &Scene, at: Vec3) -> usize {
    let here = |figure: &Figure| figure.root.distance(at) < 0.01;
    scene.lighting.figures.iter().position(here).unwrap()
}

/// The points of ground round figure `number` from which it takes at least `least` light.
fn shadow(scene: &Scene, number: usize, least: f32) -> Vec<Vec3> {
    let light = &scene.lighting;
    let root = light.figures[number].root.xy();
    let grid = (0..10_000).map(|n| Vec2::new((n % 100) as f32, (n / 100) as f32) * 0.2 - 10.0);
    let ground = grid.map(|offset| light.terrain.surface(root + offset));
    let taken = |at: &Vec3| light.exposure(*at, Some(number)) - light.exposure(*at, None) > least;
    ground.filter(taken).collect()
}

#[test]
fn a_guard_round_the_corner_is_hidden_but_his_shadow_shows_what_he_carries() {
    let shadow_of = |kind| {
        let corner = Scenario::meadow().hour(EVENING).block(12..=13, 0..=6, '4');
        let mut run = corner.guard(kind, (11, 5), NORTH).player(15.0, 7.0).start();
        run.wait(0.6);
        let scene = run.scene();
        let guard = standing(&scene, run.guard().at);
        assert_eq!(
            (scene.lighting.figures[guard].shown, scene.cones[0].shown),
            (0.0, 0.0)
        );
        run.play("Sneak(11, 8), Wait(0.3)");
        let later = run.scene();
        assert_eq!(
            later.lighting.figures[standing(&later, run.guard().at)].shown,
            1.0
        );
        shadow(&scene, guard, 0.2)
    };
    let (axe, archer) = (shadow_of("axe"), shadow_of("archer"));
    assert!(!axe.is_empty() && axe != archer);
}

#[test]
fn a_sentry_on_a_cliff_shades_the_ford_and_sees_it_but_not_the_foot_of_his_cliff() {
    let sees = |column| {
        let cliff = Scenario::meadow().hour(EVENING).block(9..=10, 7..=7, '5');
        let mut run = cliff
            .guard("archer", (9, 7), EAST)
            .player(column, 7.0)
            .start();
        run.wait(STEP);
        let scene = run.scene();
        let fallen = shadow(&scene, standing(&scene, run.guard().at), 0.2);
        assert!(fallen.iter().any(|at| at.z == 1.0));
        run.game.set_hour(13.0);
        run.wait(STEP);
        run.guard().sees
    };
    assert!(sees(16.0) && !sees(11.0));
}

#[test]
fn a_shadow_falling_off_a_ledge_gives_the_player_away() {
    let watched_at = |hour| {
        let tip = Vec2::new(8.0, 7.0) + Sky::at(EVENING).sun.shear() * 3.4;
        let ledge = Scenario::meadow().hour(hour).block(6..=8, 6..=8, '3');
        let post = (tip.x.round() as u32, tip.y.round() as u32 + 3);
        let mut run = ledge.guard("axe", post, NORTH).player(8.0, 7.0).start();
        run.wait(2.6);
        run
    };
    let mut run = watched_at(EVENING);
    assert_eq!(
        (run.guard().mind, run.clues()),
        (Investigating, vec![Clue::Shadow; 2])
    );
    let apart = run.guard().at.distance(run.game.focus(1.0));
    run.wait(1.5);
    assert!(run.guard().at.distance(run.game.focus(1.0)) < apart - 0.5);
    assert_eq!(watched_at(13.0).minds(), []);
}

#[test]
fn a_rest_swings_the_shadows_and_opens_another_way() {
    let seen_after = |rest: &str| {
        let wall = Scenario::meadow()
            .block(8..=9, 0..=13, '6')
            .with("Campfire(at: (3, 13))");
        let mut run = wall
            .guard("archer", (18, 5), WEST)
            .player(4.0, 14.0)
            .start();
        run.play(&format!("{rest} Walk(11, 14), Walk(11, 0)"));
        !run.minds().is_empty()
    };
    assert!(seen_after("") && !seen_after("Rest(18),"));
}

#[test]
fn a_fire_throws_the_hollow_s_shadow_keeps_it_off_and_shows_the_player() {
    let camp = || Scenario::meadow().hour(NIGHT).with("Campfire(at: (10, 7))");
    let haunted = camp().with(r#"Beast(at: (20, 7), kind: "hollow")"#);
    let mut run = haunted.player(16.0, 7.0).start();
    run.play("Wait(0.5), Walk(11.5, 7), Wait(5)");
    let (scene, hollow) = (run.scene(), run.game.hollows()[0]);
    assert_near(hollow.xy().distance((10.5, 7.5).into()), 5.0, 0.8);
    let mut firelit = scene.clone();
    firelit.lighting.sky = Sky::DARK;
    assert!(shadow(&firelit, standing(&scene, hollow), 0.02).len() > 10);
    run.wait(30.0);
    assert_eq!(run.game.health(), 3);

    let mut run = camp().guard("axe", (18, 7), WEST).player(11.5, 7.0).start();
    run.wait(STEP);
    assert!(run.guard().sees);
}

#[test]
fn a_gate_cuts_lamplight_and_sight_from_the_very_step_in_which_it_shuts() {
    let wall = Scenario::meadow().hour(NIGHT).block(12..=12, 0..=14, '4');
    let yard = wall
        .block(12..=12, 7..=7, '1')
        .with("Gate(at: (12, 7), open: true)");
    let yard = yard.with("Lamp(at: (13.2, 7), height: 1.5, radius: 8, size: 0)");
    let mut run = yard.guard("axe", (18, 7), WEST).player(11.0, 7.0).start();
    let lamplight = |scene: Scene| {
        let lamps = scene
            .lighting
            .lights
            .iter()
            .filter(|it| it.kind == Kind::Lamp);
        let mut light = scene.lighting.clone();
        light.lights = lamps.copied().collect();
        brightness(light.steady(Vec3::new(10.0, 7.5, 1.0), None))
    };
    let act = Input {
        act: true,
        ..Input::default()
    };
    for open in [false, true, false] {
        run.press(act);
        assert_eq!(
            (run.guard().sees, lamplight(run.scene()) > 0.0),
            (open, open)
        );
        assert_eq!(run.game.exposure() > 0.6, open);
    }
}

#[test]
fn the_lantern_shows_the_player_to_guards_only_while_it_is_open() {
    let dark = Scenario::meadow().hour(NIGHT).guard("axe", (20, 7), WEST);
    let mut run = dark.player(12.0, 7.0).start();
    run.wait(1.0);
    assert_eq!((run.guard().sees, run.guard().mind), (false, Patrolling));
    run.play("Lantern(true), Wait(0.2)");
    assert!(run.guard().sees && run.hud().lit == 1.0);
    run.play("Lantern(false), Wait(0.2)");
    assert!(!run.guard().sees && run.hud().lit == 0.0);
}

#[test]
fn a_parry_flashes_for_a_fifth_of_a_second_shows_the_hollow_and_counts_for_nothing_else() {
    let haunted = Scenario::meadow()
        .hour(NIGHT)
        .with(r#"Beast(at: (16, 7), kind: "hollow")"#);
    let mut run = haunted.player(10.0, 7.0).start();
    let shown = |run: &crate::scenario::Run| {
        let scene = run.scene();
        let flashes = scene
            .lighting
            .lights
            .iter()
            .any(|it| it.kind == Kind::Flash);
        (
            flashes,
            scene.lighting.figures[standing(&scene, run.game.hollows()[0])].shown > 0.0,
        )
    };
    run.await_event(9.0, |it| matches!(it, Event::WoundUp(..)));
    assert_eq!(shown(&run), (false, false));
    run.play("Parry");
    run.await_event(0.3, |it| matches!(it, Event::Parried(_, Who::Hollow)));
    assert_eq!(shown(&run), (true, true));
    assert!(run.game.exposure() < 0.4 && run.game.health() == 3);
    assert_near(
        run.until(1.0, |run| shown(run) == (false, false)),
        0.2,
        0.02,
    );
    run.hold(Gait::Walk, (0.0, 0.0), 1.0);
    assert_eq!(run.count(|it| matches!(it, Event::WoundUp(..))), 1);
}
