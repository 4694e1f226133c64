//! Loads rig files and their art. `docs/rigs.md` describes the format.

mod bones;
mod file;
mod piece;
mod sprite;
mod strip;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use resvg::usvg::Tree;

use self::bones::Bones;
use self::file::{ClipFile, PartFile, RigFile, TrackFile, ViewFile, sane};
use self::piece::Piece;
use self::sprite::Sprite;
pub(super) use self::sprite::parse_svg;
use crate::rig::{Atlas, Clip, Rig, Skeleton, View};

/// A set of rigs that share one atlas.
#[derive(Debug)]
pub struct Rigs {
    rigs: BTreeMap<String, Arc<Rig>>,
    atlas: Arc<Atlas>,
}

impl Rigs {
    /// The game's own rigs, loaded on first use.
    pub fn embedded() -> &'static Arc<Self> {
        static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/rigs");
        static RIGS: LazyLock<Arc<Rigs>> = LazyLock::new(|| {
            let files = FOLDER.files().chain(FOLDER.dirs().flat_map(Dir::files));
            let files = files.filter_map(|file| Some((file.path().to_str()?, file.contents())));
            Arc::new(Rigs::from_files(files).expect("the embedded rigs are sound"))
        });
        &RIGS
    }

    /// The rigs in a folder, given each file's path within it and its contents. Every `NAME.ron`
    /// at the top is a rig. An error's chain of causes leads from the file to the fault.
    pub fn from_files<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Self> {
        let folder = Folder(files.into_iter().collect());
        let mut drafts = Vec::new();
        for (&path, bytes) in folder.0.iter().filter(|(path, _)| !path.contains('/')) {
            if let Some(name) = path.strip_suffix(".ron") {
                let file = RigFile::parse(path, bytes)?;
                drafts.push((name, folder.rig(name, file).context(path.to_owned())?));
            }
        }
        let views = drafts.iter_mut().flat_map(|(_, rig)| rig.views_mut());
        let atlas = Arc::new(piece::pack(
            views.flat_map(|view| &mut view.pieces).collect(),
        )?);
        let rigs = drafts
            .into_iter()
            .map(|(name, rig)| (name.to_owned(), Arc::new(rig.finish(&atlas))))
            .collect();
        Ok(Self { rigs, atlas })
    }

    /// The rig from `NAME.ron`.
    pub fn get(&self, name: &str) -> Option<&Arc<Rig>> {
        self.rigs.get(name)
    }

    /// The name of every rig, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.rigs.keys().map(String::as_str)
    }

    /// The name of every rig that is not a creature's, in alphabetical order.
    pub fn scenery(&self) -> impl Iterator<Item = &str> {
        self.names().filter(|&name| !self.rigs[name].sided)
    }

    /// The picture that all of them use.
    pub fn atlas(&self) -> &Arc<Atlas> {
        &self.atlas
    }
}

/// A rig that waits for the atlas.
struct RigDraft {
    sided: bool,
    side: ViewDraft,
    front: Option<ViewDraft>,
    back: Option<ViewDraft>,
}

struct ViewDraft {
    skeleton: Skeleton,
    pieces: Vec<Piece>,
    clips: BTreeMap<String, Clip>,
}

impl RigDraft {
    fn views_mut(&mut self) -> impl Iterator<Item = &mut ViewDraft> {
        [&mut self.side]
            .into_iter()
            .chain(&mut self.front)
            .chain(&mut self.back)
    }

    fn finish(self, atlas: &Arc<Atlas>) -> Rig {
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

struct Folder<'a>(BTreeMap<&'a str, &'a [u8]>);

impl Folder<'_> {
    fn read(&self, path: &str) -> Result<&[u8]> {
        self.0
            .get(path)
            .copied()
            .with_context(|| format!("there is no file {path}"))
    }

    fn rig(&self, name: &str, mut file: RigFile) -> Result<RigDraft> {
        if let Some(like) = &file.like {
            let path = format!("bases/{like}.ron");
            let base = RigFile::parse(&path, self.read(&path)?)?;
            ensure!(
                base.like.is_none(),
                "the base {like:?} may not be `like` another"
            );
            file = file.over(base);
        }
        let mut parts = file
            .side
            .parts
            .iter()
            .chain(&file.front.parts)
            .chain(&file.back);
        let svg = parts
            .any(|part| !part.art.ends_with(".png"))
            .then(|| {
                let path = format!("{name}.svg");
                sprite::parse_svg(self.read(&path)?).context(path)
            })
            .transpose()?;
        let materials = Materials {
            folder: self,
            svg,
            clips: &file.clips,
        };
        let side = materials.view(&file.side, &file.side.parts, |clip| &clip.side);
        let front = materials.view(&file.front, &file.front.parts, |clip| &clip.front);
        let back = materials.view(&file.front, &file.back, |clip| &clip.front);
        Ok(RigDraft {
            sided: file.sided == Some(true),
            side: side.context("side")?.context("`side` has no parts")?,
            front: front.context("front")?,
            back: back.context("back")?,
        })
    }
}

/// What the views of one rig are made from.
struct Materials<'a> {
    folder: &'a Folder<'a>,
    svg: Option<Tree>,
    clips: &'a BTreeMap<String, ClipFile>,
}

impl Materials<'_> {
    /// A view, unless it has no parts.
    fn view(
        &self,
        view: &ViewFile,
        parts: &[PartFile],
        tracks: fn(&ClipFile) -> &BTreeMap<String, TrackFile>,
    ) -> Result<Option<ViewDraft>> {
        if parts.is_empty() {
            return Ok(None);
        }
        let bones = Bones::new(view)?;
        let (mut pieces, mut clips) = (Vec::new(), BTreeMap::new());
        for part in parts {
            let piece = self.piece(part, &bones);
            pieces.push(piece.with_context(|| format!("part {:?}", part.art))?);
        }
        for (name, clip) in self.clips {
            let clip = bones.clip(clip, tracks(clip));
            clips.insert(
                name.clone(),
                clip.with_context(|| format!("clip {name:?}"))?,
            );
        }
        Ok(Some(ViewDraft {
            skeleton: bones.skeleton,
            pieces,
            clips,
        }))
    }

    fn piece(&self, part: &PartFile, bones: &Bones) -> Result<Piece> {
        let mut sprite = match &self.svg {
            Some(svg) if !part.art.ends_with(".png") => Sprite::from_svg(svg, &part.art)?,
            _ => Sprite::from_png(self.folder.read(&part.art)?)?,
        };
        sprite.corner += part.at;
        sane(sprite.corner.to_array())?;
        Piece::new(sprite, &bones.chain(&part.on)?, part.glows)
    }
}
