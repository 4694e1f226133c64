//! What the window shows, and how often that is worth drawing.

use glam::UVec2;
use miniquad::RenderPass;

use super::{Flow, Screen};
use crate::app::Device;
use crate::app::backdrop::Backdrop;
use crate::gpu::Gl;
use crate::lab::Lab;
use crate::render::menu::{Overlay, Subtitle};
use crate::render::{Blueprint, Buffer, Quality, Renderer};
use crate::scene::Scene;
use crate::sim::Outcome;

/// The seconds in which a menu fades in.
const FADE: f32 = 0.2;
/// The seconds in which the picture comes out of the dark.
const DAWN: f32 = 0.45;
/// The seconds after which the scene behind a menu that nobody touches has come to rest, and the
/// seconds in which it slows.
const PATIENCE: (f32, f32) = (20.0, 4.0);

/// How often the picture is worth drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cadence {
    /// As often as the display shows it.
    Play,
    /// Less often: it is only the backdrop of a menu.
    Backdrop,
    /// Only when the overlay or the settings change.
    Still,
    /// The same, and nobody has touched anything for a while.
    Asleep,
}

/// All that one picture shows.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The world, unless the overlay hides it.
    pub scene: Option<Scene>,
    /// The modder's marks on it.
    pub blueprint: Option<Blueprint>,
    /// What stands over it.
    pub overlay: Overlay,
    /// How it is drawn.
    pub print: Print,
}

/// How a [`Frame`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Print {
    /// The size of the picture.
    pub pixels: UVec2,
    /// How much the dark is lifted.
    pub brightness: f32,
    /// How fine the picture and its maps are.
    pub quality: Quality,
    /// What is shown in place of the scene.
    pub buffer: Option<Buffer>,
}

impl Frame {
    /// Draws it to `target`, or to the window.
    pub fn draw(&self, renderer: &mut Renderer, gl: &mut Gl, target: Option<RenderPass>) {
        renderer.brightness = self.print.brightness;
        renderer.quality = self.print.quality;
        renderer.buffer = self.print.buffer;
        if let Some(scene) = &self.scene {
            renderer.draw(gl, scene, target);
            if let Some(blueprint) = &self.blueprint {
                renderer.blueprint(gl, scene, blueprint, target);
            }
        }
        renderer.overlay(gl, &self.overlay, self.print.pixels, target);
    }
}

impl Flow {
    /// How often the picture is worth drawing now.
    pub fn cadence(&self) -> Cadence {
        match self.screen() {
            Screen::Playing | Screen::Lab => Cadence::Play,
            _ if self.age() < self.aftermath() + DAWN => Cadence::Play,
            _ if self.liveliness() > 0.0 => Cadence::Backdrop,
            _ if self.quiet < 2.0 => Cadence::Still,
            _ => Cadence::Asleep,
        }
    }

    /// The lab, while it is in view. It draws itself, in place of a [`Frame`]'s scene.
    pub fn open_lab(&mut self) -> Option<&mut Lab> {
        let in_view = self.screen() == Screen::Lab;
        let lab = self.lab.as_mut().filter(|_| in_view)?;
        lab.on_pad = self.controls.device == Device::Gamepad;
        Some(lab)
    }

    /// Whether the mouse's pointer is of any use now.
    pub fn shows_pointer(&self) -> bool {
        let in_menu = self.screen() != Screen::Playing;
        self.pointer_still < 3.0 || in_menu && self.controls.device != Device::Gamepad
    }

    /// What to draw now.
    pub fn frame(&mut self) -> Frame {
        let (mut scene, settings) = (self.scene(), &self.settings);
        Frame {
            print: Print {
                pixels: self.pixels,
                brightness: settings.brightness,
                quality: match settings.quality {
                    // The title is seen from close by, and is drawn less often than a level.
                    Quality::Normal if self.screen() == Screen::Title => Quality::High,
                    chosen => chosen,
                },
                buffer: self.buffer,
            },
            overlay: self.overlay(),
            blueprint: scene.as_mut().and_then(|scene| self.blueprint(scene)),
            scene,
        }
    }

    fn overlay(&self) -> Overlay {
        let mut menu = self.page().map(|page| page.menu);
        if let Some(menu) = &mut menu {
            menu.opacity = ((self.age() - self.aftermath()) / FADE).clamp(0.0, 1.0);
        }
        let captioned = self.settings.captions && self.screen() == Screen::Playing;
        let captions = self.audio.captions().iter().filter(|_| captioned);
        let captions = captions.map(|caption| Subtitle {
            words: caption.words.clone(),
            toward: caption.toward,
            opacity: caption.opacity,
        });
        let dark = match (self.screen(), &self.run) {
            (Screen::Story(_), _) => 1.0,
            (Screen::Playing, Some(run)) => 1.0 - run.seconds / DAWN,
            (_, Some(_)) => 0.0,
            (_, None) => 1.0 - self.age() / DAWN,
        };
        Overlay {
            text_scale: self.settings.text_scale,
            curtain: dark.max(0.0),
            menu,
            captions: captions.collect(),
            notices: self.notices.shown(),
        }
    }

    fn scene(&mut self) -> Option<Scene> {
        let mut scene = match (self.screen(), &self.run) {
            (Screen::Story(_) | Screen::Lab, _) => return None,
            (Screen::Calibration, _) | (_, None) => self.vista().unwrap_or_else(|| {
                let dawn = self.is_finished() && self.screen() != Screen::Calibration;
                let backdrop = self.backdrop.get_or_insert_with(Backdrop::new);
                backdrop.scene(self.pixels, dawn)
            }),
            (_, Some(run)) => run.scene(self.pixels, self.settings.shake),
        };
        if self.screen() == Screen::Over(Outcome::Escaped) {
            // There is nothing left to hide from. What a guard says is part of the scene.
            (scene.hud, scene.cones) = (None, Vec::new());
            for mark in &mut scene.marks {
                (mark.suspicion, mark.alarmed) = (0.0, false);
            }
        }
        if self.screen() != Screen::Playing && self.age() >= self.aftermath() {
            // No other words may lie under a menu's.
            scene.marks.clear();
            scene.hud = None;
        }
        if let Some(hud) = &mut scene.hud {
            hud.lettering.text_scale = self.settings.text_scale;
            hud.lettering.captions = self.settings.captions;
        }
        self.names().label(&mut scene);
        match self.settings.flicker {
            // Dread beats like a heart. The renderer does not do it, so that it can be left out.
            true => scene.dread *= 0.94 + 0.06 * (scene.time * 6.5).sin(),
            false => self.calm.steady(&mut scene),
        }
        Some(scene)
    }

    /// The start of the level that the player is choosing, if they have reached it.
    fn vista(&mut self) -> Option<Scene> {
        let level = match self.screen() {
            Screen::Levels => self.top().focus,
            Screen::Resume(level) => level,
            _ => return None,
        };
        let vista = self.is_open(level).then(|| self.campaign.vista(level))??;
        Some(vista.scene(self.pixels))
    }

    /// The seconds before the menu in view begins to show, in which the player sees what happened.
    pub(super) fn aftermath(&self) -> f32 {
        match (self.screen(), &self.run) {
            (Screen::Over(Outcome::Escaped), Some(run)) if run.level.beacon => 9.0,
            (Screen::Over(_), _) => 0.6,
            _ => 0.0,
        }
    }

    /// How fast time passes in the scene, from 1 down to 0.
    pub(super) fn liveliness(&self) -> f32 {
        let left = match self.screen() {
            Screen::Playing => return 1.0,
            Screen::Title | Screen::Calibration => PATIENCE.0 - self.quiet,
            Screen::Over(_) => self.aftermath() + PATIENCE.1 - self.age(),
            _ => 0.0,
        };
        (left / PATIENCE.1).clamp(0.0, 1.0)
    }
}
