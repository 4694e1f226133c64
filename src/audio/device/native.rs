//! Windows and macOS: the system's own sound, through cpal.

use std::sync::mpsc;

use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, StreamConfig};

use super::Feed;
use crate::audio::RATE;

/// Plays `feed` on the default device until it runs dry.
pub fn play(feed: Feed) -> Result<()> {
    let device = cpal::default_host().default_output_device();
    let config = StreamConfig {
        channels: 2,
        sample_rate: RATE,
        buffer_size: BufferSize::Default,
    };
    let (ran_dry, wait) = mpsc::channel();
    let fill = move |samples: &mut [f32], _: &_| {
        if !feed.fill(samples) {
            samples.fill(0.0);
            _ = ran_dry.send(());
        }
    };
    let device = device.context("no device")?;
    let stream = device.build_output_stream(config, fill, |_| {}, None)?;
    stream.play()?;
    Ok(wait.recv()?)
}
