//! From one rig's files to its bones, clips and cut-out parts.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::cutter::{Cutter, is_png};
use super::doubts;
use super::file::RigFile;
use super::piece::{self, LARGEST_ATLAS, Piece};
use crate::content::split::Skim;
use crate::content::value::{Name, Value};
use crate::content::{Faults, Findings, Folder, spelling, unknown};
use crate::rig::{Atlas, Clip, Rig, Skeleton, View};

/// A rig that waits for the atlas.
#[derive(Clone)]
pub struct Draft {
    sided: bool,
    casts: bool,
    depth: f32,
    footprint: Option<f32>,
    flame: Option<f32>,
    side: ViewDraft,
    front: Option<ViewDraft>,
    back: Option<ViewDraft>,
}

#[derive(Clone)]
pub struct ViewDraft {
    pub skeleton: Skeleton,
    pub pieces: Vec<Piece>,
    pub clips: BTreeMap<String, Clip>,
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
            casts: self.casts,
            depth: self.depth,
            footprint: self.footprint,
            flame: self.flame,
            side: view(self.side),
            front: self.front.map(view),
            back: self.back.map(view),
        }
    }
}

/// The folders that rigs are read from: a mod's, and for any file that it lacks, the game's.
pub struct Shelf<'a> {
    pub own: &'a Folder,
    /// The pixels of the atlas that the parts cut so far take.
    pub taken: Cell<f32>,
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
        let path = self.locate("rigs", &format!("{name}.ron"))?;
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

    /// The folder that the file at `path` is read from.
    pub fn holder(&self, path: &str) -> &Folder {
        match !self.own.has(path) && Folder::game().has(path) {
            true => Folder::game(),
            false => self.own,
        }
    }

    /// The path of `file` in `folder`, in any letter case, so that a mod loads on every system.
    pub fn locate(&self, folder: &str, file: &str) -> Option<String> {
        let path = format!("{folder}/{file}");
        [self.own, Folder::game()].into_iter().find_map(|shelf| {
            if shelf.has(&path) {
                return Some(path.clone());
            }
            let files = shelf.list(folder);
            Some(format!(
                "{folder}/{}",
                files[spelling::position(file, &files)?]
            ))
        })
    }

    /// The path of the file in `folder` that `name` stands for, once it has its `ending`.
    pub fn find(&self, what: &str, folder: &str, ending: &str, name: &Name) -> Option<String> {
        if let Some(path) = self.locate(folder, &format!("{}{ending}", name.text)) {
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
        let (sided, casts) = (file.sided == Some(true), file.casts != Some(false));
        if sided && !casts {
            root.error::<()>(
                "a creature is known by its shadow; only scenery may have `casts: false`",
            );
        }
        doubts::unplayed_clips(file);
        let cutter = Cutter::new(self, name, root, &file.clips, casts);
        let side = cutter.view(&file.side, &file.side.parts, |clip| &clip.side);
        let front = cutter.view(&file.front, &file.front.parts, |clip| &clip.front);
        let back = cutter.view(&file.front, &file.back, |clip| &clip.front);
        faults.absorb(cutter.finish())?;
        Some(Draft {
            sided,
            casts,
            depth: file.depth.unwrap_or(1.0),
            footprint: file.footprint,
            flame: file.flame,
            side: side.or_else(|| match root.findings.failed() {
                true => None,
                false => root.error("`side` has no parts"),
            })?,
            front,
            back,
        })
    }
}
