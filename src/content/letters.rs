//! The font, and which letters it has.

use std::sync::LazyLock;

use ttf_parser::gsub::{SingleSubstitution, SubstitutionSubtable};
use ttf_parser::{Face, Tag};

/// The font that all text is shown in.
pub static FONT: &[u8] = include_bytes!("../../assets/font/Vollkorn-Medium.ttf");

static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(FONT, 0).expect("the embedded font is sound"));

/// Whether `letter` would show as a mark. Line ends and tabs are never drawn.
pub fn lacks(letter: char) -> bool {
    !letter.is_control() && FACE.glyph_index(letter).is_none()
}

/// The index of the glyph for `digit` that is as high as a capital. The font's usual figures are
/// old-style, in which 0 and 1 read as o and I.
pub fn lining_figure(digit: char) -> Option<u16> {
    let (usual, table) = (FACE.glyph_index(digit)?, FACE.tables().gsub?);
    let mut features = table.features.into_iter();
    let lining = features.find(|feature| feature.tag == Tag::from_bytes(b"lnum"))?;
    let lookup = table.lookups.get(lining.lookup_indices.get(0)?)?;
    let SubstitutionSubtable::Single(swap) = lookup.subtables.get(0)? else {
        return None;
    };
    let place = swap.coverage().get(usual)?;
    Some(match swap {
        SingleSubstitution::Format1 { delta, .. } => usual.0.wrapping_add_signed(delta),
        SingleSubstitution::Format2 { substitutes, .. } => substitutes.get(place)?.0,
    })
}
