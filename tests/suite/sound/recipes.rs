use std::sync::LazyLock;

use emberwatch::audio::{Book, RATE, Recipe};
use emberwatch::content::SourceFile;

use super::{level, mean, peak, slopes};

static CLIPS: LazyLock<Vec<(&str, &Recipe, Vec<f32>)>> = LazyLock::new(|| {
    let recipes = Book::embedded().recipes.iter();
    recipes
        .map(|(name, recipe)| (&**name, recipe, recipe.render(0)))
        .collect()
});

fn recipe(text: &str) -> Recipe {
    SourceFile::new("recipe", text).parse().unwrap()
}

/// The strength of `hertz` in `samples`.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let turn = std::f32::consts::TAU * hertz / RATE as f32;
    let turned = |(n, &x): (usize, &f32)| glam::Vec2::from_angle(turn * n as f32) * x;
    samples
        .iter()
        .enumerate()
        .map(turned)
        .sum::<glam::Vec2>()
        .length()
}

#[test]
fn every_sound_is_about_as_loud_as_it_says_with_no_clipping_and_no_offset() {
    for (name, recipe, clip) in &*CLIPS {
        assert!(peak(clip) <= 0.91, "{name} peaks at {}", peak(clip));
        assert!(
            mean(clip).abs() < 5e-4,
            "{name} is offset by {}",
            mean(clip)
        );
        let tenths = clip.windows(4800).step_by(480);
        let over = tenths.map(level).fold(f32::MIN, f32::max) - recipe.loudness;
        assert!((-3.0..6.0).contains(&over), "{name} is {over} dB too loud");
    }
}

#[test]
fn a_sound_starts_and_ends_at_rest_and_a_loop_has_no_seam() {
    for (name, recipe, clip) in &*CLIPS {
        let (first, last) = (clip[0], clip[clip.len() - 1]);
        if !recipe.looped {
            assert!(
                first.abs().max(last.abs()) < 1e-4,
                "{name}: {first}, {last}"
            );
            continue;
        }
        let (before, after) = (&clip[clip.len() - 200..], &clip[..200]);
        let usual = peak(&slopes(before)).max(peak(&slopes(after)));
        assert!((first - last).abs() <= usual, "{name} jumps as it wraps");
    }
}

#[test]
fn takes_differ_and_each_is_the_same_every_time() {
    let step = &Book::embedded().recipes["step grass"];
    assert_eq!(step.render(1), step.render(1));
    assert_ne!(step.render(1), step.render(2));
}

#[test]
fn every_pitched_source_is_in_tune() {
    for source in [
        "Sine",
        "Saw",
        "Throat(0.1, 0)",
        "Pluck(2)",
        "Modes([(1, 0, 2)])",
    ] {
        let clip = recipe(&format!("(layers: [(source: {source}, pitch: [220])])")).render(0);
        let beside = strength(&clip, 216.0).max(strength(&clip, 224.0));
        assert!(strength(&clip, 220.0) > 4.0 * beside, "{source}");
    }
}

#[test]
fn a_mouth_gives_each_vowel_its_formants() {
    let balance = |vowel: &str| {
        let layer = format!("(source: Saw, pitch: [100], filters: [Mouth([{vowel}], 1)])");
        let clip = recipe(&format!("(layers: [{layer}])")).render(0);
        strength(&clip, 700.0) / strength(&clip, 300.0)
    };
    assert!(balance("Ah") > 1.5 && balance("Ee") < 0.1);
}

#[test]
fn a_knock_fills_its_octaves_and_dies_away() {
    let clip = recipe("(layers: [(source: Knock(40, 3, 0.4), pitch: [200])])").render(0);
    for octave in [200, 400, 800] {
        let band = (octave..2 * octave).step_by(10);
        let strongest = band
            .map(|hertz| strength(&clip, hertz as f32))
            .fold(0.0, f32::max);
        assert!(strongest > 8.0 * strength(&clip, 9000.0), "{octave}");
    }
    assert!(level(&clip[19_200..24_000]) < level(&clip[..4800]) - 45.0);
}

#[test]
fn babble_has_syllables_that_fall_differently_in_each_take() {
    let talk =
        recipe("(seconds: 3, layers: [(source: Saw, pitch: [100], filters: [Babble(4, 1)])])");
    let [one, other] = [0, 1].map(|seed| -> Vec<_> {
        let clip = talk.render(seed);
        clip.chunks(960).map(|it| level(it) > -33.0).collect()
    });
    let syllables = one.windows(2).filter(|pair| pair == &[false, true]).count();
    assert!((7..=15).contains(&syllables), "{syllables}");
    let unlike = one.iter().zip(&other).filter(|(a, b)| a != b).count();
    assert!(unlike > one.len() / 5, "{unlike}");
}

#[test]
fn tunes_habits_and_asides_name_recipes_and_the_parts_of_a_theme_end_together() {
    let book = Book::embedded();
    for habit in &book.habits {
        assert!(book.recipes.contains_key(&habit.sound), "{habit:?}");
    }
    for (name, recipe) in &book.recipes {
        // The mixer knows a loop by its clip, and would start it afresh at each new take.
        assert!(!recipe.looped || recipe.takes == 1, "{name}");
        for (aside, _) in &recipe.asides {
            assert!(!book.recipes[aside].looped, "{name}: {aside}");
        }
    }
    for part in book.tunes.values().flat_map(|tune| &tune.parts) {
        assert!(book.recipes.contains_key(&part.instrument), "{part:?}");
    }
    for theme in ["title", "ending"] {
        let parts = book.tunes[theme].parts.iter();
        let lengths: Vec<f32> = parts
            .map(|part| part.notes.0.iter().map(|chord| chord.beats).sum())
            .collect();
        assert!(
            lengths.iter().all(|&beats| beats == lengths[0]),
            "{theme}: {lengths:?}"
        );
    }
    let opening = &book.tunes["title"].parts[0].notes.0;
    assert_eq!(
        (&*opening[0].pitches, opening[0].beats),
        (&[440.0][..], 2.0)
    );
    assert!((opening[1].pitches[0] - 587.33).abs() < 0.01);
}
