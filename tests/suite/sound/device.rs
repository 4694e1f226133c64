//! The real device path, against ALSA configurations of the tests' own.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use emberwatch::audio::{Audio, Mood};

/// Names the file that the child waits to see filled.
const AWAITED: &str = "EMBERWATCH_TEST_SAMPLES";
/// A second of 16-bit stereo.
const SECOND: u64 = 4 * 48_000;

/// Runs the test `name` again, in a process whose only ALSA configuration is `config`, where `OUT`
/// stands for a file. There it plays the title. Here it returns what reached the file.
fn played(name: &str, config: &str) -> Option<Vec<u8>> {
    if let Some(file) = env::var_os(AWAITED) {
        play_title(Path::new(&file));
        return None;
    }
    let home = tempfile::tempdir().unwrap();
    let (conf, out) = (home.path().join("alsa.conf"), home.path().join("out.raw"));
    fs::write(&conf, config.replace("OUT", out.to_str().unwrap())).unwrap();
    if config.contains("OUT") {
        fs::write(&out, []).unwrap();
    }
    let mut child = Command::new(env::current_exe().unwrap());
    child.args(["--exact", &format!("sound::device::{name}"), "--nocapture"]);
    let child = child
        .env("ALSA_CONFIG_PATH", conf)
        .env(AWAITED, &out)
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&child.stderr), "");
    assert!(String::from_utf8_lossy(&child.stdout).contains("1 passed"));
    Some(fs::read(out).unwrap_or_default())
}

/// Plays for half a second, and on until `file` holds three seconds if there is such a file.
fn play_title(file: &Path) {
    let (mut audio, began) = (Audio::open(), Instant::now());
    let filling = || fs::metadata(file).is_ok_and(|file| file.len() < 3 * SECOND);
    while began.elapsed() < Duration::from_millis(if filling() { 30_000 } else { 500 }) {
        audio.advance(0.05, Mood::Title);
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn with_no_device_there_is_silence_and_no_chatter() {
    if let Some(bytes) = played("with_no_device_there_is_silence_and_no_chatter", "") {
        assert!(bytes.is_empty());
    }
}

#[test]
fn a_device_is_given_the_mix() {
    let config = r#"pcm.default { type file  file "OUT"  format raw  slave.pcm { type null } }"#;
    if let Some(bytes) = played("a_device_is_given_the_mix", config) {
        let pairs = bytes.as_chunks().0.iter();
        let samples: Vec<_> = pairs
            .map(|&x| f32::from(i16::from_le_bytes(x)) / 32767.0)
            .collect();
        let level = super::level(&samples);
        assert!(
            (-50.0..-15.0).contains(&level),
            "{level} dB; is libasound2 installed?"
        );
    }
}
