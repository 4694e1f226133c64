//! Sound: the recipes, the mixer, the director, and all of them together.

#[cfg(target_os = "linux")]
mod device;
mod director;
mod mixer;
mod recipes;
mod whole;

use emberwatch::audio::RATE;

/// The samples of `seconds` of stereo, from `fill`.
fn take(seconds: f32, fill: impl FnOnce(&mut [f32])) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * (seconds * RATE as f32).round() as usize];
    fill(&mut samples);
    samples
}

/// The left side of `stereo` for 0, and the right for 1.
fn side(stereo: &[f32], side: usize) -> Vec<f32> {
    stereo.iter().copied().skip(side).step_by(2).collect()
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|x| x.is_finite()));
    samples.iter().fold(0.0, |most, x| x.abs().max(most))
}

fn mean(samples: &[f32]) -> f32 {
    samples.iter().sum::<f32>() / samples.len() as f32
}

/// The root mean square, in decibels below full scale.
fn level(samples: &[f32]) -> f32 {
    10.0 * mean(&samples.iter().map(|x| x * x).collect::<Vec<_>>()).log10()
}

/// The change from each sample to the next.
fn slopes(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
