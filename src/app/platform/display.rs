//! Finds a display to open the window on, and says in one line why if there is none.

use std::any::Any;
use std::cell::Cell;
use std::env;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use miniquad::conf::LinuxBackend;

/// Whether a window has opened. From then on a panic is a bug, not a missing display.
static OPENED: AtomicBool = AtomicBool::new(false);

/// What to tell someone who cannot have a window.
pub const WITHOUT_A_WINDOW: &str = match cfg!(target_os = "linux") {
    true => "the commands check, walk, shot, map and bench need no display",
    false => "the commands check and walk need no display",
};
const NO_OPENGL: &str = match cfg!(target_os = "linux") {
    true => "has no usable OpenGL 3.3 (on Debian, install libgl1 and libgl1-mesa-dri)",
    false => "has no usable OpenGL 3.3 (a newer graphics driver may have it)",
};

thread_local! {
    /// Xlib ends the process itself when a driver refuses a context, and miniquad removes any
    /// handler for that. The destructors of thread-local values still run.
    static LAST_WORD: LastWord = const { LastWord(Cell::new(false)) };
}

/// Names the cause if the process ends while this is set.
struct LastWord(Cell<bool>);

impl Drop for LastWord {
    fn drop(&mut self) {
        if self.0.get() && !OPENED.load(Ordering::Relaxed) {
            _ = writeln!(
                io::stderr(),
                "error: the display {NO_OPENGL}; {WITHOUT_A_WINDOW}"
            );
        }
    }
}

/// Notes that the window is open and has OpenGL.
pub fn opened() {
    OPENED.store(true, Ordering::Relaxed);
}

/// Says so if the window's context, which calls itself `version`, is too old to draw the game.
///
/// 3.1 passes, since that is all that miniquad asks of Windows, and the shaders have a form for it.
pub fn check_opengl(version: &str) -> Result<(), String> {
    let too_old = ["1.", "2.", "3.0", "OpenGL ES 2"];
    let too_old = too_old.iter().any(|old| version.starts_with(old));
    #[cfg(windows)]
    let too_old = too_old || !super::windows::has_opengl_3_3();
    match too_old {
        true => Err(format!(
            "the display {NO_OPENGL}, only {version}; {WITHOUT_A_WINDOW}"
        )),
        false => Ok(()),
    }
}

/// Runs `window` on the first display that opens, or gives the reason that none would.
///
/// miniquad panics when it cannot open a display, before it tries its own fallback. So each
/// display is tried here, with the panic caught and its message kept back.
pub fn first_that_opens(mut window: impl FnMut(LinuxBackend)) -> Result<(), String> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Ordering::Relaxed) {
            report(panic);
        }
    }));

    let mut causes = Vec::new();
    for (name, backend) in displays() {
        let Some(backend) = backend else {
            causes.push(format!("{name} cannot be opened"));
            continue;
        };
        LAST_WORD.with(|word| word.0.set(true));
        let attempt = panic::catch_unwind(AssertUnwindSafe(|| window(backend)));
        LAST_WORD.with(|word| word.0.set(false));
        match attempt {
            Ok(()) => return Ok(()),
            Err(panic) if OPENED.load(Ordering::Relaxed) => panic::resume_unwind(panic),
            Err(panic) => causes.push(format!("{name} {}", failure(&*panic))),
        }
    }
    Err(match causes.is_empty() {
        true => "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)".into(),
        false => causes.join(", and "),
    })
}

/// The name of each display worth trying, with its back end unless it is plainly not there.
/// X11 comes first because only there does every desktop draw the window's frame.
fn displays() -> Vec<(String, Option<LinuxBackend>)> {
    if !cfg!(target_os = "linux") {
        return vec![("the display".into(), Some(LinuxBackend::default()))];
    }
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let x11 = variable("DISPLAY").map(|name| {
        (
            format!("the X11 display {name}"),
            Some(LinuxBackend::X11Only),
        )
    });
    let wayland = variable("WAYLAND_DISPLAY").map(|name| {
        let socket = Path::new(&variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(&name);
        let backend = socket.exists().then_some(LinuxBackend::WaylandOnly);
        (format!("the Wayland display {name}"), backend)
    });
    x11.into_iter().chain(wayland).collect()
}

/// What miniquad's panic says of a display.
fn failure(panic: &(dyn Any + Send)) -> String {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    let message = owned.or(panic.downcast_ref().copied()).unwrap_or_default();
    if message.contains("XOpenDisplay") {
        "cannot be opened".into()
    } else if message.contains("backend failed") {
        format!("cannot be used ({message})")
    } else {
        NO_OPENGL.into()
    }
}
