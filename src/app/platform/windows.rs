//! What Windows alone needs.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_void};
use std::io::{self, IsTerminal};
use std::panic;
use std::ptr::null_mut;

/// `STD_OUTPUT_HANDLE` and `STD_ERROR_HANDLE`.
const OUTPUTS: [i32; 2] = [-11, -12];
const MB_ICONERROR: u32 = 0x10;

// SAFETY, for every call here: each pointer is null where Windows allows that, or points to as much
// as the call is told of, or to a string that ends in a zero.
#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetConsoleProcessList(list: *mut u32, length: u32) -> u32;
    fn FreeConsole() -> i32;
    fn SetStdHandle(which: i32, handle: *mut c_void) -> i32;
}
#[link(name = "user32")]
unsafe extern "system" {
    fn MessageBoxW(owner: *mut c_void, text: *const u16, title: *const u16, kind: u32) -> i32;
}
#[link(name = "opengl32")]
unsafe extern "system" {
    fn wglGetProcAddress(name: *const c_char) -> *const c_void;
}

/// Runs `game`. A double click gives it a console of its own, which would stand behind the window
/// and vanish with the last words in it. That one is closed, and a failure is shown in a box.
pub fn without_own_console(game: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<()> {
    if !io::stdout().is_terminal() || unsafe { GetConsoleProcessList(&mut 0, 1) } != 1 {
        return game();
    }
    unsafe { FreeConsole() };
    for output in OUTPUTS {
        unsafe { SetStdHandle(output, null_mut()) };
    }
    panic::set_hook(Box::new(|panic| alert(&panic.to_string())));
    game().inspect_err(|error| alert(&format!("Emberwatch cannot start: {error:#}")))
}

fn alert(words: &str) {
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<_>>();
    let (words, title) = (wide(words), wide("Emberwatch"));
    unsafe { MessageBoxW(null_mut(), words.as_ptr(), title.as_ptr(), MB_ICONERROR) };
}

/// Whether the driver has the one function of OpenGL 3.3 that miniquad calls. The context's version
/// does not say: miniquad asks for 3.1, and a driver may give just that, whatever it could do.
pub fn has_opengl_3_3() -> bool {
    !unsafe { wglGetProcAddress(c"glVertexAttribDivisor".as_ptr()) }.is_null()
}
