//! Sounds in words, for whoever cannot hear them.

use glam::Vec2;

/// The most captions at a time.
const MOST: usize = 4;
/// How long one stays, and how much of that it spends fading.
const SECONDS: (f32, f32) = (3.0, 0.6);

/// A sound that was heard a moment ago.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    /// What it was.
    pub words: String,
    /// The unit direction that it came from, x to the right and y down, unless it was right here.
    pub toward: Option<Vec2>,
    /// From 1 down to 0 as it goes.
    pub opacity: f32,
}

/// The captions that are up, oldest first.
#[derive(Default)]
pub struct Captions {
    pub shown: Vec<Caption>,
    seconds_left: Vec<f32>,
}

impl Captions {
    /// Puts up `words`. A sound that goes on from the same side keeps its one line.
    pub fn show(&mut self, words: &str, toward: Option<Vec2>) {
        let same_side = |other: Option<Vec2>| other.zip(toward).is_none_or(|(a, b)| a.dot(b) > 0.0);
        let same = |caption: &Caption| caption.words == words && same_side(caption.toward);
        if let Some(line) = self.shown.iter().position(same) {
            (self.shown[line].toward, self.seconds_left[line]) = (toward, SECONDS.0);
            return;
        }
        if self.shown.len() == MOST {
            let left = |line: &usize| self.seconds_left[*line];
            let stalest = (0..MOST).min_by(|a, b| left(a).total_cmp(&left(b)));
            self.remove(stalest.unwrap_or(0));
        }
        self.seconds_left.push(SECONDS.0);
        self.shown.push(Caption {
            words: words.to_owned(),
            toward,
            opacity: 1.0,
        });
    }

    /// Lets `seconds` pass.
    pub fn age(&mut self, seconds: f32) {
        for line in (0..self.shown.len()).rev() {
            self.seconds_left[line] -= seconds;
            self.shown[line].opacity = (self.seconds_left[line] / SECONDS.1).min(1.0);
            if self.seconds_left[line] <= 0.0 {
                self.remove(line);
            }
        }
    }

    fn remove(&mut self, line: usize) {
        self.shown.remove(line);
        self.seconds_left.remove(line);
    }
}
