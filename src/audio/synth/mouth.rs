//! What makes a buzz or a hiss into speech.

use rand::RngExt;
use serde::Deserialize;

use super::filter::{LOW, resonate};
use super::recipe::Contour;
use crate::audio::units::{Dice, TICK};
use Vowel::{Ah, Ee, Eh, Er, Ll, Mm, Oh, Oo, Uh};

/// The resonances of a mouth above the three that make the vowel. Each lifts those below it,
/// so without them a voice is dull.
const UPPER_FORMANTS: [f32; 6] = [3400.0, 4300.0, 5200.0, 6100.0, 7000.0, 7900.0];

/// A shape of the mouth.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Vowel {
    Ah,
    Eh,
    Ee,
    Oh,
    Oo,
    Uh,
    Er,
    Ll,
    Mm,
}

impl Vowel {
    /// The three lowest resonances of a man's mouth, in hertz.
    fn formants(self) -> [f32; 3] {
        match self {
            Ah => [730.0, 1090.0, 2440.0],
            Eh => [530.0, 1840.0, 2480.0],
            Ee => [290.0, 2250.0, 2950.0],
            Oh => [520.0, 860.0, 2410.0],
            Oo => [310.0, 850.0, 2240.0],
            Uh => [620.0, 1190.0, 2390.0],
            Er => [490.0, 1350.0, 1690.0],
            Ll => [330.0, 1250.0, 2900.0],
            Mm => [240.0, 1150.0, 2200.0],
        }
    }
}

/// Passes `samples` through a mouth of `size` that moves evenly through `vowels`. It is a tube:
/// its resonances act one after another, which by itself gives each the right strength.
pub fn speak(samples: &mut [f32], vowels: &[Vowel], size: f32) {
    let moving = (0..3).map(|n| Contour(vowels.iter().map(|v| v.formants()[n]).collect()));
    for formant in moving.chain(UPPER_FORMANTS.map(|hertz| Contour(vec![hertz]))) {
        resonate(samples, LOW, |share| {
            let hertz = formant.at(share);
            (hertz / size, hertz / (60.0 + 0.035 * hertz))
        });
    }
}

/// Speaks about `rate` random syllables a second. In each the mouth nearly shuts and then opens
/// on a vowel, which is longer and louder if it is stressed.
pub fn babble(samples: &mut [f32], rate: f32, size: f32, dice: &mut Dice) {
    let (mut vowels, mut levels) = (Vec::new(), Vec::new());
    while (vowels.len() as f32) < 4.0 * rate * samples.len() as f32 * TICK {
        vowels.push([Mm, Oo, Ee, Ll, Mm][dice.random_range(..5usize)]);
        levels.push(0.5 * dice.random::<f32>().powi(2));
        let vowel = [Ah, Eh, Ee, Oh, Uh, Eh, Er][dice.random_range(..7usize)];
        let stress = dice.random_range(2..=4usize);
        vowels.extend(std::iter::repeat_n(vowel, stress));
        levels.extend(std::iter::repeat_n(stress as f32 / 4.0, stress));
    }
    speak(samples, &vowels, size);
    let (levels, length) = (Contour(levels), samples.len() as f32);
    for (frame, x) in samples.iter_mut().enumerate() {
        *x *= levels.at(frame as f32 / length);
    }
}
