use glam::Vec2;
use miniquad::{KeyCode, MouseButton};

/// Anything that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    /// A key, known by what an American keyboard has in its place.
    Key(KeyCode),
    /// A button of the mouse.
    Mouse(MouseButton),
    /// A button of any gamepad.
    Pad(Pad),
}

/// A gamepad's button, known by what an Xbox pad has in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "these are the words on the buttons")]
pub enum Pad {
    A,
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    RT,
    LS,
    RS,
    Back,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// What a gamepad reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// Whether a button is down. The same state may be reported again.
    Button(Pad, bool),
    /// Where the left stick is: x right and y toward the player, each from -1 to 1.
    Stick(Vec2),
    /// The pad was unplugged.
    Gone,
}

impl Button {
    /// What the settings file calls it. The two of a pair, such as Shift, share a name.
    pub fn name(self) -> String {
        use KeyCode::*;
        match self {
            Self::Key(LeftShift | RightShift) => "Shift".into(),
            Self::Key(LeftControl | RightControl) => "Ctrl".into(),
            Self::Key(LeftAlt | RightAlt) => "Alt".into(),
            Self::Key(Enter | KpEnter) => "Enter".into(),
            Self::Key(key) => match char::from_u32(key as u32).filter(char::is_ascii_graphic) {
                Some(printed) => printed.into(),
                None => format!("{key:?}").replace("Kp", "Keypad "),
            },
            Self::Mouse(button) => format!("{button:?} click"),
            Self::Pad(way @ (Pad::Up | Pad::Down | Pad::Left | Pad::Right)) => {
                format!("D-pad {way:?}")
            }
            Self::Pad(button) => format!("{button:?}"),
        }
    }

    /// Whether it is free to be given to an action. The game keeps the rest for itself.
    pub fn is_free(self) -> bool {
        use KeyCode::*;
        match self {
            Self::Key(key) => !matches!(key, Escape | F1 | F3 | F11 | Unknown),
            Self::Mouse(button) => button != MouseButton::Unknown,
            Self::Pad(button) => button != Pad::Start,
        }
    }
}

impl From<KeyCode> for Button {
    fn from(key: KeyCode) -> Self {
        Self::Key(key)
    }
}

impl From<MouseButton> for Button {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}

impl From<Pad> for Button {
    fn from(button: Pad) -> Self {
        Self::Pad(button)
    }
}
