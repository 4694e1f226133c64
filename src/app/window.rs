use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use anyhow::{Result, anyhow};
use glam::{UVec2, Vec2};
use miniquad::conf::{Conf, Icon, LinuxBackend, Platform, WaylandDecorations, WebGLVersion};

use super::events::Devices;
use super::picture::Picture;
use super::platform::clock;
use super::platform::display::{self, WITHOUT_A_WINDOW};
use super::{Cadence, Flow, Screen, Store, Watch};
use crate::audio::Audio;
use crate::content::Cutout;

/// Plays the flow that `start` makes in a window until the player quits, reloading its level from
/// `watch`. The player's files are not touched unless a window opens.
///
/// The outcome of each try is also printed, and so is each reload or its faults.
pub fn open(start: impl FnOnce(&Store) -> Flow + 'static, watch: Option<Watch>) -> Result<()> {
    #[cfg(windows)]
    return super::platform::windows::without_own_console(|| on_a_display(start, watch));
    #[cfg(not(windows))]
    on_a_display(start, watch)
}

fn on_a_display(start: impl FnOnce(&Store) -> Flow + 'static, watch: Option<Watch>) -> Result<()> {
    // A display that fails to open never starts the future, which leaves these for the next.
    let waiting = Rc::new(RefCell::new(Some((start, watch))));
    let ended = Rc::new(RefCell::new(Ok(())));
    display::first_that_opens(|backend| {
        let (waiting, ended) = (waiting.clone(), ended.clone());
        macroquad::Window::from_config(conf(backend), async move {
            display::opened();
            let (start, watch) = waiting.take().expect("only one window opens");
            *ended.borrow_mut() = frames(start, watch).await;
        });
    })
    .map_err(|cause| anyhow!("{cause}; {WITHOUT_A_WINDOW}"))?;
    ended.replace(Ok(()))
}

pub(super) fn conf(linux_backend: LinuxBackend) -> Conf {
    Conf {
        window_title: "Emberwatch".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        // EGL takes the usual 1 as a wish for multisampling.
        sample_count: i32::from(linux_backend != LinuxBackend::WaylandOnly),
        icon: Some(Icon {
            small: icon(16),
            medium: icon(32),
            big: icon(64),
        }),
        platform: Platform {
            linux_backend,
            linux_wm_class: "emberwatch",
            // With libdecor, miniquad can ask for the window before there is one, and panic.
            wayland_decorations: WaylandDecorations::ServerWithMiniquadFallback,
            webgl_version: WebGLVersion::WebGL2,
            ..Platform::default()
        },
        ..Conf::default()
    }
}

fn icon<const BYTES: usize>(side: u32) -> [u8; BYTES] {
    let pixels = Cutout::Icon.picture(side).into_raw();
    pixels.try_into().expect("the icon is square")
}

pub(super) async fn frames(start: impl FnOnce(&Store) -> Flow, watch: Option<Watch>) -> Result<()> {
    let mut picture = Picture::new()?;
    let mut flow = start(&Store::usual());
    flow.audio = Audio::open();
    let mut devices = Devices::open(&mut flow);
    let (mut last, mut pointer, mut windowed) = (clock::now(), true, None);
    loop {
        let began = clock::now();
        // The physical size: macroquad's own is divided by the HiDPI scale.
        let pixels = Vec2::from(miniquad::window::screen_size()).as_uvec2();
        flow.pixels = pixels.max(UVec2::ONE);
        devices.deliver(&mut flow);
        if let Some(edit) = watch.as_ref().and_then(Watch::take) {
            flow.take_edit(edit);
        }
        flow.advance((began - last) as f32);
        last = began;
        #[cfg(target_arch = "wasm32")]
        super::browser::attend(&mut flow);
        for line in flow.take_news() {
            // The game goes on whether or not anyone reads this.
            _ = writeln!(io::stdout(), "{line}");
        }
        if flow.screen() == Screen::Closed {
            return Ok(());
        }

        if flow.settings().fullscreen != windowed.is_some() {
            windowed = switch_fullscreen(windowed, flow.pixels);
        }
        if std::mem::replace(&mut pointer, flow.shows_pointer()) != pointer {
            miniquad::window::show_mouse(pointer);
        }
        picture.show(&mut flow)?;
        macroquad::window::next_frame().await;
        clock::sleep(rest(flow.cadence(), clock::now() - began));
    }
}

/// Leaves fullscreen for a window of the size `windowed`, or with none, enters it from one of
/// `pixels`. Gives the size to come back to.
fn switch_fullscreen(windowed: Option<UVec2>, pixels: UVec2) -> Option<UVec2> {
    miniquad::window::set_fullscreen(windowed.is_none());
    // On Windows miniquad leaves the window as large as the screen.
    if let Some(size) = windowed.filter(|_| cfg!(windows)) {
        miniquad::window::set_window_size(size.x, size.y);
    }
    windowed.is_none().then_some(pixels)
}

/// The seconds to wait after a frame that `took` so many. Vsync is only a hint; where it holds, it
/// has already used up this time.
fn rest(cadence: Cadence, took: f64) -> f64 {
    match cadence {
        Cadence::Play => 1.0 / 150.0 - took,
        // However slow the drawing, a menu leaves the processor idle for half of the time.
        Cadence::Backdrop | Cadence::Still => (1.0 / 30.0 - took).max(took.min(0.1)),
        Cadence::Asleep => 0.12,
    }
}
