//! Ways across the level, tile by tile, over layers and round obstacles.

use glam::{IVec2, Vec2};
use pathfinding::prelude::{astar, bfs_reach};

use super::footing::{Footing, Stance, centre, tile};
use crate::content::Ground;
use crate::geometry::Rect;

/// A tile's neighbours, clockwise from the east.
const AROUND: [IVec2; 8] = [
    IVec2::new(1, 0),
    IVec2::new(1, 1),
    IVec2::new(0, 1),
    IVec2::new(-1, 1),
    IVec2::new(-1, 0),
    IVec2::new(-1, -1),
    IVec2::new(0, -1),
    IVec2::new(1, -1),
];

/// How far from a goal that cannot be reached a walker will settle for.
const NEAR_ENOUGH: f32 = 5.0;
/// The most tiles that one straight stretch of a path replaces.
const LONGEST_STRETCH: usize = 12;

/// The most tiles that a search with no goal tries.
const WIDEST_SEARCH: usize = 400;

/// Tells the tiles that are closed to one walker for now, such as that of a locked gate.
pub type Barred<'a> = &'a dyn Fn(IVec2) -> bool;

/// Each neighbour of `tile`, with the distance to it in tenths of a tile.
pub fn neighbours(tile: IVec2) -> impl Iterator<Item = (IVec2, u32)> {
    AROUND.into_iter().map(move |way| (tile + way, tenths(way)))
}

/// The length of `way` in tenths of a tile, by straight and diagonal moves.
fn tenths(way: IVec2) -> u32 {
    let way = way.abs().as_uvec2();
    10 * way.max_element() + 4 * way.min_element()
}

/// Which tiles lead to which.
#[derive(Debug)]
pub struct Paths {
    size: IVec2,
    /// For each tile, a bit for each of [`AROUND`] that a bold walker can go to.
    links: Vec<u8>,
    /// For each tile, a number shared by all that a wary walker can get to from it. Without it, a
    /// search for a place that cannot be reached would cover the level before it failed.
    regions: Vec<u32>,
}

impl Paths {
    /// Surveys `footing`.
    pub fn new(footing: &Footing) -> Self {
        let land = &footing.land;
        let tiles = || land.heights().bounds().cells(1.0);
        let links = tiles().map(|from| {
            let open = !footing.crowded(Rect::around(centre(from), 1.0));
            let linked = |&bit: &usize| {
                let (way, to) = (AROUND[bit], from + AROUND[bit]);
                let corners = [to, from + way.with_x(0), from + way.with_y(0)];
                let flat = corners.iter().all(|&t| land.layers(t) == land.layers(from));
                land.passable(from, to)
                    && (flat || bit.is_multiple_of(2))
                    && (open || footing.unobstructed(centre(from), centre(to)))
            };
            (0..8).filter(linked).map(|bit| 1 << bit).sum()
        });
        let mut paths = Self {
            size: land.size(),
            links: links.collect(),
            regions: Vec::new(),
        };
        let mut regions = vec![0; paths.links.len()];
        for (seed, region) in tiles().zip(1..) {
            let mut open = vec![seed];
            while let Some(tile) = open.pop() {
                if regions[paths.index(tile)] == 0 {
                    regions[paths.index(tile)] = region;
                    let next = paths.leads(tile, false);
                    open.extend(next.filter(|&next| regions[paths.index(next)] == 0));
                }
            }
        }
        paths.regions = regions;
        paths
    }

    /// The corners of the quickest way from `from` to `goal`, last first. If `goal` cannot be
    /// reached the way ends near it, and if nowhere near it can there is none.
    pub fn find(
        &self,
        footing: &Footing,
        from: Vec2,
        goal: Vec2,
        bold: bool,
        barred: Barred,
    ) -> Option<Vec<Vec2>> {
        let straight = |a: Vec2, b: Vec2| {
            let strides = (a.distance(b) * 2.0).ceil();
            let mut passed = (1..=strides as u32).map(|it| tile(a.lerp(b, it as f32 / strides)));
            footing.level_way(a, b) && !passed.any(barred)
        };
        if straight(from, goal) {
            return Some(vec![goal]);
        }
        let start = self.start(footing, from, bold, barred)?;
        let region = self.regions[self.index(start)];
        let end = self.nearest(goal, NEAR_ENOUGH, |tile| {
            !barred(tile) && (bold || self.regions[self.index(tile)] == region)
        })?;
        let land = &footing.land;
        let onward = |&from: &IVec2| {
            self.leads(from, bold)
                .filter(|&to| !barred(to))
                .map(move |to| {
                    let wading = land.ground(to) == Ground::Water;
                    let climbing = land.layers(to) > land.layers(from);
                    let cost =
                        tenths(to - from) * (1 + u32::from(wading)) + 10 * u32::from(climbing);
                    (to, cost)
                })
        };
        let (tiles, _) = astar(&start, onward, |&at| tenths(end - at), |&at| at == end)?;
        let mut points: Vec<Vec2> = tiles.into_iter().map(centre).collect();
        if end == tile(goal) || straight(centre(end), goal) {
            points.push(goal);
        }
        Some(straightened(straight, from, &points))
    }

    /// The first tile that is `wanted` of those that a wary walker can get to, nearest first.
    pub fn first_reached(
        &self,
        footing: &Footing,
        from: Vec2,
        barred: Barred,
        wanted: impl Fn(IVec2) -> bool,
    ) -> Option<IVec2> {
        let start = self.start(footing, from, false, barred)?;
        let onward = |&tile: &IVec2| self.leads(tile, false).filter(|&to| !barred(to));
        bfs_reach(start, onward)
            .take(WIDEST_SEARCH)
            .find(|&tile| wanted(tile))
    }

    /// Whether a wary walker can get from one point to the other.
    pub fn joins(&self, from: Vec2, to: Vec2) -> bool {
        let region = |point| {
            let tile = self.nearest(point, 1.0, |_| true)?;
            Some(self.regions[self.index(tile)])
        };
        region(from).is_some() && region(from) == region(to)
    }

    /// The tile by which a walker at `from` joins the paths: a clear step away, if there is one.
    fn start(&self, footing: &Footing, from: Vec2, bold: bool, barred: Barred) -> Option<IVec2> {
        let stance = Stance {
            tile: tile(from),
            bold,
        };
        let level = |tile| !footing.stops(stance, tile);
        let clear = |tile| level(tile) && !barred(tile) && footing.unobstructed(from, centre(tile));
        self.nearest(from, 1.0, clear)
            .or_else(|| self.nearest(from, 1.0, level))
    }

    /// The tiles that a walker can go to from `from`. A wary one takes only links that lead back.
    fn leads(&self, from: IVec2, bold: bool) -> impl Iterator<Item = IVec2> {
        let linked = |tile: IVec2, bit: usize| self.links[self.index(tile)] & (1 << bit) != 0;
        (0..8).filter_map(move |bit| {
            let to = from + AROUND[bit];
            (linked(from, bit) && (bold || linked(to, (bit + 4) % 8))).then_some(to)
        })
    }

    /// The nearest tile within `range` of `point` that leads somewhere and is `wanted`.
    fn nearest(&self, point: Vec2, range: f32, wanted: impl Fn(IVec2) -> bool) -> Option<IVec2> {
        let usable = |&tile: &IVec2| {
            let inside = tile.cmpge(IVec2::ZERO).all() && tile.cmplt(self.size).all();
            inside && self.links[self.index(tile)] != 0 && wanted(tile)
        };
        let distance = |&tile: &IVec2| centre(tile).distance_squared(point);
        Some(tile(point)).filter(usable).or_else(|| {
            let near = Rect::around(point, range).cells(1.0).filter(usable);
            near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        })
    }

    fn index(&self, tile: IVec2) -> usize {
        (tile.y * self.size.x + tile.x) as usize
    }
}

/// `points` without those that a straight walk can skip, last first.
fn straightened(
    straight: impl Fn(Vec2, Vec2) -> bool,
    mut from: Vec2,
    mut points: &[Vec2],
) -> Vec<Vec2> {
    let mut corners = Vec::new();
    while !points.is_empty() {
        let further = points.iter().skip(1).take(LONGEST_STRETCH);
        let skipped = further.take_while(|&&to| straight(from, to)).count();
        from = points[skipped];
        points = &points[skipped + 1..];
        corners.push(from);
    }
    corners.reverse();
    corners
}
