//! The pages of the settings, and how each setting is shown and changed.

use std::ops::RangeInclusive;

use super::choice::Choice;
use super::page::Page;
use super::{Flow, Risk, Screen, Tab};
use crate::app::{Bindings, Settings};
use crate::content::Difficulty;
use crate::render::Quality;
use crate::render::menu::{Backing, Control};

/// The way to one field of [`Settings`].
type Accessor<T> = fn(&mut Settings) -> &mut T;

/// One setting, as a row changes it.
#[derive(Clone, Copy)]
pub enum Setting {
    /// On or off.
    Switch(Accessor<bool>),
    /// Hold or toggle.
    Grip(Accessor<bool>),
    /// A number in a range, in so many steps.
    Slider(Accessor<f32>, &'static RangeInclusive<f32>, f32),
    TextSize,
    Difficulty,
    Quality,
}

const TEXT_SIZES: [(f32, &str); 3] = [(1.0, "Normal"), (1.25, "Large"), (1.5, "Largest")];
const QUALITIES: [Quality; 3] = [Quality::Low, Quality::Normal, Quality::High];
const BRIGHTNESS: Setting = Setting::Slider(|s| &mut s.brightness, &Settings::BRIGHTNESS, 20.0);

impl Setting {
    /// Moves it one step down, -1, or up, 1. All but sliders go round.
    pub fn step(self, settings: &mut Settings, way: i32) {
        match self {
            Self::Switch(field) | Self::Grip(field) => *field(settings) ^= true,
            Self::Slider(field, range, steps) => {
                let share = share(*field(settings), range) + way as f32 / steps;
                self.slide(settings, share);
            }
            Self::TextSize => {
                let sizes = TEXT_SIZES.map(|size| size.0);
                settings.text_scale = turned(&sizes, text_size(settings).0, way);
            }
            Self::Difficulty => {
                settings.difficulty = turned(&Difficulty::ALL, settings.difficulty, way)
            }
            Self::Quality => settings.quality = turned(&QUALITIES, settings.quality, way),
        }
    }

    /// Moves a slider to the step nearest to `share` of its range.
    pub fn slide(self, settings: &mut Settings, share: f32) {
        if let Self::Slider(field, range, steps) = self {
            let share = (share.clamp(0.0, 1.0) * steps).round() / steps;
            let value = range.start() + share * (range.end() - range.start());
            *field(settings) = (value * 100.0).round() / 100.0 + 0.0;
        }
    }

    fn control(self, settings: &mut Settings) -> Control {
        match self {
            Self::Switch(field) => Control::Switch(*field(settings)),
            Self::Grip(field) => {
                Control::Choice(["Hold", "Toggle"][usize::from(*field(settings))].into())
            }
            Self::Slider(field, range, _) => {
                let value = *field(settings);
                let words = match *range.start() < 0.0 {
                    true => format!("{:.0}", value * 10.0),
                    false => format!("{:.0}%", value * 100.0),
                };
                Control::Slider(share(value, range), words)
            }
            Self::TextSize => Control::Choice(text_size(settings).1.into()),
            Self::Difficulty => Control::Choice(format!("{:?}", settings.difficulty)),
            Self::Quality => Control::Choice(format!("{:?}", settings.quality)),
        }
    }
}

fn share(value: f32, range: &RangeInclusive<f32>) -> f32 {
    (value - range.start()) / (range.end() - range.start())
}

fn text_size(settings: &Settings) -> (f32, &'static str) {
    let mut sizes = TEXT_SIZES.into_iter();
    sizes
        .rfind(|size| size.0 <= settings.text_scale)
        .unwrap_or(TEXT_SIZES[0])
}

/// The one of `all` that lies `way` from `now`, going round.
pub fn turned<T: Copy + PartialEq>(all: &[T], now: T, way: i32) -> T {
    let index = all.iter().position(|&one| one == now).unwrap_or_default();
    all[(index as i32 + way).rem_euclid(all.len() as i32) as usize]
}

/// The label, the setting and the help of each row of `tab`.
#[rustfmt::skip]
fn settings_on(tab: Tab) -> Vec<(&'static str, Setting, &'static str)> {
    use Setting::*;
    let volume = |field| Slider(field, &Settings::VOLUME, 10.0);
    match tab {
        Tab::Game => vec![
            ("Difficulty", Difficulty, "How quickly you are noticed, and how much is forgiven. It holds from your next try."),
            ("Game speed", Slider(|s| &mut s.speed, &Settings::SPEED, 7.0), "Slows everything alike. It costs no marks."),
            ("Sneak", Grip(|s| &mut s.toggle_sneak), "Hold the button, or press it once to begin and again to stop."),
            ("Run", Grip(|s| &mut s.toggle_run), "Hold the button, or press it once to begin and again to stop."),
            ("Flicker and flashes", Switch(|s| &mut s.flicker), "Turn this off for steady flames, faint flashes and no pulsing."),
            ("Screen shake", Switch(|s| &mut s.shake), "Whether a blow shakes the picture."),
        ],
        Tab::Controls => vec![],
        Tab::Picture => vec![
            ("Brightness", BRIGHTNESS, "How dark the night looks. Guards see you no better for it."),
            ("Text size", TextSize, "For menus, hints, captions and what guards say."),
            ("Quality", Quality, "How finely shadows are drawn. The rules are the same at each."),
            ("Fullscreen", Switch(|s| &mut s.fullscreen), "F11 switches this too."),
        ],
        Tab::Sound => vec![
            ("Volume", volume(|s| &mut s.volumes.master), "All sound."),
            ("Effects", volume(|s| &mut s.volumes.effects), "Steps, voices, blades and the Hollow."),
            ("Ambience", volume(|s| &mut s.volumes.ambience), "Wind, water and the creatures of the hour."),
            ("Music", volume(|s| &mut s.volumes.music), "It follows the danger that you are in."),
            ("Captions", Switch(|s| &mut s.captions), "Puts each sound that matters in words, with an arrow toward it."),
        ],
    }
}

impl Flow {
    pub(super) fn settings_page(&self, tab: Tab) -> Page {
        let mut page = Page::new(Backing::Ledger, "", "Settings", "");
        let names = Tab::ALL.map(|tab| format!("{tab:?}"));
        page.row(
            "",
            Control::Tabs(names.into(), tab as usize),
            "",
            Choice::Turn(tab),
        );
        let mut settings = self.settings.clone();
        for (label, setting, help) in settings_on(tab) {
            page.row(
                label,
                setting.control(&mut settings),
                help,
                Choice::Adjust(setting),
            );
            if label == "Brightness" {
                let (help, choice) = (
                    "Set the brightness against a night scene.",
                    Choice::Open(Screen::Calibration),
                );
                page.row("Calibrate…", Control::Button, help, choice);
            }
        }
        if tab == Tab::Controls {
            self.add_bindings(&mut page);
        }
        page
    }

    fn add_bindings(&self, page: &mut Page) {
        let open = self.top();
        page.menu.columns = ["Key", "Second key", "Gamepad"].map(String::from).into();
        let help = match (self.listening, open.column) {
            (true, Bindings::PAD) => "Press a button on the gamepad.",
            (true, _) => "Press a key, or a button of the mouse.",
            (false, Bindings::PAD) => "The gamepad's button. The left stick always walks.",
            (false, 0) => "Hints name this key. Choose it to change it.",
            (false, _) => "A second key, or a button of the mouse.",
        };
        for action in Bindings::actions() {
            let chosen = self.listening && page.choices.len() == open.focus;
            let names =
                (0..=Bindings::PAD).map(|column| match self.names().bound(action, column) {
                    _ if chosen && column == open.column => "Press…".into(),
                    name if name.is_empty() => "–".into(),
                    name => name,
                });
            let control = Control::Keys(names.collect(), open.column);
            page.row(&action.label(), control, help, Choice::Bind(action));
        }
        page.button(
            "Reset the controls…",
            Choice::Open(Screen::Sure(Risk::ResetControls)),
        );
    }

    pub(super) fn calibration_page(&self) -> Page {
        let mut page = Page::new(Backing::Footer, "", "", "");
        let help = "Set it so that the trees furthest from the fire can just be made out.";
        let control = BRIGHTNESS.control(&mut self.settings.clone());
        page.row("Brightness", control, help, Choice::Adjust(BRIGHTNESS));
        page
    }
}
