//! Written music.

use serde::Deserialize;

use crate::audio::units::interval;

/// Parts that are played together, each over and over.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    /// The seconds in a beat.
    pub beat: f32,
    /// The seconds that it takes to fade in, and out.
    pub fades: (f32, f32),
    /// Whether it goes on from where it last stopped, and not from the top.
    #[serde(default)]
    pub resumes: bool,
    /// Its level.
    #[serde(default)]
    pub db: f32,
    /// What the player is told as it begins.
    #[serde(default)]
    pub caption: Option<String>,
    /// Its parts.
    pub parts: Vec<Part>,
}

/// What one instrument plays.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// The name of a recipe.
    pub instrument: String,
    /// Its level.
    #[serde(default)]
    pub db: f32,
    /// From -1 at the left to 1 at the right.
    #[serde(default)]
    pub pan: f32,
    /// Whether each note stops when the next begins, as with a bow or a breath.
    #[serde(default)]
    pub held: bool,
    /// The notes.
    pub notes: Notes,
}

/// Notes and rests, written as in `"D4:2 F#4 | -:1.5 D3+A3:0.5"`.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Notes(pub Vec<Chord>);

/// Any number of pitches that start together.
#[derive(Clone, Debug)]
pub struct Chord {
    /// In hertz. A rest has none.
    pub pitches: Vec<f32>,
    /// The beats until the next.
    pub beats: f32,
}

impl TryFrom<String> for Notes {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let words = text.split_whitespace().filter(|&word| word != "|");
        let read = |word| chord(word).ok_or(format!("`{word}` is not a note, such as `F#4:1.5`"));
        let chords: Vec<_> = words.map(read).collect::<Result<_, _>>()?;
        match chords.is_empty() {
            true => Err("a part needs a note".into()),
            false => Ok(Self(chords)),
        }
    }
}

fn chord(word: &str) -> Option<Chord> {
    let (names, beats) = word.split_once(':').unwrap_or((word, "1"));
    let names = names.split('+').filter(|&name| name != "-");
    Some(Chord {
        pitches: names.map(hertz).collect::<Option<_>>()?,
        beats: beats.parse().ok().filter(|&beats| beats >= 0.01)?,
    })
}

fn hertz(name: &str) -> Option<f32> {
    let (letter, rest) = name.split_at_checked(1)?;
    let above_c = "C D EF G A B".find(letter)? as f32;
    let (accidental, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1.0, octave),
        ("b", octave) => (-1.0, octave),
        _ => (0.0, rest),
    };
    let above_a4 =
        above_c + accidental - 9.0 + 12.0 * (f32::from(octave.parse::<u8>().ok()?) - 4.0);
    Some(440.0 * interval(above_a4))
}
