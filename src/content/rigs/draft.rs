//! From one rig's files to its bones, clips and cut-out parts.

use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::bones::Bones;
use super::file::{ClipFile, Named, PartFile, REACH, RigFile, ViewFile};
use super::piece::{self, LARGEST_ATLAS, Piece};
use super::sprite::Sprite;
use super::svg::Svg;
use super::track::TrackFile;
use crate::content::fault::quoted;
use crate::content::split::Skim;
use crate::content::value::{Name, Value};
use crate::content::{Faults, Findings, Folder, unknown};
use crate::rig::{Atlas, Clip, Rig, Skeleton, View};

/// A rig that waits for the atlas.
#[derive(Clone)]
pub struct Draft {
    sided: bool,
    side: ViewDraft,
    front: Option<ViewDraft>,
    back: Option<ViewDraft>,
}

#[derive(Clone)]
struct ViewDraft {
    skeleton: Skeleton,
    pieces: Vec<Piece>,
    clips: BTreeMap<String, Clip>,
}

impl Draft {
    pub fn pieces(&mut self) -> impl Iterator<Item = &mut Piece> {
        let views = [&mut self.side].into_iter();
        let views = views.chain(&mut self.front).chain(&mut self.back);
        views.flat_map(|view| &mut view.pieces)
    }

    pub fn finish(self, atlas: &Arc<Atlas>) -> Rig {
        let view = |draft: ViewDraft| View {
            skeleton: draft.skeleton,
            skin: Arc::new(piece::skin(&draft.pieces, atlas)),
            clips: draft.clips,
        };
        Rig {
            sided: self.sided,
            side: view(self.side),
            front: self.front.map(view),
            back: self.back.map(view),
        }
    }
}

/// The folders that rigs are read from: a mod's, and for any file that it lacks, the game's.
pub struct Shelf<'a> {
    own: &'a Folder,
    /// The pixels of the atlas that the parts cut so far take.
    taken: Cell<f32>,
}

impl<'a> Shelf<'a> {
    pub fn new(own: &'a Folder) -> Self {
        let taken = Cell::new(0.0);
        Self { own, taken }
    }

    /// Whether the parts cut so far are too many for any atlas.
    pub fn overflows(&self) -> bool {
        self.taken.get() > LARGEST_ATLAS.pow(2) as f32
    }

    /// The rig called `name`, unless it has a fault. All that is found is added to `faults`.
    pub fn draft(&self, name: &str, faults: &mut Faults) -> Option<Draft> {
        let path = format!("rigs/{name}.ron");
        let source = faults.absorb(self.holder(&path).source(&path))?;
        let (mut own, mut others) = (Faults::default(), Faults::default());
        let draft = source.read_values(&mut own, |root| {
            let file = RigFile::read(root)?;
            let Some(like) = &file.like else {
                return self.cut(name, root, &file, &mut others);
            };
            let path = self.find("base", "rigs/bases", ".ron", like)?;
            let source = others.absorb(self.holder(&path).source(&path))?;
            others.absorb(source.parse::<Skim>())?;
            let findings = Findings::new(&source);
            let draft =
                RigFile::read(Value::root(&source, &findings)).and_then(|base| match &base.like {
                    Some(like) => like.place.error("a base may not be `like` another"),
                    None => self.cut(name, root, &file.over(base), &mut others),
                });
            others.extend(findings.into_faults());
            draft
        });
        own.extend(others);
        let draft = draft.filter(|_| !own.has_errors());
        // Rigs that share a base would each report its faults.
        own.0.retain(|fault| !faults.0.contains(fault));
        faults.extend(own);
        draft
    }

    fn holder(&self, path: &str) -> &Folder {
        match !self.own.has(path) && Folder::game().has(path) {
            true => Folder::game(),
            false => self.own,
        }
    }

    /// The path of the file in `folder` that `name` stands for, once it has its `ending`.
    fn find(&self, what: &str, folder: &str, ending: &str, name: &Name) -> Option<String> {
        let path = format!("{folder}/{}{ending}", name.text);
        if self.holder(&path).has(&path) {
            return Some(path);
        }
        if !Folder::stays_inside(&name.text) {
            return name.place.error(Folder::OUTSIDE);
        }
        let files = [self.own, Folder::game()]
            .map(|shelf| shelf.list(folder))
            .concat();
        let names = files.iter().filter_map(|file| file.strip_suffix(ending));
        let names: Vec<_> = names
            .filter(|file| is_png(file) == is_png(&name.text))
            .collect();
        name.place.error(unknown(what, &name.text, &names))
    }

    fn cut(&self, name: &str, root: Value, file: &RigFile, faults: &mut Faults) -> Option<Draft> {
        for (place, clip) in file.clips.values() {
            if clip.seconds.is_none() {
                place.error::<()>("this clip's `seconds` is missing");
            }
        }
        let cutter = Cutter {
            shelf: self,
            root,
            clips: &file.clips,
            svg_path: format!("rigs/{name}.svg"),
            svg: OnceCell::new(),
        };
        let side = cutter.view(&file.side, &file.side.parts, |clip| &clip.side);
        let front = cutter.view(&file.front, &file.front.parts, |clip| &clip.front);
        let back = cutter.view(&file.front, &file.back, |clip| &clip.front);
        faults.absorb(cutter.svg.into_inner().transpose())?;
        Some(Draft {
            sided: file.sided == Some(true),
            side: side.or_else(|| match root.findings.failed() {
                true => None,
                false => root.error("`side` has no parts"),
            })?,
            front,
            back,
        })
    }
}

fn is_png(art: &str) -> bool {
    art.to_lowercase().ends_with(".png")
}

/// Makes the views of one rig.
struct Cutter<'a> {
    shelf: &'a Shelf<'a>,
    root: Value<'a>,
    clips: &'a Named<'a, ClipFile<'a>>,
    svg_path: String,
    /// Read when the first part needs it.
    svg: OnceCell<Result<Svg, Faults>>,
}

impl<'a> Cutter<'a> {
    /// A view, unless it has no parts.
    fn view(
        &self,
        view: &ViewFile,
        parts: &Option<Vec<PartFile>>,
        tracks: fn(&'a ClipFile<'a>) -> &'a Named<'a, TrackFile<'a>>,
    ) -> Option<ViewDraft> {
        let parts = parts.as_ref().filter(|parts| !parts.is_empty())?;
        let bones = Bones::new(view, self.root)?;
        let clips = self.clips.iter();
        let clips = clips.map(|(name, (_, clip))| (name.clone(), bones.clip(clip, tracks(clip))));
        let parts = parts.iter().take_while(|_| !self.shelf.overflows());
        Some(ViewDraft {
            clips: clips.collect(),
            pieces: parts.filter_map(|part| self.piece(part, &bones)).collect(),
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
        let path = &self.svg_path;
        let read = || Svg::read(&shelf.holder(path).source(path)?);
        let svg = self.svg.get_or_init(read).as_ref().ok()?;
        if !svg.ids.contains(&art.text) {
            let ids: Vec<_> = svg.ids.iter().map(String::as_str).collect();
            let what = format!("<g> of {path} with the id");
            return art.place.error(unknown(&what, &art.text, &ids).replacen(
                "unknown",
                "there is no",
                1,
            ));
        }
        Some(Sprite::from_svg(svg, &art.text, part.scale))
    }
}
