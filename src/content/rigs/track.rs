//! One bone's keys in one clip: as written, and as curves.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::file::{REACH, on_card};
use crate::content::value::Value;
use crate::rig::{Curve, Track};

const MOST_KEYS: usize = 256;
/// Keys closer than this share of the clip would make slopes that overflow.
const CLOSEST_KEYS: f32 = 1e-4;

#[derive(Default)]
pub struct TrackFile<'a> {
    /// When each key falls, and where the list is written.
    at: Option<(Value<'a>, Vec<f32>)>,
    lag: f32,
    shift: [Vec<f32>; 2],
    turn: Vec<f32>,
    scale: [Vec<f32>; 2],
}

pub fn read(value: Value) -> Option<TrackFile> {
    let track = value.record("(turn: [-5, 5])")?;
    let track = track.limited_to(&["x", "y", "turn", "wide", "tall", "at", "lag"]);
    let at = track.optional("at").and_then(|at| {
        let times = keys(at, 0.0..=1.0)?;
        match times.is_sorted_by(|a, b| a + CLOSEST_KEYS <= *b) {
            true => Some((at, times)).filter(|(_, times)| !times.is_empty()),
            false => at.error("`at` must rise from 0 to 1"),
        }
    });
    let channel = |name, range| {
        let list = track.optional(name)?;
        let keys = keys(list, range)?;
        match (keys.len(), at.as_ref().map(|(_, times)| times.len())) {
            (count @ 2.., Some(times)) if count != times => {
                list.error(format!("`{name}` has {count} keys, but `at` has {times}"))
            }
            _ => Some(keys),
        }
    };
    Some(TrackFile {
        lag: track.number("lag", -100.0..=100.0).unwrap_or_default(),
        shift: ["x", "y"].map(|name| channel(name, REACH).unwrap_or_default()),
        turn: channel("turn", -3600.0..=3600.0).unwrap_or_default(),
        scale: ["wide", "tall"].map(|name| channel(name, -10.0..=10.0).unwrap_or_default()),
        at,
    })
}

fn keys(list: Value, range: RangeInclusive<f32>) -> Option<Vec<f32>> {
    let keys = list.list(MOST_KEYS, "keys")?.into_iter();
    let numbers: Vec<_> = keys.map(|key| key.number(range.clone())).collect();
    numbers.into_iter().collect()
}

impl TrackFile<'_> {
    /// The most that it enlarges its bone, and 1 if it never does.
    pub fn growth(&self) -> f32 {
        self.scale
            .iter()
            .flatten()
            .fold(1.0, |most, key| key.abs().max(most))
    }

    /// Its curves on the card.
    pub fn curves(&self, looped: bool) -> Track {
        if let Some((at, times)) = &self.at
            && looped
            && times.last().is_some_and(|last| last + CLOSEST_KEYS > 1.0)
        {
            at.error::<()>(
                "`at` must stay below 1 in a loop, which returns to its first key by itself",
            );
        }
        let curve = |values: &[f32], unit: f32, rest: f32| {
            let count = values.len();
            if count < 2 {
                let value = values.first().map_or(rest, |value| value * unit);
                return Curve::new(&[(0.0, value)], looped);
            }
            let gaps = (count - usize::from(!looped)) as f32;
            let time = |key: usize| self.at.as_ref().map_or(key as f32 / gaps, |at| at.1[key]);
            let keys = (0..count).map(|key| (time(key), values[key] * unit));
            Curve::new(&keys.collect::<Vec<_>>(), looped)
        };
        let unit = on_card(Vec2::ONE);
        Track {
            shift: [0, 1].map(|axis| curve(&self.shift[axis], unit[axis], 0.0)),
            turn: curve(&self.turn, -1f32.to_radians(), 0.0),
            scale: self.scale.each_ref().map(|keys| curve(keys, 1.0, 1.0)),
            lag: self.lag,
        }
    }
}
