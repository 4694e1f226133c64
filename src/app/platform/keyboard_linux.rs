//! The keyboard on Linux, where miniquad reports a key by its letter, and a letter that is not Latin
//! as `Unknown`. The X server knows the places, so that WASD is the same four keys on any layout.

use std::collections::BTreeMap;

use miniquad::KeyCode::{self, *};
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::app::input::Button;

/// The four rows of an American keyboard, each after the X server's number for its first key.
#[rustfmt::skip]
const ROWS: [(u8, &[KeyCode]); 4] = [
    (10, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
    (24, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
    (38, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
    (51, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
];
/// The letters before this one are Latin. Keyboards for other scripts carry Latin letters too.
const NOT_LATIN: char = '\u{250}';

/// Finds the place of each key. With no X server it leaves keys as they come.
pub struct Keyboard {
    server: Option<RustConnection>,
    /// The keys that went down as `Unknown`, with the server's number for each.
    nameless: Vec<(u8, KeyCode)>,
}

impl Keyboard {
    /// Connects to the display that the window is on.
    pub fn open() -> Self {
        Self {
            server: RustConnection::connect(None).ok().map(|(server, _)| server),
            nameless: Vec::new(),
        }
    }

    /// The place of the key that went down as `key`, typing `typed`.
    pub fn pressed(&mut self, key: KeyCode, typed: Option<char>) -> KeyCode {
        if key != Unknown {
            return self.place_of(key);
        }
        let layout = self.layout().into_iter();
        let mut typing = layout.filter(|(.., letters)| typed.is_some() && letters.contains(&typed));
        let Some((number, place, _)) = typing.next() else {
            return Unknown;
        };
        self.nameless.retain(|held| held.0 != number);
        self.nameless.push((number, place));
        place
    }

    /// The places of the keys that `key` coming up has released.
    pub fn released(&mut self, key: KeyCode) -> Vec<KeyCode> {
        if key != Unknown {
            return vec![self.place_of(key)];
        }
        // The event does not say which of the nameless keys it was, unless only one is down.
        let server = self.server.as_ref().filter(|_| self.nameless.len() > 1);
        let state = server.and_then(|server| server.query_keymap().ok()?.reply().ok());
        let down = state.map_or([0; 32], |state| state.keys);
        let is_up = |held: &mut (u8, _)| down[usize::from(held.0 / 8)] >> (held.0 % 8) & 1 == 0;
        let up = self.nameless.extract_if(.., is_up).map(|held| held.1);
        up.chain([Unknown]).collect()
    }

    /// What is printed on each place, by the place's name.
    pub fn keycaps(&mut self) -> BTreeMap<String, String> {
        let printed = self.layout().into_iter().filter_map(|(_, place, letters)| {
            let letter = letters[0].filter(|&letter| letter < NOT_LATIN)?;
            Some((Button::Key(place).name(), letter.to_uppercase().collect()))
        });
        printed.collect()
    }

    fn place_of(&self, key: KeyCode) -> KeyCode {
        // A printing key's code is its character.
        let Some(letter) = char::from_u32(key as u32).filter(char::is_ascii_graphic) else {
            return key;
        };
        let (letter, mut layout) = (letter.to_ascii_lowercase(), self.layout().into_iter());
        let found = layout.find(|(.., letters)| letters[0] == Some(letter));
        found.map_or(key, |(_, place, _)| place)
    }

    /// Each key's number, its place, and all that it types. It is asked afresh, since it can change.
    fn layout(&self) -> Vec<(u8, KeyCode, Vec<Option<char>>)> {
        let asked = self.server.as_ref().map(|s| s.get_keyboard_mapping(8, 56));
        let mapping = asked.and_then(|asked| asked.ok()?.reply().ok());
        let Some(mapping) = mapping.filter(|mapping| mapping.keysyms_per_keycode > 0) else {
            return Vec::new();
        };
        let keys = (8..).zip(mapping.keysyms.chunks(mapping.keysyms_per_keycode.into()));
        let known = keys.filter_map(|(number, symbols): (u8, _)| {
            let (first, row) = ROWS.iter().rfind(|row| row.0 <= number)?;
            let letters = symbols.iter().map(|&symbol| Keysym::new(symbol).key_char());
            Some((
                number,
                *row.get(usize::from(number - first))?,
                letters.collect(),
            ))
        });
        known.collect()
    }
}
