use std::sync::Arc;

use glam::Vec2;

use super::grid::Grid;
use super::ring::{Ring, outline};
use super::strips::Strips;
use super::{Occluder, Rect};

/// Occluders, indexed so that a query costs what lies near it and a sweep costs what it sees.
#[derive(Clone, Debug)]
pub struct Occluders {
    index: Arc<Index>,
    solids: Option<Arc<Solids>>,
    /// For each of the first edges, whether it is out of the way. The index never changes.
    lifted: Vec<bool>,
}

#[derive(Debug)]
struct Index {
    edges: Vec<Occluder>,
    lowest_top: f32,
    grid: Grid,
    quadrants: [Strips; 4],
}

/// The closed rings of a flat scene.
#[derive(Clone, Debug)]
struct Solids {
    rings: Vec<Ring>,
    grid: Grid,
    /// The scene for an eye inside a ring: every side as it was given, blocking both ways.
    from_inside: Occluders,
}

impl Occluders {
    /// Indexes `edges`, dropping those of no length, or of no finite one.
    pub fn new(edges: Vec<Occluder>) -> Self {
        Self::index(edges, |_| true)
    }

    /// A flat scene: closed rings of either winding, endlessly high. Two points make a bare edge.
    ///
    /// Only the outline is kept: a side that two rings share is dropped, and a straight run of
    /// sides becomes one edge. [`seen_from`](Self::seen_from) has the rest.
    pub fn from_rings(rings: &[Vec<Vec2>]) -> Self {
        let mut rings: Vec<_> = rings.iter().map(|corners| Ring::new(corners)).collect();
        let sides: Vec<_> = rings.iter().flat_map(Ring::edges).collect();
        rings.retain(Ring::is_closed);
        let solids = Solids {
            grid: Grid::new(&rings.iter().map(Ring::bounds).collect::<Vec<_>>()),
            rings,
            from_inside: Self::new(sides.clone()),
        };
        Self {
            solids: Some(Arc::new(solids)),
            // From outside, the front of a solid always hides its back.
            ..Self::index(outline(&sides), |edge| edge.bare)
        }
    }

    fn index(mut edges: Vec<Occluder>, back_shows: fn(&Occluder) -> bool) -> Self {
        edges.retain(|edge| edge.a != edge.b && (edge.b - edge.a).is_finite());
        let bounds: Vec<_> = edges.iter().map(Occluder::bounds).collect();
        let index = Index {
            lowest_top: edges.iter().fold(f32::MAX, |low, edge| low.min(edge.top)),
            grid: Grid::new(&bounds),
            quadrants: Strips::quadrants(&edges, back_shows),
            edges,
        };
        Self {
            index: Arc::new(index),
            solids: None,
            lifted: Vec::new(),
        }
    }

    /// The same occluders, less each of the first edges for which `lifted` is true.
    pub(super) fn lifting(&self, lifted: Vec<bool>) -> Self {
        Self {
            lifted,
            ..self.clone()
        }
    }

    /// Whether edge `number` is in place.
    pub(super) fn stands(&self, number: usize) -> bool {
        self.lifted.get(number) != Some(&true)
    }

    /// Every edge, open screens too.
    pub fn edges(&self) -> &[Occluder] {
        &self.index.edges
    }

    /// The least `top` of any edge.
    pub fn lowest_top(&self) -> f32 {
        self.index.lowest_top
    }

    /// Each edge whose bounds touch `area`, once.
    pub fn touching(&self, area: Rect) -> impl Iterator<Item = &Occluder> {
        let numbers = self.index.grid.touching(area).filter(|&n| self.stands(n));
        numbers.map(|number| &self.index.edges[number])
    }

    /// Whether `point` is inside or on one of the rings given to [`from_rings`](Self::from_rings).
    /// From there the backs of edges show, so a pass may not skip them.
    pub fn encloses(&self, point: Vec2) -> bool {
        self.solids.as_ref().is_some_and(|solids| {
            let mut near = solids.grid.touching(Rect::new(point, point));
            near.any(|number| solids.rings[number].encloses(point))
        })
    }

    /// The occluders that matter to an eye at `point`: these, or, where a ring
    /// [`encloses`](Self::encloses) it, every side of every ring, shared sides too.
    pub fn seen_from(&self, point: Vec2) -> &Self {
        match &self.solids {
            Some(solids) if self.encloses(point) => &solids.from_inside,
            _ => self,
        }
    }

    /// The edges as the sweep meets them looking east, south, west and north.
    pub(super) fn quadrants(&self) -> &[Strips; 4] {
        &self.index.quadrants
    }
}
