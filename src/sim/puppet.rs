//! What entities look like: a creature's clips, and the sway of scenery.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use hecs::World;

use super::body::Body;
use super::crowd::Lively;
use super::stage::Stage;
use super::{Gait, STEP};
use crate::rig::{Animator, Figure, Rig};

/// A rig at one size.
#[derive(Clone, Debug)]
pub struct Costume {
    rig: Arc<Rig>,
    scale: f32,
    /// A bound on any of its poses: how far it extends from its spine, and how high.
    pub extent: Vec2,
    /// How tall it stands.
    pub height: f32,
}

impl Costume {
    /// `rig` at its own size, measured in its idle pose.
    pub fn new(rig: &Arc<Rig>) -> Self {
        let idle = rig.figure(&Animator::new("idle", 0.0), Vec3::ZERO, Vec2::X, 1.0);
        Self {
            rig: rig.clone(),
            scale: 1.0,
            extent: Vec2::new(idle.half_width(), idle.bounds().max.y),
            height: idle.bounds().max.y,
        }
    }

    /// The same, for poses that go at most `slack` further, and `scale` times as large.
    pub fn fitted(&self, slack: Vec2, scale: f32) -> Self {
        Self {
            rig: self.rig.clone(),
            scale: self.scale * scale,
            extent: (self.extent + slack) * scale,
            height: self.height * scale,
        }
    }
}

/// A tree or a prop. Its pose follows from the time alone, so it costs nothing in a step.
#[derive(Clone, Debug)]
pub struct Scenery {
    /// How it looks.
    pub costume: Costume,
    /// Where it stands.
    pub root: Vec3,
    /// What it plays.
    pub clip: &'static str,
}

impl Scenery {
    /// Its pose at `time`. Its phase lags from west to east, so that gusts cross the land.
    pub fn figure(&self, time: f32) -> Figure {
        let Costume { rig, scale, .. } = &self.costume;
        let lag = self.root.x * 0.07 + (self.root.x * 2.3 + self.root.y * 3.7).sin() * 0.15;
        let mut animator = Animator::new(self.clip, (-lag).rem_euclid(1.0));
        animator.advance(time);
        rig.figure(&animator, self.root, Vec2::X, *scale)
    }
}

/// A creature's figure. Its mind names the clips, and [`animate`] picks among them.
#[derive(Clone, Debug)]
pub struct Puppet {
    /// How it looks.
    pub costume: Costume,
    /// The clip for standing still.
    pub resting: &'static str,
    /// How it moves.
    pub gait: Gait,
    /// How opaque its body is, 0 to 1. Its shadow is always whole.
    pub shown: f32,
    /// Whether it is not there at all, and casts nothing.
    pub absent: bool,
    /// A clip that overrules both, and the seconds that it should take.
    pub gesture: Option<(&'static str, f32)>,
    /// Its pose at the last step, and the seconds of its clip from there to this one.
    animator: Animator,
    ahead: f32,
}

impl Puppet {
    /// Standing still in the clip `resting`, `phase` of the way through it.
    pub fn new(costume: Costume, resting: &'static str, phase: f32) -> Self {
        Self {
            costume,
            resting,
            gait: Gait::Walk,
            shown: 1.0,
            absent: false,
            gesture: None,
            animator: Animator::new(resting, phase),
            ahead: 0.0,
        }
    }

    /// Its pose, `blend` of the way from the last step to this one.
    pub fn figure(&self, body: &Body, blend: f32) -> Figure {
        let Costume { rig, scale, .. } = &self.costume;
        let mut animator = self.animator.clone();
        animator.advance(self.ahead * blend);
        let (root, heading) = body.placed(blend);
        let mut figure = rig.figure(&animator, root, heading, *scale);
        figure.shown = self.shown;
        figure
    }

    /// Takes out or puts away something that it carries. See [`Animator::show`].
    pub fn show(&mut self, part: &str, wanted: bool) {
        self.animator.show(part, wanted);
    }

    /// The clip that suits `body`, and the rate at which to play it.
    fn clip(&self, body: &Body, climb_seconds: f32) -> (&'static str, f32) {
        let Costume { rig, scale, .. } = &self.costume;
        let climb = body.climbing().then_some(("climb", climb_seconds));
        if let Some((clip, seconds)) = self.gesture.or(climb) {
            return (clip, rig.seconds(clip) / seconds);
        }
        // One cycle of a gait takes as long as the body does to cover its stride.
        let paced = |clip| {
            let cycles = body.speed() / (rig.stride(clip)? * scale);
            Some((clip, cycles * rig.seconds(clip)))
        };
        let wade = body.wading.then(|| paced("wade")).flatten();
        let gait = match self.gait {
            Gait::Sneak => "sneak",
            Gait::Walk => "walk",
            Gait::Run => "run",
        };
        let gait = wade.or_else(|| paced(gait)).filter(|_| body.moving());
        gait.unwrap_or((self.resting, 1.0))
    }
}

/// Plays each creature's clip.
pub fn animate(world: &mut World, stage: &Stage) {
    for (puppet, body) in world.query_mut::<(&mut Puppet, &Body)>().with::<&Lively>() {
        let (clip, rate) = puppet.clip(body, stage.tuning.movement.climb_seconds);
        puppet.animator.advance(puppet.ahead);
        puppet.animator.play(clip);
        puppet.ahead = STEP * rate;
    }
}
