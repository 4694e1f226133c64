use std::sync::Arc;

use glam::FloatExt;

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
    extras: Vec<Extra>,
}

#[derive(Clone, Debug, PartialEq)]
struct Layer {
    clip: Arc<str>,
    seconds: f64,
}

/// A clip that plays over the others, and is fading in if `wanted` or else out.
#[derive(Clone, Debug, PartialEq)]
struct Extra {
    layer: Layer,
    wanted: bool,
    share: f32,
}

impl Layer {
    fn new(clip: &str) -> Self {
        Self {
            clip: clip.into(),
            seconds: 0.0,
        }
    }
}

impl Animator {
    /// The seconds that a cross-fade takes.
    pub const FADE: f32 = 0.14;

    /// Playing `clip`. Its loops start `phase` of the way round, so that a crowd or a wood does
    /// not move in step.
    pub fn new(clip: &str, phase: f32) -> Self {
        Self {
            layers: vec![Layer::new(clip)],
            phase,
            extras: Vec::new(),
        }
    }

    /// Cross-fades to `clip`, unless it is already playing.
    pub fn play(&mut self, clip: &str) {
        if self.clip() != clip {
            self.layers.push(Layer::new(clip));
        }
    }

    /// Takes out or puts away something that is carried, such as `"torch"`.
    ///
    /// The clip of that name plays over whichever else does. It reveals the hidden bones that it
    /// has tracks for, and takes over the others, such as the hand that holds the thing, except
    /// during a gesture that needs them. A rig without the clip shows nothing.
    pub fn show(&mut self, clip: &str, wanted: bool) {
        let mut extras = self.extras.iter_mut();
        match extras.find(|extra| *extra.layer.clip == *clip) {
            Some(extra) => extra.wanted = wanted,
            None if wanted => self.extras.push(Extra {
                layer: Layer::new(clip),
                wanted,
                share: 0.0,
            }),
            None => {}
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
        self.extras.retain_mut(|extra| {
            let change = if extra.wanted { seconds } else { -seconds };
            extra.layer.seconds += f64::from(seconds);
            extra.share = (extra.share + change / Self::FADE).clamp(0.0, 1.0);
            extra.wanted || extra.share > 0.0
        });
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
                _ => (layer.seconds as f32).smoothstep(0.0, Self::FADE),
            };
            (&*layer.clip, layer.seconds, share)
        })
    }

    /// Each clip that is shown over the layers, with its seconds and its share.
    pub(super) fn extras(&self) -> impl Iterator<Item = (&str, f64, f32)> {
        let extras = self.extras.iter();
        extras.map(|Extra { layer, share, .. }| {
            (&*layer.clip, layer.seconds, share.smoothstep(0.0, 1.0))
        })
    }
}
