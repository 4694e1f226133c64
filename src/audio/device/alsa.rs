//! Linux: ALSA, which PulseAudio and PipeWire also answer to. It is loaded at run time, so that
//! the game builds without its headers and runs without its library.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr::null_mut;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use libloading::Library;

use super::Feed;
use crate::audio::RATE;

type Pcm = *mut c_void;
type Reporter = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut u8);
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;

const PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;
/// How much sound the device keeps in hand, in microseconds.
const LATENCY: c_uint = 60_000;
/// The frames in one write.
const PERIOD: usize = 512;

extern "C" fn hush(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut u8,
) {
}

/// Plays `feed` on the default device until it runs dry or the device fails.
pub fn play(feed: Feed) -> Result<()> {
    // SAFETY: the signatures are those of alsa/pcm.h and alsa/error.h, the handle is used only
    // between a successful open and its close, and each write passes the length of its buffer.
    unsafe {
        // It is never unloaded, since its plugins may leave threads running.
        let alsa = Box::leak(Box::new(Library::new("libasound.so.2")?));
        let report_to = alsa
            .get::<unsafe extern "C" fn(Reporter) -> Option<Reporter>>("snd_lib_error_set_local")?;
        let open = alsa.get::<Open>("snd_pcm_open")?;
        let set_params = alsa.get::<SetParams>("snd_pcm_set_params")?;
        let write = alsa.get::<Write>("snd_pcm_writei")?;
        let recover = alsa.get::<Recover>("snd_pcm_recover")?;
        let close = alsa.get::<unsafe extern "C" fn(Pcm) -> c_int>("snd_pcm_close")?;

        report_to(hush);
        let mut pcm = null_mut();
        ensure!(
            open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) >= 0,
            "no device"
        );
        let mut status = set_params(
            pcm,
            FORMAT_S16_LE,
            ACCESS_RW_INTERLEAVED,
            2,
            RATE,
            1,
            LATENCY,
        );
        let mut samples = [0.0; 2 * PERIOD];
        while status >= 0 && feed.fill(&mut samples) {
            let whole = samples.map(|x| crate::audio::to_16_bits(x).to_le());
            let written = write(pcm, whole.as_ptr().cast(), PERIOD as c_ulong);
            if written < 0 {
                status = recover(pcm, written as c_int, 1);
            }
            // A real device makes the write wait. The null device never does, and would take a core.
            thread::sleep(Duration::from_millis(2));
        }
        close(pcm);
        ensure!(status >= 0, "the device failed");
    }
    Ok(())
}
