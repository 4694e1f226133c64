//! A walkthrough's sound, as a WAV file.

use std::path::Path;

use anyhow::Context;
use hound::{SampleFormat, WavSpec, WavWriter};

use crate::audio::{Audio, Mood, RATE, to_16_bits};
use crate::sim::{Game, Input, Pilot, STEP};

/// The seconds that are recorded after the walk, for the last sounds to ring out.
const TAIL: f32 = 6.0;

/// Writes to `path` what the player would hear while `pilot` plays `game`.
pub fn save(game: Game, pilot: Pilot, path: &Path) -> anyhow::Result<()> {
    record(game, pilot, path).with_context(|| format!("cannot write {}", path.display()))
}

fn record(mut game: Game, mut pilot: Pilot, path: &Path) -> hound::Result<()> {
    let stereo = WavSpec {
        channels: 2,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut file = WavWriter::create(path, stereo)?;
    let mut audio = Audio::default();
    let mut samples = vec![0.0; 2 * (STEP * RATE as f32).round() as usize];
    let mut tail = TAIL;
    while tail > 0.0 {
        audio.fill(&mut samples);
        for &sample in &samples {
            file.write_sample(to_16_bits(sample))?;
        }
        let events = pilot.advance(&mut game).unwrap_or_else(|| {
            tail -= STEP;
            game.step(&Input::default())
        });
        audio.hear(&game, &events);
        audio.advance(STEP, Mood::Play);
    }
    file.finalize()
}
