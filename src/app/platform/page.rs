//! The web page that the game runs in. Each import is a function of `web/bridge.js`.

#![allow(unsafe_code)]

use std::io;

/// How a question to the page turned out. The last two leave bytes for [`reply`].
const NOTHING: u32 = 0;
const BYTES: u32 = 1;

// SAFETY, for every call here: the page reads or writes only as much memory as it is told of, and
// keeps no pointer.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn reply_length() -> usize;
    fn reply_into(bytes: *mut u8);
    fn announce(kind: *const u8, kind_length: usize, words: *const u8, length: usize);
    fn storage_get(key: *const u8, length: usize) -> u32;
    fn storage_set(key: *const u8, key_length: usize, text: *const u8, length: usize) -> u32;
    fn storage_remove(key: *const u8, length: usize) -> u32;
    safe fn dropped_name() -> u32;
    safe fn dropped_contents() -> u32;
    safe fn sound_wanted(rate: u32) -> usize;
    fn sound_play(samples: *const f32, length: usize);
    fn pads_read(stick: *mut [f32; 2]) -> i32;
}

/// Nothing, some bytes, or an error in words.
fn reply(outcome: u32) -> io::Result<Option<Vec<u8>>> {
    if outcome == NOTHING {
        return Ok(None);
    }
    let mut bytes = vec![0; reply_length()];
    unsafe { reply_into(bytes.as_mut_ptr()) };
    match outcome {
        BYTES => Ok(Some(bytes)),
        _ => Err(io::Error::other(String::from_utf8_lossy(&bytes))),
    }
}

/// What the game can tell the page.
#[derive(Clone, Copy, Debug)]
pub enum Bulletin {
    /// The name of the screen in view.
    Screen,
    /// A line that a terminal would get.
    News,
    /// Why a dropped file cannot be played.
    Faults,
    /// Why the game cannot go on.
    Failure,
}

/// Tells the page something.
pub fn tell(bulletin: Bulletin, words: &str) {
    let kind = format!("{bulletin:?}");
    unsafe { announce(kind.as_ptr(), kind.len(), words.as_ptr(), words.len()) }
}

/// What `localStorage` holds under `key`.
pub fn get(key: &str) -> io::Result<Option<Vec<u8>>> {
    reply(unsafe { storage_get(key.as_ptr(), key.len()) })
}

/// Puts `text` under `key`. If it does not fit, what was there stays.
pub fn set(key: &str, text: &[u8]) -> io::Result<()> {
    reply(unsafe { storage_set(key.as_ptr(), key.len(), text.as_ptr(), text.len()) }).map(drop)
}

/// Forgets what is under `key`.
pub fn remove(key: &str) -> io::Result<()> {
    reply(unsafe { storage_remove(key.as_ptr(), key.len()) }).map(drop)
}

/// The name and contents of a file that has been dropped on the page since the last call.
pub fn dropped() -> Option<(String, Vec<u8>)> {
    let name = reply(dropped_name()).ok()??;
    let contents = reply(dropped_contents()).ok()??;
    Some((String::from_utf8_lossy(&name).into(), contents))
}

/// Has `fill` write as many stereo samples, at `rate`, as the speakers will soon need.
pub fn play(rate: u32, fill: impl FnOnce(&mut [f32])) {
    let mut samples = vec![0.0; 2 * sound_wanted(rate)];
    if !samples.is_empty() {
        fill(&mut samples);
        unsafe { sound_play(samples.as_ptr(), samples.len()) }
    }
}

/// A bit for each button that is down on any gamepad, and the left stick; or none if there is no pad.
pub fn pads() -> Option<(u16, [f32; 2])> {
    let mut stick = [0.0; 2];
    let buttons = unsafe { pads_read(&mut stick) };
    Some((buttons.try_into().ok()?, stick))
}
