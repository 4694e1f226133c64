use glam::{IVec2, Vec2};

use super::Rect;

/// A long, thin scene gets no more cells than this along its length.
const MOST_CELLS_ACROSS: f64 = 4096.0;
/// Cells stop here, so that the size of their area cannot overflow.
const FARTHEST: Vec2 = Vec2::splat(1.0e30);

/// A uniform grid over numbered rectangles, so that finding those in an area costs what lies there.
#[derive(Clone, Debug)]
pub struct Grid {
    origin: Vec2,
    cells_per_unit: f32,
    size: IVec2,
    /// Where each cell's part of `entries` starts, row by row, and then where the last one ends.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

/// A rectangle, as listed in one of the cells that it touches.
#[derive(Clone, Copy, Debug)]
struct Entry {
    bounds: Rect,
    number: u32,
    column: u16,
    first_column: bool,
    first_row: bool,
}

impl Grid {
    /// Indexes `rects`, each under its place in the list.
    pub fn new(rects: &[Rect]) -> Self {
        let (bounds, cell) = layout(rects);
        let mut grid = Self {
            origin: bounds.min,
            cells_per_unit: cell.recip(),
            size: (bounds.size() / cell).as_ivec2() + 1,
            starts: Vec::new(),
            entries: Vec::new(),
        };
        let mut listed = Vec::new();
        for (number, &bounds) in (0..).zip(rects) {
            let (first, last) = (grid.cell_at(bounds.min), grid.cell_at(bounds.max));
            for y in first.y..=last.y {
                for x in first.x..=last.x {
                    let entry = Entry {
                        bounds,
                        number,
                        column: x as u16,
                        first_column: x == first.x,
                        first_row: y == first.y,
                    };
                    listed.push(((y * grid.size.x + x) as usize, entry));
                }
            }
        }
        (grid.starts, grid.entries) =
            sort_into_cells(&listed, grid.size.element_product() as usize);
        grid
    }

    /// The number of each rectangle that touches `area`, once.
    pub fn touching(&self, area: Rect) -> impl Iterator<Item = usize> {
        let (first, last) = (self.cell_at(area.min), self.cell_at(area.max));
        (first.y..last.y + 1).flat_map(move |y| {
            let start = |x: i32| self.starts[(y * self.size.x + x) as usize] as usize;
            let row = self.entries.get(start(first.x)..start(last.x + 1));
            // A rectangle is listed in many cells; only the first that the query visits reports it.
            let reports = move |entry: &&Entry| {
                (entry.first_row | (y == first.y))
                    & (entry.first_column | (i32::from(entry.column) == first.x))
                    & entry.bounds.touches(area)
            };
            let found = row.unwrap_or_default().iter().filter(reports);
            found.map(|entry| entry.number as usize)
        })
    }

    fn cell_at(&self, point: Vec2) -> IVec2 {
        let cell = ((point - self.origin) * self.cells_per_unit).as_ivec2();
        cell.clamp(IVec2::ZERO, self.size - 1)
    }
}

/// The area to divide into cells, and the side of a square cell that holds about four of `rects`.
///
/// Large rectangles get large cells, or each would be listed so often that indexing turns quadratic.
pub(super) fn layout(rects: &[Rect]) -> (Rect, f32) {
    let Some(bounds) = crowded_part(rects) else {
        return (Rect::around(Vec2::ZERO, 0.0), 1.0);
    };
    let count = rects.len() as f64;
    let size = bounds.size().as_dvec2();
    let spacing = (size.element_product() / count).sqrt();
    let length = |rect: &Rect| f64::from(rect.size().min(bounds.size()).max_element());
    let mean_square = rects.iter().map(|rect| length(rect).powi(2)).sum::<f64>() / count;
    let finest = size.max_element() / count.min(MOST_CELLS_ACROSS);
    let cell = (2.0 * spacing).max(mean_square.sqrt() / 4.0).max(finest);
    (bounds, (cell as f32).max(f32::MIN_POSITIVE))
}

/// The bounds of `rects`, less any few that lie far out and would squeeze the rest into one cell.
/// Those are listed in the outermost cells.
fn crowded_part(rects: &[Rect]) -> Option<Rect> {
    let bounds = rects.iter().copied().reduce(Rect::union)?;
    let ranked = |rank: usize, corner: fn(&Rect) -> Vec2| {
        Vec2::from_array([0, 1].map(|axis| {
            let mut values: Vec<_> = rects.iter().map(|rect| corner(rect)[axis]).collect();
            *values.select_nth_unstable_by(rank, f32::total_cmp).1
        }))
    };
    let few = rects.len() / 32;
    let most = Rect::new(
        ranked(few, |rect| rect.min),
        ranked(rects.len() - 1 - few, |rect| rect.max),
    );
    let near = most.grown(most.size().max_element() / 4.0);
    let corners = [near.min.max(bounds.min), near.max.min(bounds.max)];
    let [min, max] = corners.map(|corner| corner.max(-FARTHEST).min(FARTHEST));
    Some(Rect::new(min, max))
}

/// A counting sort of `(cell, item)` pairs. Cell `n` holds `items[starts[n]..starts[n + 1]]`.
pub(super) fn sort_into_cells<T: Copy>(listed: &[(usize, T)], cells: usize) -> (Vec<u32>, Vec<T>) {
    let mut starts = vec![0; cells + 1];
    for &(cell, _) in listed {
        starts[cell] += 1;
    }
    for cell in 0..cells {
        starts[cell + 1] += starts[cell];
    }
    let mut items: Vec<T> = listed.iter().map(|&(_, item)| item).collect();
    for &(cell, item) in listed.iter().rev() {
        starts[cell] -= 1;
        items[starts[cell] as usize] = item;
    }
    (starts, items)
}
