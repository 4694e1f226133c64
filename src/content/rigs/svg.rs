//! Reads a rig's SVG, and refuses one that would take long to draw before any of it is drawn.
//!
//! A few lines of SVG can ask for a billion shapes, through references to references, or for a
//! picture of any size, through a pattern or a filter.

use std::collections::HashSet;

use resvg::usvg::roxmltree::{self, Document, ParsingOptions};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use super::cost::{MOST_ELEMENTS, Scales, Undrawn, too_many};
use crate::content::fault::quoted;
use crate::content::{Faults, Findings, SourceFile, unknown};

/// The elements whose cost cannot be told from their size.
const UNBOUNDED: [&str; 4] = ["filter", "mask", "pattern", "marker"];
const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";

/// A picture whose groups are parts.
pub struct Svg {
    pub tree: Tree,
    elements: Vec<Element>,
}

/// An element that has an id.
pub struct Element {
    pub id: String,
    /// Its name in Inkscape's list of layers.
    label: Option<String>,
    tag: String,
    /// The first thing in it that is not drawn.
    pub undrawn: Option<Undrawn>,
}

impl Svg {
    pub fn read(source: &SourceFile) -> Result<Self, Faults> {
        let text = source.text();
        if text.contains("<!ENTITY") {
            let cause = "entities are not read; save the picture as plain SVG";
            return Err(source.fault("<!ENTITY", cause));
        }
        let findings = Findings::new(source);
        let place = |node: roxmltree::Node| &text[node.range()];
        let bounded = without_unbounded(&parse(text, source)?, &findings);
        let xml = parse(&bounded, source)?;
        for node in xml.descendants() {
            if node.attribute("clipPathUnits") == Some("objectBoundingBox") {
                findings.error(place(node), "give this clip path in `userSpaceOnUse` units");
            }
        }
        let mut scales = Scales::new(&xml);
        if let Err((node, cause)) = scales.weigh(xml.root_element(), 0) {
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
        let elements = xml.descendants().filter_map(|node| {
            Some(Element {
                id: node.attribute("id")?.to_owned(),
                label: node.attribute((INKSCAPE, "label")).map(str::to_owned),
                tag: node.tag_name().name().to_owned(),
                undrawn: scales.weighed.get(&node.id())?.2,
            })
        });
        Ok(Self {
            tree: tree
                .map_err(|error| source.fault(place(xml.root_element()), error.to_string()))?,
            elements: elements.collect(),
        })
    }

    /// The group with `name` as its id or else as its label, or why the file at `path` has none.
    pub fn group(&self, name: &str, path: &str) -> Result<&Element, String> {
        let groups = || self.elements.iter().filter(|element| element.tag == "g");
        let labelled = |element: &&Element| element.label.as_deref() == Some(name);
        if let Some(group) = groups().find(|group| group.id == name) {
            return Ok(group);
        }
        let shown = quoted(name);
        match groups().filter(labelled).collect::<Vec<_>>()[..] {
            [group] => return Ok(group),
            [] => {}
            _ => {
                return Err(format!(
                    "several groups of {path} have the label {shown}; rename all but one"
                ));
            }
        }
        let mut others = self.elements.iter();
        if let Some(Element { tag, .. }) = others.find(|it| it.id == name || labelled(it)) {
            return Err(format!(
                "{shown} in {path} is a lone <{tag}>; put it in a group, <g>, and move the name to that"
            ));
        }
        let names = groups().flat_map(|group| group.label.iter().chain([&group.id]));
        let names: Vec<_> = names.map(String::as_str).collect();
        let what = format!("<g> of {path} with the id");
        Err(unknown(&what, name, &names).replacen("unknown", "there is no", 1))
    }
}

fn parse<'a>(text: &'a str, source: &SourceFile) -> Result<Document<'a>, Faults> {
    let options = ParsingOptions {
        allow_dtd: true,
        // The space between two elements is a node too.
        nodes_limit: 4 * MOST_ELEMENTS as u32,
        entity_resolver: None,
    };
    Document::parse_with_options(text, options).map_err(|error| malformed(source, &error))
}

/// The text of `xml` with spaces in place of each [`UNBOUNDED`] element, and a fault for each that
/// the rest refers to. Inkscape leaves unused ones behind. As none reaches the renderer, a
/// reference that is missed here can cost nothing.
fn without_unbounded(xml: &Document, findings: &Findings) -> String {
    let text = xml.input_text();
    let (mut kept, mut cut, mut wanted) = (String::new(), Vec::new(), HashSet::new());
    for node in xml.descendants() {
        let range = node.range();
        if range.start < kept.len() {
            continue;
        }
        if UNBOUNDED.contains(&node.tag_name().name()) {
            kept += &text[kept.len()..range.start];
            kept += &" ".repeat(range.len());
            cut.push(node);
            continue;
        }
        let values = node.attributes().map(|attribute| attribute.value());
        let style = node.text().filter(|_| node.is_text());
        let links = values
            .chain(style)
            .flat_map(|value| value.split('#').skip(1));
        wanted.extend(links.filter_map(|link| link.split([')', '"', '\'', ' ']).next()));
    }
    for node in cut {
        let mut ids = node.descendants().filter_map(|inner| inner.attribute("id"));
        if ids.any(|id| wanted.contains(id)) {
            let name = node.tag_name().name();
            let cause = format!("a <{name}> is not drawn; remove it, or save the part as a PNG");
            findings.error(&text[node.range()], cause);
        }
    }
    let rest = &text[kept.len()..];
    kept + rest
}

fn malformed(source: &SourceFile, error: &roxmltree::Error) -> Faults {
    if *error == roxmltree::Error::NodesLimitReached {
        return source.fault("", too_many());
    }
    let at = error.pos();
    let cause = error.to_string().replace(&format!(" at {at}"), "");
    let rest = source.rest(at.row as usize, at.col as usize);
    let cause = match rest.starts_with(['“', '”', '„', '‘', '’']) {
        true => "type a straight quote, \", in place of this curly one",
        false => &cause,
    };
    source.fault(rest, format!("this is not well-formed SVG: {cause}"))
}
