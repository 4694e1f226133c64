//! The font, and which letters it has.

use std::sync::LazyLock;

use ttf_parser::Face;

/// The font that all text is shown in.
pub static FONT: &[u8] = include_bytes!("../../assets/font/Vollkorn-Medium.ttf");

/// Whether `letter` would show as a mark. Line ends and tabs are never drawn.
pub fn lacks(letter: char) -> bool {
    static FACE: LazyLock<Face> =
        LazyLock::new(|| Face::parse(FONT, 0).expect("the embedded font is sound"));
    !letter.is_control() && FACE.glyph_index(letter).is_none()
}
