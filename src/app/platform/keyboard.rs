//! The keyboard where miniquad already reports each key by its place.

use std::collections::BTreeMap;

use miniquad::KeyCode;

/// Finds the place of each key.
pub struct Keyboard;

impl Keyboard {
    /// There is nothing to open.
    pub fn open() -> Self {
        Self
    }

    /// The place of the key that went down as `key`.
    pub fn pressed(&mut self, key: KeyCode, _typed: Option<char>) -> KeyCode {
        key
    }

    /// The places of the keys that `key` coming up has released.
    pub fn released(&mut self, key: KeyCode) -> Vec<KeyCode> {
        vec![key]
    }

    /// What is printed on each place, as far as is known.
    pub fn keycaps(&mut self) -> BTreeMap<String, String> {
        BTreeMap::new()
    }
}
