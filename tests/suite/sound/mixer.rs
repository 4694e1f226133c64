use std::f32::consts::TAU;
use std::sync::Arc;

use emberwatch::audio::{Bus, CEILING, Loop, Manner, Mixer, Place, RATE, to_16_bits};

use super::{level, peak, side, slopes, take};

/// Two seconds of a sine that starts at rest.
fn tone(hertz: f64, amplitude: f32) -> Arc<[i16]> {
    let cycle = |n: u32| (f64::from(n) * hertz / f64::from(RATE)).fract() as f32;
    (0..2 * RATE)
        .map(|n| to_16_bits((cycle(n) * TAU).sin() * amplitude))
        .collect()
}

fn plain(place: Place) -> Manner {
    Manner::new(Bus::Effects, place)
}

fn heard(hertz: f64, place: Place) -> [f32; 2] {
    let mut mixer = Mixer::default();
    mixer.play(tone(hertz, 0.5), plain(place));
    let samples = take(0.2, |samples| mixer.fill(samples));
    [0, 1].map(|ear| level(&side(&samples, ear)))
}

fn looped(clip: &Arc<[i16]>, place: Place) -> Vec<Loop> {
    let (clip, manner) = (
        clip.clone(),
        Manner {
            pitch: 1.37,
            ..plain(place)
        },
    );
    vec![Loop {
        key: 7,
        clip,
        manner,
    }]
}

/// Plays a low, smooth tone after each of `acts`, and returns its sharpest kink. A gain that
/// jumped by a hundredth would show as 0.005.
fn sharpest_kink(acts: &[&dyn Fn(&mut Mixer)]) -> f32 {
    let (mut mixer, mut samples) = (Mixer::default(), Vec::new());
    for act in acts {
        act(&mut mixer);
        samples.extend(take(0.313, |samples| mixer.fill(samples)));
    }
    assert!(peak(&samples) > 0.1);
    let kink = |ear| peak(&slopes(&slopes(&side(&samples, ear)[1000..])));
    kink(0).max(kink(1))
}

#[test]
fn a_sound_is_panned_with_even_power() {
    let [left, right] = heard(
        440.0,
        Place {
            pan: -0.8,
            ..Place::HERE
        },
    );
    let [middle, other] = heard(440.0, Place::HERE);
    assert!(left > right + 12.0 && (middle - other).abs() < 0.01);
    assert!((left - middle - 3.0).abs() < 0.3);
}

#[test]
fn a_sound_to_one_side_reaches_the_far_ear_later_and_duller() {
    let left = Place {
        pan: -0.7,
        ..Place::HERE
    };
    let mut mixer = Mixer::default();
    mixer.play([0, i16::MAX, 0].into(), plain(left));
    let click = take(0.02, |samples| mixer.fill(samples));
    let [near, far] = [0, 1].map(|ear| side(&click, ear).iter().position(|&x| x > 1e-3).unwrap());
    let milliseconds = 1000.0 * (far - near) as f32 / RATE as f32;
    assert!((0.4..0.6).contains(&milliseconds), "{milliseconds}");

    let [low, high] = [200.0, 6000.0].map(|hertz| heard(hertz, left));
    assert!(high[0] - high[1] > low[0] - low[1] + 3.0);
}

#[test]
fn muffling_takes_the_highs_and_leaves_the_lows() {
    let loss = |hertz| {
        heard(hertz, Place::HERE)[0]
            - heard(
                hertz,
                Place {
                    muffle: 0.85,
                    ..Place::HERE
                },
            )[0]
    };
    assert!(loss(150.0) < 1.0 && loss(4000.0) > 24.0);
}

#[test]
fn a_din_never_clips_and_a_quiet_sound_is_left_alone() {
    let mut mixer = Mixer::default();
    for n in 0..150 {
        let manner = Manner {
            start: n * 97,
            ..plain(Place {
                echo: 1.0,
                ..Place::HERE
            })
        };
        mixer.play(tone(60.0 + 40.0 * (n % 3) as f64, 0.9), manner);
    }
    let din = peak(&take(0.6, |samples| mixer.fill(samples)));
    assert!((0.9 * CEILING..=CEILING + 1e-5).contains(&din), "{din}");
    assert!((heard(440.0, Place::HERE)[0] + 12.1).abs() < 0.3);
}

#[test]
fn a_loop_starts_moves_wraps_and_stops_without_a_click() {
    let clip = tone(50.0, 0.5);
    let moved = Place {
        pan: 1.0,
        muffle: 1.0,
        gain: 0.3,
        echo: 0.0,
    };
    let kink = sharpest_kink(&[
        &|_| {},
        &|mixer| mixer.sustain(looped(&clip, Place::HERE)),
        &|mixer| mixer.sustain(looped(&clip, moved)),
        &|mixer| mixer.set_volume(Bus::Effects, 0.0),
        &|mixer| mixer.set_volume(Bus::Effects, 1.0),
        &|mixer| mixer.sustain(looped(&clip, Place::HERE)),
        &|_| {},
        &|mixer| mixer.sustain(Vec::new()),
    ]);
    assert!(kink < 1e-3, "{kink}");
}

#[test]
fn a_note_is_let_go_faded_or_limited_without_a_click() {
    let note = |mixer: &mut Mixer, amplitude, hold| {
        let manner = Manner {
            hold: Some(hold),
            fader: Some(1),
            ..plain(Place {
                gain: amplitude,
                ..Place::HERE
            })
        };
        mixer.set_faders(vec![(1, 1.0)]);
        mixer.play(tone(50.0, 1.0), manner);
    };
    let released = sharpest_kink(&[&|mixer| note(mixer, 0.5, 0.205), &|_| {}]);
    let faded = sharpest_kink(&[&|mixer| note(mixer, 0.5, 9.0), &|mixer| {
        mixer.set_faders(Vec::new())
    }]);
    let limited = sharpest_kink(&[&|mixer| note(mixer, 2.0, 9.0), &|_| {}]);
    assert!(
        released.max(faded).max(limited) < 1e-3,
        "{released} {faded} {limited}"
    );
}

#[test]
fn the_faintest_voice_is_stolen_without_a_click() {
    let faint = |mixer: &mut Mixer| {
        mixer.play(
            tone(50.0, 1.0),
            plain(Place {
                gain: 0.5,
                ..Place::HERE
            }),
        );
    };
    let crowd = |mixer: &mut Mixer| {
        let silence = tone(50.0, 0.0);
        for _ in 0..Mixer::VOICES {
            mixer.play(silence.clone(), plain(Place::HERE));
        }
    };
    let gone = |mixer: &mut Mixer| assert!(peak(&take(0.05, |s| mixer.fill(s))) < 1e-4);
    assert!(sharpest_kink(&[&faint, &crowd, &gone]) < 1e-3);
}

#[test]
fn the_mix_is_the_same_however_it_is_taken() {
    let mix = |chunk: usize| {
        let mut mixer = Mixer::default();
        mixer.play(
            tone(330.0, 0.5),
            plain(Place {
                echo: 0.5,
                ..Place::HERE
            }),
        );
        take(0.2, |samples| {
            samples.chunks_mut(chunk).for_each(|part| mixer.fill(part))
        })
    };
    assert_eq!(mix(7), mix(4096));
}

#[test]
fn the_echo_is_wide_and_dies_away() {
    let mut mixer = Mixer::default();
    let manner = Manner {
        hold: Some(0.1),
        ..plain(Place {
            echo: 1.0,
            ..Place::HERE
        })
    };
    mixer.play(tone(330.0, 0.5), manner);
    let seconds: Vec<_> = (0..5).map(|_| take(1.0, |s| mixer.fill(s))).collect();
    assert!(level(&seconds[1]) > -60.0 && level(&seconds[4]) < -90.0);
    assert_ne!(side(&seconds[1], 0), side(&seconds[1], 1));
}
