use glam::IVec2;

use super::Rect;

/// Covers the tiles in `area` that have a `kind` with few rectangles, each of one kind, and gives
/// each to `add`. Pixels along the edge of a triangle are shaded twice, so large ones are cheaper.
pub fn slabs<K: Copy + PartialEq>(
    area: Rect,
    kind: impl Fn(IVec2) -> Option<K>,
    mut add: impl FnMut(Rect, K),
) {
    let first = area.min.floor().as_ivec2();
    let size = area.max.ceil().as_ivec2() - first;
    let mut left: Vec<Option<K>> = area.cells(1.0).map(kind).collect();
    let row = |x: i32, y: i32, width: i32| {
        let start = (y * size.x + x) as usize;
        start..start + width as usize
    };
    for IVec2 { x, y } in area.cells(1.0).map(|tile| tile - first) {
        let Some(kind) = left[row(x, y, 1).start] else {
            continue;
        };
        let alike =
            |tiles: &[Option<K>]| tiles.iter().take_while(|&&k| k == Some(kind)).count() as i32;
        let width = alike(&left[row(x, y, size.x - x)]);
        let rows = (y..size.y).take_while(|&y| alike(&left[row(x, y, width)]) == width);
        let height = rows.count() as i32;
        for y in y..y + height {
            left[row(x, y, width)].fill(None);
        }
        let corner = first + IVec2::new(x, y);
        add(
            Rect::new(
                corner.as_vec2(),
                (corner + IVec2::new(width, height)).as_vec2(),
            ),
            kind,
        );
    }
}
