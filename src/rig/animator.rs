use std::sync::Arc;

use super::clip::ease;

/// Which clips a figure is playing, and how far each has run. It knows clips by name only, so it
/// serves any rig and any view.
///
/// A new clip fades in over whatever blend was showing, which plays on underneath. Interrupting a
/// fade therefore never makes the pose jump.
///
/// ```
/// use emberwatch::rig::Animator;
///
/// let mut animator = Animator::new("idle", 0.0);
/// animator.play("walk");
/// animator.advance(0.05);
/// assert_eq!(animator.clip(), "walk");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Animator {
    /// Oldest first, and never empty.
    layers: Vec<Layer>,
    phase: f32,
}

#[derive(Clone, Debug, PartialEq)]
struct Layer {
    clip: Arc<str>,
    seconds: f64,
}

impl Animator {
    /// The seconds that a cross-fade takes.
    pub const FADE: f32 = 0.14;

    /// Playing `clip`. Its loops start `phase` of the way round, so that a crowd or a wood does
    /// not move in step.
    pub fn new(clip: &str, phase: f32) -> Self {
        let mut animator = Self {
            layers: Vec::new(),
            phase,
        };
        animator.start(clip);
        animator
    }

    /// Cross-fades to `clip`, unless it is already playing.
    pub fn play(&mut self, clip: &str) {
        if self.clip() != clip {
            self.start(clip);
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        for layer in &mut self.layers {
            layer.seconds += f64::from(seconds);
        }
        let faded_in = |layer: &Layer| layer.seconds >= f64::from(Self::FADE);
        let hidden = self.layers.iter().rposition(faded_in).unwrap_or(0);
        self.layers.drain(..hidden);
    }

    /// The clip that was last asked for.
    pub fn clip(&self) -> &str {
        &self.layers[self.layers.len() - 1].clip
    }

    pub(super) fn phase(&self) -> f32 {
        self.phase
    }

    /// Each clip that shows, oldest first, with its seconds and its share over those before it.
    pub(super) fn layers(&self) -> impl Iterator<Item = (&str, f64, f32)> {
        self.layers.iter().enumerate().map(|(index, layer)| {
            let share = match index {
                0 => 1.0,
                _ => ease((layer.seconds as f32 / Self::FADE).clamp(0.0, 1.0)),
            };
            (&*layer.clip, layer.seconds, share)
        })
    }

    fn start(&mut self, clip: &str) {
        self.layers.push(Layer {
            clip: clip.into(),
            seconds: 0.0,
        });
    }
}
