//! Cuts the parts of one rig out of its pictures.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::bones::Bones;
use super::doubts;
use super::draft::{Shelf, ViewDraft};
use super::file::{ClipFile, Named, PartFile, REACH, ViewFile};
use super::piece::Piece;
use super::sprite::Sprite;
use super::svg::Svg;
use super::track::TrackFile;
use crate::content::fault::quoted;
use crate::content::value::{Name, Value};
use crate::content::{Fault, Faults};

/// Whether `art` names a picture of its own, and not a group of the SVG.
pub fn is_png(art: &str) -> bool {
    art.to_lowercase().ends_with(".png")
}

/// Makes the views of one rig.
pub struct Cutter<'a> {
    shelf: &'a Shelf<'a>,
    root: Value<'a>,
    clips: &'a Named<'a, ClipFile<'a>>,
    casts: bool,
    svg_path: String,
    /// Read when the first part needs it.
    svg: OnceCell<Result<Svg, Faults>>,
    /// If the SVG alone redraws one of the game's rigs, the groups that it lacks. They are its
    /// fault, and not that of a rig file which the modder has never seen.
    lacking: Option<RefCell<BTreeSet<String>>>,
}

impl<'a> Cutter<'a> {
    pub fn new(
        shelf: &'a Shelf<'a>,
        name: &str,
        root: Value<'a>,
        clips: &'a Named<'a, ClipFile<'a>>,
        casts: bool,
    ) -> Self {
        let locate = |ending| shelf.locate("rigs", &format!("{name}.{ending}"));
        let redrawn = locate("ron").is_some_and(|path| !shelf.own.has(&path));
        Self {
            shelf,
            root,
            clips,
            casts,
            svg_path: locate("svg").unwrap_or_else(|| format!("rigs/{name}.svg")),
            svg: OnceCell::new(),
            lacking: redrawn.then(RefCell::default),
        }
    }

    /// Fails with the faults of the SVG itself.
    pub fn finish(self) -> Result<(), Faults> {
        self.svg.into_inner().transpose()?;
        let lacking = Vec::from_iter(self.lacking.unwrap_or_default().into_inner());
        if lacking.is_empty() {
            return Ok(());
        }
        let cause = format!(
            "this redraws the game's rig of the same name, but lacks its groups `{}`; start from \
             the picture that `new --campaign` writes, or save a rig file beside it",
            lacking.join("`, `")
        );
        Err(Fault::of_file(&self.shelf.own.name(&self.svg_path), &cause).into())
    }

    /// A view, unless it has no parts.
    pub fn view(
        &self,
        view: &ViewFile,
        parts: &Option<Vec<PartFile>>,
        tracks: fn(&'a ClipFile<'a>) -> &'a Named<'a, TrackFile<'a>>,
    ) -> Option<ViewDraft> {
        let parts = parts.as_ref().filter(|parts| !parts.is_empty())?;
        let bones = Bones::new(view, self.root)?;
        let clips = self.clips.iter();
        let clips = clips.map(|(name, (_, clip))| (name.clone(), bones.clip(clip, tracks(clip))));
        let wanted = parts.iter().take_while(|_| !self.shelf.overflows());
        let pieces: Vec<_> = wanted.filter_map(|part| self.piece(part, &bones)).collect();
        if self.casts && pieces.len() == parts.len() {
            doubts::sunken(&pieces, parts[0].art.place);
        }
        Some(ViewDraft {
            clips: clips.collect(),
            pieces,
            skeleton: bones.skeleton,
        })
    }

    fn piece(&self, part: &PartFile, bones: &Bones) -> Option<Piece> {
        let chain = bones.chain(&part.on);
        let sprite = self.sprite(part)?.and_then(|mut sprite| {
            sprite.corner += part.at;
            let (offset, most) = (sprite.corner.abs().max_element(), REACH.end());
            ensure!(
                offset <= *most,
                "it lies more than {most} units from (0, 0)"
            );
            Ok(sprite)
        });
        let failed = |error| {
            let Name { text, place } = &part.art;
            place.error::<()>(format!("cannot use {}: {error:#}", quoted(text)));
        };
        let sprite = sprite.map_err(failed).ok()?;
        let piece = Piece::new(sprite, &chain?, part.glows)
            .map_err(failed)
            .ok()?;
        self.shelf.taken.update(|taken| taken + piece.area());
        Some(piece)
    }

    /// The pixels of `part` or why they cannot be had, unless that has been noted already.
    fn sprite(&self, part: &PartFile) -> Option<Result<Sprite>> {
        let (shelf, art) = (self.shelf, &part.art);
        if is_png(&art.text) {
            let path = shelf.find("picture", "rigs", "", art)?;
            let bytes = shelf.holder(&path).read(&path).map_err(Into::into);
            return Some(bytes.and_then(|bytes| Sprite::from_png(&bytes, part.scale)));
        }
        let (path, shown) = (&self.svg_path, quoted(&art.text));
        let missing = |cause: String| match shelf.locate("rigs", &format!("{}.png", art.text)) {
            Some(png) => art
                .place
                .error(format!("to use {png}, write its name with the `.png`")),
            None => art.place.error(cause),
        };
        if !shelf.holder(path).has(path) {
            return missing(format!(
                "{shown} is not a `.png`, and there is no {path} to have a group of that id"
            ));
        }
        let read = || Svg::read(&shelf.holder(path).source(path)?);
        let svg = self.svg.get_or_init(read).as_ref().ok()?;
        let group = match (svg.group(&art.text, path), &self.lacking) {
            (Ok(group), _) => group,
            (Err(cause), None) => return missing(cause),
            (Err(_), Some(lacking)) => {
                lacking.borrow_mut().insert(art.text.clone());
                return None;
            }
        };
        let sprite = Sprite::from_svg(svg, &group.id, part.scale);
        if let (Ok(_), Some((tag, remedy))) = (&sprite, group.undrawn) {
            art.place.warning(format!(
                "the <{tag}> in {shown} of {path} is not drawn; {remedy}"
            ));
        }
        Some(sprite)
    }
}
