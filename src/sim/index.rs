use glam::Vec2;

use crate::geometry::{Grid, Rect};

/// Items that each cover a square of ground, so that finding those in an area costs what is there.
#[derive(Clone, Debug)]
pub struct Index<T> {
    grid: Grid,
    items: Vec<(Vec2, T)>,
}

impl<T> Index<T> {
    /// Indexes items, each given after its centre and its radius.
    pub fn new(items: impl IntoIterator<Item = (Vec2, f32, T)>) -> Self {
        let placed = |(at, radius, item)| (Rect::around(at, radius), (at, item));
        let (squares, items): (Vec<Rect>, _) = items.into_iter().map(placed).unzip();
        Self {
            grid: Grid::new(&squares),
            items,
        }
    }

    /// Every item, after its centre.
    pub fn all(&self) -> &[(Vec2, T)] {
        &self.items
    }

    /// The items whose squares hold `point`, each after its centre.
    pub fn holding(&self, point: Vec2) -> impl Iterator<Item = &(Vec2, T)> {
        self.touching(Rect::around(point, 0.0))
    }

    /// The items whose squares touch `area`, each after its centre.
    pub fn touching(&self, area: Rect) -> impl Iterator<Item = &(Vec2, T)> {
        self.grid.touching(area).map(|number| &self.items[number])
    }
}
