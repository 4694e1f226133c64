//! The lab: each shadow technique live, with the naive way beside it.
//!
//! A [`Lab`] has no window. It takes keys, the pointer and time, and draws to any target. Both
//! halves go through the game's own renderer; all that is naive about one is in `naive.rs` and
//! `shaders/lab`.

mod controls;
mod exhibit;
mod naive;
mod page;
mod panes;
mod plot;
mod stage;
mod swarm;

use anyhow::Result;
use glam::{UVec2, Vec2};
use miniquad::{KeyCode, PassAction, RenderPass};

pub use controls::Controls;
pub use exhibit::{Exhibit, Side};
pub use plot::Profile;
pub use swarm::Swarm;

use self::controls::Action;
use self::page::Page;
use self::panes::Panes;
use crate::gpu::Gl;
use crate::render::INK;

/// How fast held keys move the light and the clock, in tiles and in hours a second.
const KEY_SPEED: f32 = 3.0;

/// The exhibits, and the visitor's hold on them.
///
/// It compiles shaders as they are first needed and keeps them, so make one and use it again.
pub struct Lab {
    /// What is on show, and how it is lit.
    pub controls: Controls,
    held: Vec<KeyCode>,
    /// What the pointer's button went down on, while it stays down.
    dragging: Option<Action>,
    page: Page,
    panes: Option<Panes>,
}

impl Lab {
    /// Open at `exhibit`.
    pub fn new(exhibit: Exhibit) -> Self {
        Self {
            controls: Controls::new(exhibit),
            held: Vec::new(),
            dragging: None,
            page: Page::new(UVec2::new(1280, 720)),
            panes: None,
        }
    }

    /// A key has gone down or come up. Repeats are ignored, and so is Escape, which is the host's.
    pub fn key(&mut self, key: KeyCode, down: bool) {
        if !down {
            self.held.retain(|&held| held != key);
        } else if !self.held.contains(&key) {
            self.held.push(key);
            if let Some(action) = Action::of(key, self.controls.exhibit) {
                self.controls.press(action);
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
            let action = self.page.action_at(pixel);
            self.controls.press(action);
            self.dragging = Some(action);
        }
        match self.dragging {
            Some(Action::Hour) => self.controls.set_hour(self.page.hour_at(pixel)),
            Some(Action::Light(side)) => {
                let pane = self.page.pane(side);
                let scale = self.controls.exhibit.stage().scale(pane.size());
                self.controls.hold((pixel - pane.centre()) / scale);
            }
            _ => {}
        }
    }

    /// The wheel turns the clock.
    pub fn wheel(&mut self, notches: f32) {
        let hours = 0.25 * notches.clamp(-1.0, 1.0);
        self.controls.set_hour(self.controls.hour + hours);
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

        let controls = &mut self.controls;
        if step != Vec2::ZERO {
            controls.hold(controls.light() + step);
        }
        if hours != 0.0 {
            controls.set_hour(controls.hour + hours);
        }
        if !controls.paused {
            controls.time += seconds;
        }
    }

    /// Draws one frame of `pixels` to `target`, or to the window.
    pub fn draw(&mut self, gl: &mut Gl, pixels: UVec2, target: Option<RenderPass>) -> Result<()> {
        self.page = Page::new(pixels);
        let panes = match &mut self.panes {
            Some(panes) => panes,
            none => none.insert(Panes::new(gl)?),
        };
        panes.prepare(gl, &self.page, &self.controls)?;
        self.page.draw(&mut panes.canvas, &self.controls);
        gl.begin_pass(target, PassAction::clear_color(INK.x, INK.y, INK.z, 1.0));
        panes.show(gl, &self.page, &self.controls);
        gl.end_render_pass();
        Ok(())
    }
}
