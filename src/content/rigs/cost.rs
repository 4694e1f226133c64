//! What an SVG would cost to draw, found without drawing it.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{self, Document, NodeId};
use resvg::usvg::{Group, Node, Paint};

use crate::content::SourceFile;

/// The most elements, with each `<use>` counted as what it stands for.
pub const MOST_ELEMENTS: usize = 50_000;
/// The most elements that lie one inside another.
const DEEPEST: usize = 64;
/// The elements that are left out of a picture.
const UNDRAWN: [Undrawn; 3] = [
    ("text", "turn it into a path"),
    ("flowRoot", "turn it into a path"),
    ("image", "save it as a PNG, and make that a part"),
];

/// The tag of an element that is not drawn, and what to do about it.
pub type Undrawn = (&'static str, &'static str);

pub fn too_many() -> String {
    format!(
        "with each <use> written out, this is over the limit of {MOST_ELEMENTS} elements or {} MB",
        SourceFile::MAX_BYTES >> 20
    )
}

/// Weighs elements as they would be with every reference written out.
pub struct Scales<'a> {
    by_id: HashMap<&'a str, roxmltree::Node<'a, 'a>>,
    pub weighed: HashMap<NodeId, Weight>,
}

/// The elements and the bytes that an element stands for, and the first of them that is not drawn.
type Weight = (usize, usize, Option<Undrawn>);

type Refusal<'a> = (roxmltree::Node<'a, 'a>, String);

impl<'a> Scales<'a> {
    pub fn new(xml: &'a Document<'a>) -> Self {
        // Of two elements with one id, the first counts.
        let named = xml.descendants().rev();
        let named = named.filter_map(|node| Some((node.attribute("id")?, node)));
        Self {
            by_id: named.collect(),
            weighed: HashMap::new(),
        }
    }

    pub fn weigh(
        &mut self,
        node: roxmltree::Node<'a, 'a>,
        depth: usize,
    ) -> Result<Weight, Refusal<'a>> {
        if let Some(&weight) = self.weighed.get(&node.id()) {
            return Ok(weight);
        }
        if depth > DEEPEST {
            return Err((
                node,
                format!("this refers to itself, or lies over {DEEPEST} deep"),
            ));
        }
        let (mut elements, mut bytes) = (1, node.attributes().map(|a| a.value().len()).sum());
        let mut undrawn = UNDRAWN.into_iter().find(|(tag, _)| node.has_tag_name(*tag));
        let links = node.attributes().filter(|a| a.name() == "href");
        let used = links.filter_map(|a| self.by_id.get(a.value().trim().strip_prefix('#')?));
        let used: Vec<_> = used.copied().collect();
        for inner in node.children().filter(|n| n.is_element()).chain(used) {
            let more = self.weigh(inner, depth + 1)?;
            (elements, bytes) = (elements + more.0, bytes + more.1);
            undrawn = undrawn.or(more.2);
            if elements > MOST_ELEMENTS || bytes > SourceFile::MAX_BYTES {
                return Err((node, too_many()));
            }
        }
        self.weighed.insert(node.id(), (elements, bytes, undrawn));
        Ok((elements, bytes, undrawn))
    }
}

/// What is left of a `budget` of pixels after painting `group` into a picture of `area` pixels, at
/// `zoom` pixels to a unit. It gives up as soon as that is spent.
pub fn paint(group: &Group, area: f32, zoom: f32, mut budget: f32) -> Option<f32> {
    // The pixels that cost as much as setting up one shape, and as one edge or dash of it.
    const SHAPE: f32 = 2000.0;
    const EDGE: f32 = 200.0;
    let own = group.transform().get_scale();
    let zoom = zoom * own.0.max(own.1);
    let covered = |width: f32, height: f32| (width * height * zoom * zoom).min(area);
    let layer = group
        .layer_bounding_box()
        .filter(|_| group.should_isolate());
    // A layer is cleared, clipped and blended.
    let layer = layer.map_or(0.0, |layer| 4.0 * covered(layer.width(), layer.height()));
    budget -= layer + EDGE;
    if !group.filters().is_empty() || budget < 0.0 {
        return None;
    }
    for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
        budget = paint(clip.root(), area, zoom, budget - layer)?;
    }
    for node in group.children() {
        match node {
            Node::Group(inner) => budget = paint(inner, area, zoom, budget)?,
            Node::Path(path) => {
                let bounds = path.stroke_bounding_box();
                let (width, height) = bounds.map_or((0.0, 0.0), |b| (b.width(), b.height()));
                let dashes = path.stroke().and_then(|stroke| stroke.dasharray());
                let dashes = dashes.map_or(0.0, |d| {
                    (width + height) * d.len() as f32 / d.iter().sum::<f32>()
                });
                let edges = path.data().len() as f32;
                // An edge costs a little in every row that it crosses, and a gradient in each pixel.
                let rows = (height * zoom).min(area.sqrt());
                let graded = path
                    .fill()
                    .is_some_and(|f| !matches!(f.paint(), Paint::Color(_)));
                let pixels = covered(width, height) * if graded { 4.0 } else { 1.0 };
                budget -= SHAPE + pixels + edges * (EDGE * (1.0 + dashes) + 4.0 * rows);
            }
            _ => {}
        }
    }
    (budget >= 0.0).then_some(budget)
}
