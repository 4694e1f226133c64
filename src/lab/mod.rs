//! The lab: each shadow technique live, with the naive way beside it.
//!
//! A [`Lab`] has no window. It takes keys, the pointer and time, and draws to any target. Both
//! halves go through the game's own renderer; all that is naive about one is in `naive.rs` and
//! `shaders/lab`.

mod dials;
mod diorama;
mod exhibit;
mod naive;
mod panes;
mod placard;
mod plot;
mod swarm;

use anyhow::Result;
use glam::{UVec2, Vec2};
use miniquad::{KeyCode, PassAction, RenderPass};

pub use dials::Dials;
pub use exhibit::{Exhibit, Side};
pub use plot::EdgePlot;
pub use swarm::Swarm;

use self::dials::Knob;
use self::panes::Panes;
use self::placard::Placard;
use crate::gpu::Gl;
use crate::render::INK;

/// How fast held keys move the light and the clock, in tiles and in hours a second.
const KEY_SPEED: f32 = 3.0;

/// The exhibits, and the visitor's hold on them.
///
/// It compiles shaders as they are first needed and keeps them, so make one and use it again.
pub struct Lab {
    /// What is on show, and how it is lit.
    pub dials: Dials,
    /// Whether to name a gamepad's buttons in place of the keys.
    pub on_pad: bool,
    held: Vec<KeyCode>,
    /// What the pointer's button went down on, while it stays down.
    dragging: Option<Knob>,
    placard: Placard,
    panes: Option<Panes>,
}

impl Lab {
    /// Open at `exhibit`.
    pub fn new(exhibit: Exhibit) -> Self {
        Self {
            dials: Dials::new(exhibit),
            on_pad: false,
            held: Vec::new(),
            dragging: None,
            placard: Placard::new(UVec2::new(1280, 720)),
            panes: None,
        }
    }

    /// A key has gone down or come up. Repeats are ignored, and so is Escape, which is the host's.
    pub fn key(&mut self, key: KeyCode, down: bool) {
        if !down {
            self.held.retain(|&held| held != key);
        } else if !self.held.contains(&key) {
            self.held.push(key);
            if let Some(knob) = Knob::of(key, self.dials.exhibit) {
                self.dials.press(knob);
            }
        }
    }

    /// Lets go of every key and button, as when focus is lost.
    pub fn release_keys(&mut self) {
        self.held.clear();
        self.dragging = None;
    }

    /// The pointer is at `pixel`, from the top left, with its button up or down.
    pub fn pointer(&mut self, pixel: Vec2, down: bool) {
        if !down {
            self.dragging = None;
        } else if self.dragging.is_none() {
            let knob = self.placard.knob_at(pixel);
            self.dials.press(knob);
            self.dragging = Some(knob);
        }
        match self.dragging {
            Some(Knob::Hour) => self.dials.set_hour(self.placard.hour_at(pixel)),
            Some(Knob::Light(side)) => {
                let pane = self.placard.pane(side);
                let scale = self.dials.exhibit.diorama().scale(pane.size());
                self.dials.hold((pixel - pane.centre()) / scale);
            }
            _ => {}
        }
    }

    /// Whether the way out lies at `pixel`. To leave is the host's business.
    pub fn is_exit(&self, pixel: Vec2) -> bool {
        self.placard.knob_at(pixel) == Knob::Leave
    }

    /// The wheel turns the clock.
    pub fn wheel(&mut self, notches: f32) {
        let hours = 0.25 * notches.clamp(-1.0, 1.0);
        self.dials.set_hour(self.dials.hour + hours);
    }

    /// Lets `seconds` pass.
    pub fn advance(&mut self, seconds: f32) {
        use KeyCode::{A, Comma, D, Down, E, Left, Period, Q, Right, S, Up, W};
        let seconds = seconds.clamp(0.0, 0.25);
        let axis = |less: [KeyCode; 2], more: [KeyCode; 2]| {
            let held = |keys: [KeyCode; 2]| f32::from(keys.iter().any(|k| self.held.contains(k)));
            (held(more) - held(less)) * KEY_SPEED * seconds
        };
        let step = Vec2::new(axis([Left, A], [Right, D]), axis([Up, W], [Down, S]));
        let hours = axis([Q, Comma], [E, Period]);

        let dials = &mut self.dials;
        if step != Vec2::ZERO {
            dials.hold(dials.light() + step);
        }
        if hours != 0.0 {
            dials.set_hour(dials.hour + hours);
        }
        if !dials.paused {
            dials.time += seconds;
        }
    }

    /// Draws one frame of `pixels` to `target`, or to the window.
    pub fn draw(&mut self, gl: &mut Gl, pixels: UVec2, target: Option<RenderPass>) -> Result<()> {
        self.placard = Placard::new(pixels);
        let panes = match &mut self.panes {
            Some(panes) => panes,
            none => none.insert(Panes::new(gl)?),
        };
        panes.prepare(gl, &self.placard, &self.dials)?;
        self.placard
            .draw(&mut panes.canvas, &self.dials, self.on_pad);
        gl.begin_pass(target, PassAction::clear_color(INK.x, INK.y, INK.z, 1.0));
        panes.show(gl, &self.placard, &self.dials);
        gl.end_render_pass();
        Ok(())
    }
}
