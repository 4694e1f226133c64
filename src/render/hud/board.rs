//! Finds each note a place in the picture where it covers no other.

use glam::Vec2;

use crate::geometry::Rect;

/// The picture, and the parts of it that are taken.
pub struct Board {
    page: Rect,
    taken: Vec<Rect>,
    /// Where creatures stand.
    watched: Vec<Rect>,
}

impl Board {
    pub fn new(page: Rect) -> Self {
        Self {
            page,
            taken: Vec::new(),
            watched: Vec::new(),
        }
    }

    /// Takes `place` as it is.
    pub fn reserve(&mut self, place: Rect) {
        self.taken.push(place);
    }

    /// Marks `place` as worth seeing. A note may lie over it, but should let it show through.
    pub fn watch(&mut self, place: Rect) {
        self.watched.push(place);
    }

    /// How opaque a note at `place` may be: 1 over nothing that is watched, and less the deeper it
    /// lies over something.
    pub fn clearness(&self, place: Rect) -> f32 {
        let covered = |watched: &Rect| {
            let overlap = place.max.min(watched.max) - place.min.max(watched.min);
            (overlap / watched.size().min(place.size())).min_element()
        };
        let deepest = self.watched.iter().map(covered).fold(0.0, f32::max);
        1.0 - 0.65 * (2.0 * deepest).min(1.0)
    }

    /// Takes the free place of its size that is nearest to `wanted`, if there is one. That is
    /// `wanted` itself, or else it lies against the page's edge or against another note.
    pub fn pin(&mut self, wanted: Rect) -> Option<Rect> {
        let size = wanted.size();
        let last = self.page.max - size;
        if last.cmplt(self.page.min).any() {
            return None;
        }
        let start = wanted.min.clamp(self.page.min, last);
        let beside = self.taken.iter().flat_map(|other| {
            let (before, after) = (other.min - size - 1.0, other.max + 1.0);
            [
                start.with_y(before.y),
                start.with_y(after.y),
                start.with_x(before.x),
                start.with_x(after.x),
            ]
        });
        let place = |corner: Vec2| Rect::new(corner, corner + size);
        let corners = [start].into_iter().chain(beside);
        let nearest = corners
            .map(|corner| corner.clamp(self.page.min, last))
            .filter(|&corner| !self.taken.iter().any(|other| other.touches(place(corner))))
            .min_by(|a, b| {
                a.distance_squared(start)
                    .total_cmp(&b.distance_squared(start))
            })?;
        self.reserve(place(nearest));
        Some(place(nearest))
    }
}

#[cfg(test)]
mod tests {
    use glam::IVec2;

    use super::*;
    use crate::render::chance::Chance;

    #[test]
    fn notes_neither_overlap_nor_leave_the_page() {
        let page = Rect::new(Vec2::ZERO, Vec2::new(800.0, 600.0));
        for seed in 0..200 {
            let (mut board, mut chance) = (Board::new(page), Chance::at(IVec2::ZERO, seed));
            // They crowd round one spot, which may be far outside the page.
            let crowd = chance.point() * 2000.0 - 600.0;
            let mut placed: Vec<Rect> = Vec::new();
            for _ in 0..6 {
                let corner = crowd + chance.point() * 60.0;
                let size = Vec2::new(chance.between(30.0, 260.0), chance.between(24.0, 50.0));
                let place = board
                    .pin(Rect::new(corner, corner + size))
                    .expect("there is room");
                assert!(
                    place
                        .corners()
                        .iter()
                        .all(|&at| page.grown(0.01).contains(at))
                );
                assert!(placed.iter().all(|other| !other.touches(place)));
                placed.push(place);
            }
        }
    }

    #[test]
    fn a_note_thins_only_where_it_lies_over_a_creature() {
        let mut board = Board::new(Rect::around(Vec2::ZERO, 100.0));
        board.watch(Rect::around(Vec2::ZERO, 10.0));
        let at = |x: f32| board.clearness(Rect::around(Vec2::X * x, 20.0));
        assert_eq!(at(31.0), 1.0);
        assert!(at(0.0) < 0.4 && at(0.0) < at(26.0) && at(26.0) < 1.0);
    }

    #[test]
    fn a_note_stays_put_if_it_can_and_is_left_out_if_it_cannot_fit() {
        let mut board = Board::new(Rect::around(Vec2::ZERO, 100.0));
        let wanted = Rect::around(Vec2::splat(20.0), 10.0);
        assert_eq!(board.pin(wanted), Some(wanted));
        assert_eq!(board.pin(Rect::around(Vec2::ZERO, 101.0)), None);
    }
}
