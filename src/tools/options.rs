//! Options that several commands share, and ways to read their values.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use glam::UVec2;

use crate::content::Level;

#[derive(clap::Args)]
pub struct Size {
    /// The picture's width and height in pixels
    #[arg(long, num_args = 2, value_names = ["W", "H"], default_values = ["1280", "720"])]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=7680), action = clap::ArgAction::Set)]
    size: Vec<u32>,
}

impl Size {
    pub fn pixels(&self) -> UVec2 {
        UVec2::from_slice(&self.size)
    }
}

#[derive(clap::Args)]
pub struct Hour {
    /// The time of day, from 0 to 24, in place of the level's own
    #[arg(long, value_name = "H", value_parser = within(0.0..=24.0), allow_negative_numbers = true)]
    hour: Option<f32>,
}

impl Hour {
    /// The level at `path`, starting at this hour.
    pub fn level(&self, path: &Path) -> Result<Level> {
        let mut level = Level::load(path)?;
        level.hour = self.hour.unwrap_or(level.hour);
        Ok(level)
    }
}

/// Reads an option's value as a number in `range`.
pub fn within(range: RangeInclusive<f32>) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("give a number from {} to {}", range.start(), range.end()))
    }
}

/// Reads a value as the one of `all` that has that name in lower case. Any other lists the right ones.
pub fn one_of<T: Copy + Debug + Send + Sync + 'static, const N: usize>(
    all: [T; N],
) -> impl TypedValueParser<Value = T> {
    let names = all.map(|one| &*format!("{one:?}").to_lowercase().leak());
    PossibleValuesParser::new(names).map(move |typed| {
        let named = |name: &&str| name.eq_ignore_ascii_case(&typed);
        all[names.iter().position(named).expect("clap has checked it")]
    })
}
