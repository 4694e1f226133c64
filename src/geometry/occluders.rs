use glam::{IVec2, Vec2};

use super::{Occluder, Rect};

/// Occluders indexed by a uniform grid, so that a query costs what lies near it.
#[derive(Clone, Debug)]
pub struct Occluders {
    edges: Vec<Occluder>,
    origin: Vec2,
    cell: f32,
    size: IVec2,
    /// For each cell, the edges whose bounds touch it.
    cells: Vec<Vec<u32>>,
    rings: Vec<(Rect, Vec<Vec2>)>,
}

impl Occluders {
    /// Indexes `edges`, dropping those of no length.
    pub fn new(mut edges: Vec<Occluder>) -> Self {
        edges.retain(|edge| edge.a != edge.b);
        let bounds = match edges.is_empty() {
            true => Rect::around(Vec2::ZERO, 1.0),
            false => Rect::holding(edges.iter().flat_map(|edge| [edge.a, edge.b])),
        };
        let cell = 2.0 * bounds.size().max_element() / (edges.len() as f32 + 1.0).sqrt();
        let size = (bounds.size() / cell).as_ivec2() + 1;
        let mut index = Self {
            edges,
            origin: bounds.min,
            cell,
            size,
            cells: vec![Vec::new(); size.element_product() as usize],
            rings: Vec::new(),
        };
        for (number, edge) in index.edges.iter().enumerate() {
            let bounds = edge.bounds();
            let (first, last) = (index.cell_at(bounds.min), index.cell_at(bounds.max));
            for y in first.y..=last.y {
                for x in first.x..=last.x {
                    index.cells[(y * size.x + x) as usize].push(number as u32);
                }
            }
        }
        index
    }

    /// A flat scene: closed rings of either winding, endlessly high. Two points make a bare edge.
    pub fn from_rings(rings: &[Vec<Vec2>]) -> Self {
        let mut edges = Vec::new();
        for ring in rings {
            let area: f32 = sides(ring)
                .map(|side| (side.a - ring[0]).perp_dot(side.b - ring[0]))
                .sum();
            match ring.len() {
                2 => edges.extend(sides(ring).take(1).map(|s| Occluder { bare: true, ..s })),
                _ if area > 0.0 => edges.extend(sides(ring).map(Occluder::reversed)),
                _ => edges.extend(sides(ring)),
            }
        }
        let closed = rings.iter().filter(|ring| ring.len() > 2);
        Self {
            rings: closed
                .map(|ring| (Rect::holding(ring.iter().copied()), ring.clone()))
                .collect(),
            ..Self::new(edges)
        }
    }

    /// Every edge.
    pub fn edges(&self) -> &[Occluder] {
        &self.edges
    }

    /// Each edge whose bounds touch `area`, once.
    pub fn touching(&self, area: Rect) -> impl Iterator<Item = &Occluder> {
        let (first, last) = (self.cell_at(area.min), self.cell_at(area.max));
        (first.y..=last.y)
            .flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
            .flat_map(move |cell| {
                let listed = &self.cells[(cell.y * self.size.x + cell.x) as usize];
                let edges = listed.iter().map(|&number| &self.edges[number as usize]);
                // An edge is listed in many cells; only the first that the query visits reports it.
                edges.filter(move |edge| {
                    let bounds = edge.bounds();
                    bounds.touches(area) && self.cell_at(bounds.min).max(first) == cell
                })
            })
    }

    /// Whether `point` is inside or on one of the rings given to [`from_rings`](Self::from_rings).
    /// From there the backs of edges show, so a pass may not skip them.
    pub fn encloses(&self, point: Vec2) -> bool {
        let near = self.rings.iter().filter(|ring| ring.0.contains(point));
        near.into_iter().any(|(_, ring)| {
            let mut winding = 0;
            for side in sides(ring) {
                let left = side.side(point);
                if left == 0.0 && side.bounds().contains(point) {
                    return true;
                }
                match (side.a.y <= point.y, side.b.y <= point.y) {
                    (true, false) if left > 0.0 => winding += 1,
                    (false, true) if left < 0.0 => winding -= 1,
                    _ => {}
                }
            }
            winding != 0
        })
    }

    fn cell_at(&self, point: Vec2) -> IVec2 {
        let cell = ((point - self.origin) / self.cell).as_ivec2();
        cell.clamp(IVec2::ZERO, self.size - 1)
    }
}

fn sides(ring: &[Vec2]) -> impl Iterator<Item = Occluder> {
    let ends = ring.iter().zip(ring.iter().cycle().skip(1));
    ends.map(|(&a, &b)| Occluder {
        a,
        b,
        top: Occluder::ENDLESS,
        bare: false,
    })
}
