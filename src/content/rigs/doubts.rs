//! Warnings of a rig that loads, but would not show what its author made.

use super::file::RigFile;
use super::piece::Piece;
use crate::content::fault::quoted;
use crate::content::unknown;
use crate::content::value::Value;
use crate::geometry::Rect;

/// Every clip that the rules ask of some creature.
const CREATURE_CLIPS: [&str; 25] = [
    "idle",
    "walk",
    "run",
    "wade",
    "climb",
    "flinch",
    "fall",
    "look",
    "alert",
    "doze",
    "windup",
    "strike",
    "stagger",
    "lie",
    "kneel",
    "throw",
    "parry",
    "knock",
    "rest",
    "crouch",
    "sneak",
    "sleep",
    "torch",
    "key",
    "shutter light",
];
/// Every clip that they ask of some scenery.
const SCENERY_CLIPS: [&str; 3] = ["idle", "lit", "out"];
/// Art that starts at `y = 0` may still reach this far above it, by the width of its outline.
const OUTLINE: f32 = 3.0;

/// Warns of each clip of `rig` that is never played.
pub fn unplayed_clips(rig: &RigFile) {
    for (name, (place, _)) in &rig.clips {
        let (name, sided) = (name.as_str(), rig.sided == Some(true));
        let played: &[_] = if sided {
            &CREATURE_CLIPS
        } else {
            &SCENERY_CLIPS
        };
        if played.contains(&name) {
            continue;
        }
        place.warning(match !sided && CREATURE_CLIPS.contains(&name) {
            true => format!(
                "only a creature plays {}; give its rig `sided: true`",
                quoted(name)
            ),
            false => {
                unknown("clip", name, played).replacen("unknown", "the game never plays the", 1)
            }
        });
    }
}

/// Warns at `place` if all the `pieces` of a view hang below the ground line, as they do when they
/// come from a program whose origin is at the top left.
pub fn sunken(pieces: &[Piece], place: Value) {
    let bounds = pieces.iter().map(Piece::bounds).reduce(Rect::union);
    if let Some(Rect { min, max }) = bounds.filter(|bounds| bounds.min.y > -OUTLINE) {
        let (x, y) = (-(min.x + max.x) as i32 / 2, -max.y as i32);
        place.warning(format!(
            "all this art is below y = 0, so it lies flat and casts no shadow; to stand it up, \
             move each part by `at: ({x}, {y})`"
        ));
    }
}
