use glam::{FloatExt, Vec2};

use super::BonePose;

/// A smooth curve through keys, over a clip's progress from 0 to 1.
///
/// It is a monotone cubic, so it eases into each extreme and never overshoots one, and keys that
/// lie on a line move steadily: a planted foot neither sinks nor slides.
#[derive(Clone, Debug)]
pub struct Curve {
    keys: Vec<Key>,
}

#[derive(Clone, Copy, Debug)]
struct Key {
    at: f32,
    value: f32,
    slope: f32,
}

impl Curve {
    /// Through `keys` of progress and value: at least one, in rising order of progress. If
    /// `looped`, the last leads round to the first, and must lie less than 1 after it.
    pub fn new(keys: &[(f32, f32)], looped: bool) -> Self {
        let count = keys.len() as isize;
        let point = |index: isize| {
            let (at, value) = keys[index.rem_euclid(count) as usize];
            Vec2::new(at + index.div_euclid(count) as f32, value)
        };
        let key = |index: isize| {
            let here = point(index);
            let [before, after] = [here - point(index - 1), point(index + 1) - here];
            let at_an_end = !looped && (index == 0 || index == count - 1);
            let slope = match at_an_end || before.y * after.y <= 0.0 {
                true => 0.0,
                // The harmonic mean of the slopes on either side.
                false => 2.0 / (before.x / before.y + after.x / after.y),
            };
            Key {
                at: here.x,
                value: here.y,
                slope,
            }
        };
        let wrap = isize::from(looped && count > 1);
        Self {
            keys: (-wrap..count + wrap).map(key).collect(),
        }
    }

    /// Its value at `progress`. Beyond its keys it holds still.
    pub fn at(&self, progress: f32) -> f32 {
        let next = self.keys.partition_point(|key| key.at <= progress);
        let from = self.keys[next.saturating_sub(1)];
        let Some(to) = self.keys.get(next).filter(|_| next > 0) else {
            return from.value;
        };
        let span = to.at - from.at;
        let t = (progress - from.at) / span;
        let lean = span * t * (1.0 - t) * (from.slope * (1.0 - t) - to.slope * t);
        from.value + (to.value - from.value) * t.smoothstep(0.0, 1.0) + lean
    }
}

/// How one bone moves during a clip. The curves are the fields of a [`BonePose`].
#[derive(Clone, Debug)]
pub struct Track {
    /// Shift in x and y.
    pub shift: [Curve; 2],
    /// Radians anticlockwise.
    pub turn: Curve,
    /// Scale in x and y.
    pub scale: [Curve; 2],
    /// The share of the clip by which it runs late.
    pub lag: f32,
}

/// One movement, such as a step cycle or a blow, in one view.
#[derive(Clone, Debug)]
pub struct Clip {
    /// Its length.
    pub seconds: f32,
    /// Whether it repeats. Otherwise it holds its last pose.
    pub looped: bool,
    /// For a gait, the tiles that one cycle covers.
    pub stride: Option<f32>,
    /// For each bone in order, its track if it moves.
    pub tracks: Vec<Option<Track>>,
}

impl Clip {
    /// The pose of `bone`, `seconds` after the start. A loop starts `phase` of the way round.
    pub fn pose(&self, bone: usize, seconds: f64, phase: f32) -> BonePose {
        let Some(track) = &self.tracks[bone] else {
            return BonePose::REST;
        };
        let progress = seconds / f64::from(self.seconds) - f64::from(track.lag);
        let progress = match self.looped {
            true => (progress + f64::from(phase)).rem_euclid(1.0),
            false => progress,
        } as f32;
        let pair = |[x, y]: &[Curve; 2]| Vec2::new(x.at(progress), y.at(progress));
        BonePose {
            shift: pair(&track.shift),
            turn: track.turn.at(progress),
            scale: pair(&track.scale),
        }
    }
}
