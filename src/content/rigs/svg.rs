//! Reads a rig's SVG, and refuses one that would take long to draw before any of it is drawn.
//!
//! A few lines of SVG can ask for a billion shapes, through references to references, or for a
//! picture of any size, through a pattern or a filter.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{self, Document, NodeId, ParsingOptions};
use resvg::usvg::{Group, ImageHrefResolver, Node, Options, Paint, Resolvers, Tree};

use crate::content::{Faults, Findings, Source};

/// The most elements, with each `<use>` counted as what it stands for.
const MOST_ELEMENTS: usize = 50_000;
/// The most elements that lie one inside another.
const DEEPEST: usize = 64;
/// The elements whose cost cannot be told from their size.
const UNBOUNDED: [&str; 4] = ["filter", "mask", "pattern", "marker"];

/// A picture whose groups are parts.
pub struct Svg {
    pub tree: Tree,
    /// The id of every `<g>`.
    pub ids: Vec<String>,
}

impl Svg {
    pub fn read(source: &Source) -> Result<Self, Faults> {
        let text = source.text();
        if text.contains("<!ENTITY") {
            let cause = "entities are not read; save the picture as plain SVG";
            return Err(source.fault("<!ENTITY", cause));
        }
        let options = ParsingOptions {
            allow_dtd: true,
            // The space between two elements is a node too.
            nodes_limit: 4 * MOST_ELEMENTS as u32,
            entity_resolver: None,
        };
        let xml = Document::parse_with_options(text, options).map_err(|e| malformed(source, &e))?;
        let findings = Findings::new(source);
        let place = |node: roxmltree::Node| &text[node.range()];
        for node in xml.descendants() {
            let name = node.tag_name().name();
            if UNBOUNDED.contains(&name) {
                let cause =
                    format!("a <{name}> is not drawn; remove it, or save the part as a PNG");
                findings.error(place(node), cause);
            } else if node.attribute("clipPathUnits") == Some("objectBoundingBox") {
                findings.error(place(node), "give this clip path in `userSpaceOnUse` units");
            }
        }
        if let Err((node, cause)) = Scales::new(&xml).weigh(xml.root_element(), 0) {
            findings.error(place(node), cause);
        }
        findings.finish()?;

        // Both ways of pulling in another picture are turned off.
        let resolvers = Resolvers {
            image_href: ImageHrefResolver {
                resolve_data: Box::new(|_, _, _, _| None),
                resolve_string: Box::new(|_, _, _| None),
            },
        };
        let tree = Tree::from_xmltree(&xml, &Options::default(), &resolvers);
        let groups = xml.descendants().filter(|node| node.has_tag_name("g"));
        Ok(Self {
            tree: tree
                .map_err(|error| source.fault(place(xml.root_element()), error.to_string()))?,
            ids: groups
                .filter_map(|g| Some(g.attribute("id")?.to_owned()))
                .collect(),
        })
    }
}

fn malformed(source: &Source, error: &roxmltree::Error) -> Faults {
    if *error == roxmltree::Error::NodesLimitReached {
        return source.fault("", too_many());
    }
    let at = error.pos();
    let cause = error.to_string().replace(&format!(" at {at}"), "");
    let rest = source.rest(at.row as usize, at.col as usize);
    source.fault(rest, format!("this is not well-formed SVG: {cause}"))
}

fn too_many() -> String {
    format!(
        "with each <use> written out, this is over the limit of {MOST_ELEMENTS} elements or {} MB",
        Source::MAX_BYTES >> 20
    )
}

/// Weighs elements as they would be with every reference written out.
struct Scales<'a> {
    by_id: HashMap<&'a str, roxmltree::Node<'a, 'a>>,
    /// The elements and the bytes of each that has been weighed.
    weighed: HashMap<NodeId, (usize, usize)>,
}

type Refusal<'a> = (roxmltree::Node<'a, 'a>, String);

impl<'a> Scales<'a> {
    fn new(xml: &'a Document<'a>) -> Self {
        // Of two elements with one id, the first counts.
        let named = xml.descendants().rev();
        let named = named.filter_map(|node| Some((node.attribute("id")?, node)));
        Self {
            by_id: named.collect(),
            weighed: HashMap::new(),
        }
    }

    fn weigh(
        &mut self,
        node: roxmltree::Node<'a, 'a>,
        depth: usize,
    ) -> Result<(usize, usize), Refusal<'a>> {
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
        let links = node.attributes().filter(|a| a.name() == "href");
        let used = links.filter_map(|a| self.by_id.get(a.value().trim().strip_prefix('#')?));
        let used: Vec<_> = used.copied().collect();
        for inner in node.children().filter(|n| n.is_element()).chain(used) {
            let more = self.weigh(inner, depth + 1)?;
            (elements, bytes) = (elements + more.0, bytes + more.1);
            if elements > MOST_ELEMENTS || bytes > Source::MAX_BYTES {
                return Err((node, too_many()));
            }
        }
        self.weighed.insert(node.id(), (elements, bytes));
        Ok((elements, bytes))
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
