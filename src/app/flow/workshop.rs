//! What `play` adds for modders: saves of their files, the overlay, and turning the hour.

use glam::Vec3Swizzles;
use miniquad::KeyCode;

use super::campaign::Campaign;
use super::notices::summary;
use super::{Flow, Screen};
use crate::app::Edit;
use crate::app::run::Run;
use crate::content::{Faults, Level, Mod, Thing};
use crate::geometry::Rect;
use crate::render::Blueprint;
use crate::scene::{Scene, Sight};

/// How fast the hour turns while its key is held.
const HOURS_A_SECOND: f32 = 1.5;
/// The seconds after which a mouse that has not moved no longer chooses the tile.
const POINTING: f32 = 3.0;

impl Flow {
    /// One of the files that are being played was saved.
    pub fn take_edit(&mut self, edit: Edit) {
        match edit {
            Edit::Level(level) => self.reload(level),
            Edit::Mod(Ok(saved)) => self.reload_mod(saved),
            Edit::Mod(Err(faults)) => self.refuse_mod(faults),
        }
    }

    /// Plays `level` in place of whatever is open, as `play` would, with a way back to the title.
    /// It leaves no mark on the player's progress.
    pub fn visit(&mut self, level: Level) {
        (self.home, self.visiting, self.listening) = (Screen::Playing, true, false);
        self.start(Run::new(level, self.settings.difficulty, None));
    }

    fn reload_mod(&mut self, saved: Mod) {
        let open = self.level_name().map(str::to_owned);
        (self.campaign, self.game) = (Campaign::new(saved.clone()), saved);
        let Some(open) = open else {
            // The list of levels may be shorter now.
            self.notices.print(&self.game.manifest().name, "reloaded");
            return self.show(self.home);
        };
        let index = self.campaign.levels().iter().position(|name| *name == open);
        self.campaign.index = index.unwrap_or_default();
        self.reload(
            self.game
                .level(&self.campaign.levels()[self.campaign.index]),
        );
    }

    fn refuse_mod(&mut self, faults: Faults) {
        match self.run {
            Some(_) => self.reload(Err(faults)),
            None => self
                .notices
                .warn("This save has a fault".into(), summary(&faults)),
        }
    }

    /// Whether a modder is trying out files, rather than a player playing.
    pub(super) fn in_workshop(&self) -> bool {
        self.home != Screen::Title
    }

    /// Turns the hour by as much as the keys that are held do in `seconds`.
    pub(super) fn turn_hour(&mut self, seconds: f32) {
        let held = |key| f32::from(self.in_workshop() && self.controls.holds(key));
        let turn = held(KeyCode::RightBracket) - held(KeyCode::LeftBracket);
        if let Some(run) = self.run.as_mut().filter(|_| turn != 0.0) {
            run.game
                .set_hour(run.game.hour() + turn * HOURS_A_SECOND * seconds);
        }
    }

    /// The overlay for `scene`, while it is turned on. The scene then hides nobody.
    pub(super) fn blueprint(&self, scene: &mut Scene) -> Option<Blueprint> {
        let shown = self.shows_blueprint && self.screen() == Screen::Playing;
        let run = self.run.as_ref().filter(|_| shown)?;
        scene.eye = None;
        scene
            .lighting
            .figures
            .iter_mut()
            .for_each(|figure| figure.shown = 1.0);
        scene.cones.iter_mut().for_each(|cone| cone.shown = 1.0);
        if let Some(hud) = &mut scene.hud {
            (hud.title, hud.hint) = (None, None);
        }
        let (ground, senses) = (
            scene.camera.ground(&scene.land),
            &run.level.kit.tuning.senses,
        );
        let routes = run.level.things.iter().filter_map(|thing| match thing {
            Thing::Guard { route, .. } if !route.is_empty() => Some(route),
            _ => None,
        });
        let routes = routes.filter(|route| Rect::holding(route.iter().copied()).touches(ground));
        let chosen = match self.pointer_still < POINTING {
            true => run.under(self.pointer, self.pixels),
            false => run.game.focus(1.0).xy(),
        };
        Some(Blueprint {
            exposures: run.game.exposures(ground),
            sight: Sight {
                range: senses.range,
                exposure: senses.exposure,
            },
            routes: routes.cloned().collect(),
            chosen: chosen.floor().as_ivec2(),
            hour: run.game.hour(),
        })
    }
}
