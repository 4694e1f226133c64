use std::process::Command;

use emberwatch::audio::{Audio, CEILING, Cue, Director, Mood, Situation, Volumes};
use emberwatch::sim::{Event, Gait, Input, Outcome, STEP};
use glam::Vec2;

use super::{level, mean, peak, side, take};
use crate::scenario::{NIGHT, Scenario};

/// `seconds` of `audio` in `mood`.
fn play(audio: &mut Audio, mood: Mood, seconds: f32) -> Vec<f32> {
    let frames = (0..(seconds * 10.0) as u32).map(|_| {
        audio.advance(0.1, mood);
        take(0.1, |samples| audio.fill(samples))
    });
    frames.flatten().collect()
}

#[test]
fn each_volume_silences_its_own_sounds_and_no_others() {
    let game = Scenario::meadow().start().game;
    let heard = |volumes: Volumes, event: Option<Event>| {
        let mut audio = Audio::default();
        audio.set_volumes(volumes);
        play(&mut audio, Mood::Play, 0.1);
        audio.hear(&game, event.as_slice());
        peak(&play(&mut audio, Mood::Play, 0.4)) > 1e-4
    };
    let none = Volumes {
        master: 1.0,
        effects: 0.0,
        ambience: 0.0,
        music: f32::NAN,
    };
    let (effect, sting) = (Some(Event::Guttered), Some(Event::Ended(Outcome::Caught)));
    let (effects, music) = (
        Volumes {
            effects: 1.0,
            ..none
        },
        Volumes { music: 1.0, ..none },
    );
    assert!(heard(effects, effect) && !heard(effects, sting));
    assert!(heard(music, sting) && !heard(music, effect));
    assert!(heard(
        Volumes {
            ambience: 1.0,
            ..none
        },
        None
    ));
    assert!(!heard(
        Volumes {
            master: 0.0,
            ..Volumes::default()
        },
        sting
    ));
}

#[test]
fn the_title_and_the_ending_are_not_much_louder_than_standing_by_a_fire() {
    let camp = Scenario::meadow().player(10.0, 7.0);
    let game = camp.with("Campfire(at: (12, 7))").start().game;
    let [camp, title, ending] = [Mood::Play, Mood::Title, Mood::Ending].map(|mood| {
        let mut audio = Audio::default();
        audio.hear(&game, &[]);
        level(&play(&mut audio, mood, 25.0))
    });
    assert!(title.max(ending) < camp + 8.0, "{camp} {title} {ending}");
}

#[test]
fn a_pause_silences_the_world_but_not_its_menu() {
    let mut audio = Audio::default();
    audio.set_volumes(Volumes {
        ambience: 0.0,
        music: 0.0,
        ..Volumes::default()
    });
    play(&mut audio, Mood::Play, 0.1);
    audio.hear(&Scenario::meadow().start().game, &[Event::Guttered]);
    assert!(peak(&play(&mut audio, Mood::Paused, 0.3)) < 1e-4);
    audio.cue(Cue::Confirm);
    assert!(level(&play(&mut audio, Mood::Paused, 0.3)) > -40.0);
}

#[test]
fn with_nobody_listening_there_are_still_captions_and_no_sound_is_saved_up() {
    let mut audio = Audio::default();
    audio.hear(&Scenario::meadow().start().game, &[Event::Guttered]);
    audio.advance(STEP, Mood::Play);
    assert_eq!(audio.captions()[0].words, "The ember gutters");
    audio.forget();
    assert_eq!(audio.captions(), []);
    assert!(peak(&take(0.5, |samples| audio.fill(samples))) < 1e-9);
}

#[test]
fn a_walk_into_a_guard_is_recorded_loud_enough_with_no_clipping_and_no_offset() {
    let folder = tempfile::tempdir().unwrap();
    let (file, sound) = (
        folder.path().join("level.ron"),
        folder.path().join("walk.wav"),
    );
    let row = "1".repeat(24);
    let text = format!(
        r#"(version: 1, name: "Din", hour: 13, heights: ["{row}", "{row}", "{row}"], player: (0, 1),
            exit: (23, 1), things: [Campfire(at: (4, 0)), Guard(at: (14, 1), kind: "axe", facing: 270)])"#
    );
    std::fs::write(&file, text).unwrap();
    let walk = |sound: &std::path::Path| {
        let mut walk = Command::new(env!("CARGO_BIN_EXE_emberwatch"));
        walk.args(["walk", "--straight", "--sound"])
            .arg(sound)
            .arg(&file)
            .output()
            .unwrap()
    };
    assert!(walk(&sound).stdout.starts_with(b"outcome: "));

    let wav = hound::WavReader::open(&sound).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate), (2, 48_000));
    let samples = wav
        .into_samples::<i16>()
        .map(|x| f32::from(x.unwrap()) / 32767.0);
    let samples: Vec<_> = samples.collect();
    assert!(samples.len() > 2 * 48_000 * 8);
    assert!(peak(&samples) <= CEILING + 1e-4);
    assert!(
        (-32.0..-14.0).contains(&level(&samples)),
        "{}",
        level(&samples)
    );
    assert!(mean(&side(&samples, 0)).abs() < 1e-4);

    let refused = walk(&folder.path().join("missing/walk.wav"));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("cannot write"));
}

#[test]
fn a_night_by_the_water_is_heard_as_the_rules_play_it() {
    let night = Scenario::meadow()
        .hour(NIGHT)
        .player(10.0, 7.0)
        .block(6..=7, 5..=9, '~');
    let night = night
        .with("Campfire(at: (10, 14))")
        .with(r#"Beast(at: (22, 7), kind: "hollow")"#);
    let (mut game, mut director) = (night.start().game, Director::default());
    let mut heard = Vec::new();
    for step in 0..30 * 60 {
        let way = if step < 60 { Vec2::NEG_Y } else { Vec2::ZERO };
        let events = game.step(&Input::going(way, Gait::Walk));
        director.hear(Situation::of(&game), &events);
        let plan = director.advance(STEP, Mood::Play, step * 800);
        let loops = plan.loops.iter().map(|(_, playback)| playback);
        heard.extend(
            plan.playbacks
                .iter()
                .chain(loops)
                .map(|playback| playback.sound),
        );
    }
    let first = |sound| heard.iter().position(|&it| it == sound).expect(sound);
    let warnings = [
        "step grass",
        "fire",
        "water",
        "heart",
        "hollow",
        "hollow whisper",
    ];
    assert!(
        warnings
            .map(first)
            .iter()
            .all(|&at| at < first("hollow windup"))
    );
}
