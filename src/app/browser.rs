//! The game in a web page: the same window, with the page for its speakers and its terminal.

use std::{future, panic};

use miniquad::conf::LinuxBackend;

use super::Flow;
use super::platform::page::{self, Bulletin};
use super::window::{conf, frames};
use crate::audio::RATE;
use crate::content::{Level, Mod, SourceFile};

/// Starts the game at its title, and returns. The browser then calls for each frame.
pub fn open_in_page() {
    macroquad::Window::from_config(conf(LinuxBackend::default()), async {
        panic::set_hook(Box::new(|panic| {
            page::tell(Bulletin::Failure, &panic.to_string());
        }));
        if let Err(error) = frames(|store| Flow::title(Mod::game(), store), None).await {
            page::tell(Bulletin::Failure, &error.root_cause().to_string());
        }
        // macroquad cannot close a page, and would go on polling what has ended.
        future::pending().await
    });
}

/// Trades with the page, once a frame.
pub(super) fn attend(flow: &mut Flow) {
    if let Some((name, bytes)) = page::dropped() {
        match SourceFile::decode(&name, &bytes).and_then(|source| Level::from_source(&source)) {
            Ok(level) => flow.visit(level),
            Err(faults) => {
                flow.lose_focus();
                page::tell(Bulletin::Faults, &faults.to_string());
            }
        }
    }
    page::play(RATE, |samples| flow.audio.fill(samples));
    for line in flow.take_news() {
        page::tell(Bulletin::News, &line);
    }
    page::tell(Bulletin::Screen, &format!("{:?}", flow.screen()));
}
