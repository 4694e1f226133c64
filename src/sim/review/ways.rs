//! Whether there is a way on foot to the exit, and to each point of a patrol.

use std::collections::VecDeque;
use std::f32::consts::SQRT_2;

use glam::{IVec2, Vec2};
use pathfinding::prelude::bfs_reach;

use crate::content::{Level, Remark, Subject, Thing};
use crate::geometry::SIDES;
use crate::sim::footing::{Footing, RADIUS, centre, tile};
use crate::sim::paths::Paths;
use crate::sim::stage::Stage;

/// The search for a gap between obstacles cuts each tile into this many cells each way.
const CELLS: i32 = 8;
/// Half the diagonal of such a cell: how far a body in it can be from its middle.
const SLACK: f32 = SQRT_2 / 2.0 / CELLS as f32;
/// How far from the middle of a walled tile a body can get, each way.
const ROOM: f32 = 0.5 - RADIUS;
/// How far a body that presses on an obstacle may sink into it.
const GIVE: f32 = 0.02;

/// The ground of a level, with every gate open.
pub struct Ways<'a> {
    level: &'a Level,
    /// The centre and radius of everything solid.
    obstacles: &'a [(Vec2, f32)],
    footing: &'a Footing,
    paths: &'a Paths,
    /// How near the exit is near enough.
    reach: f32,
}

impl<'a> Ways<'a> {
    /// Those of `stage`.
    pub fn new(stage: &'a Stage) -> Self {
        Self {
            level: &stage.level,
            obstacles: &stage.cast.obstacles,
            footing: &stage.footing,
            paths: &stage.paths,
            reach: stage.cast.exit_reach,
        }
    }

    /// Paths run between the middles of tiles, but a player can also slip between two trunks. So
    /// a path proves the exit reachable, only the finer search proves it is not, and in between
    /// there is a warning.
    pub fn to_exit(&self) -> Option<Remark> {
        // Obstacles count by the height of the first point, so a drop is tested from both ends.
        let clear = |a, b| self.footing.unobstructed(a, b) && self.footing.unobstructed(b, a);
        Some(if self.arrived(self.level.player, 0.0) {
            Subject::Exit.warning("the player starts at the exit, so the level ends at once")
        } else if self.has_way(clear, 0.0) {
            return None;
        } else if !self.has_way(|_, _| true, ROOM * SQRT_2) {
            Subject::Exit.error(
                "the exit cannot be reached: every way to it climbs more than one layer at a step",
            )
        } else if !self.has_gap() {
            Subject::Exit
                .error("the exit cannot be reached: trees, props, lamps or fires block every way")
        } else {
            Subject::Exit.warning(
                "the exit can be reached only by squeezing past scenery, if at all; \
                 clear a way one tile wide",
            )
        })
    }

    /// A fault for each patrol point that its guard cannot walk to and back from.
    pub fn of_patrols(&self) -> impl Iterator<Item = Remark> {
        let things = self.level.things.iter().enumerate();
        things.flat_map(move |(thing, guard)| {
            let route = match guard {
                Thing::Guard { route, .. } => &route[..],
                _ => &[],
            };
            let post = guard.at();
            let stops = route.iter().enumerate();
            stops.filter_map(move |(stop, &point)| {
                let joined = tile(post) == tile(point) || self.paths.joins(post, point);
                let cause = "this patrol point cannot be reached: a guard needs a clear way one \
                             tile wide, with no step up or down of more than one layer";
                (!joined).then(|| Subject::Stop(thing, stop).error(cause))
            })
        })
    }

    /// Whether a player within `slack` of `point` can be at the exit.
    fn arrived(&self, point: Vec2, slack: f32) -> bool {
        let (land, exit) = (&self.level.land, self.level.exit);
        point.distance(exit) < self.reach + slack
            && land.layers(tile(point)) == land.layers(tile(exit))
    }

    /// Whether steps that `clear` accepts, from the middle of one tile to the next, lead to within
    /// `slack` of the exit's reach.
    fn has_way(&self, clear: impl Fn(Vec2, Vec2) -> bool, slack: f32) -> bool {
        let (land, clear) = (&self.level.land, &clear);
        let onward = |&from: &IVec2| {
            let beside = SIDES.into_iter().map(move |side| from + side);
            beside.filter(move |&to| land.passable(from, to) && clear(centre(from), centre(to)))
        };
        let start = tile(self.level.player);
        clear(self.level.player, centre(start))
            && bfs_reach(start, onward).any(|tile| self.arrived(centre(tile), slack))
    }

    /// Floods every cell that has room for the middle of a body anywhere in it.
    fn has_gap(&self) -> bool {
        let land = &self.level.land;
        let middle = |cell: IVec2| (cell.as_vec2() + 0.5) / CELLS as f32;
        let cores = self
            .obstacles
            .iter()
            .map(|&(at, radius)| (at, radius - SLACK - GIVE));
        let cores = Footing::new(land.clone(), &cores.collect::<Vec<_>>());
        let buried = |cell| !cores.unobstructed(middle(cell), middle(cell));
        let index = |cell: IVec2| (cell.y * land.size().x * CELLS + cell.x) as usize;
        let mut seen = vec![false; (land.size() * CELLS).element_product() as usize];

        let home = centre(tile(self.level.player));
        let room = ROOM - SLACK;
        let start = tile(self.level.player.clamp(home - room, home + room) * CELLS as f32);
        let mut open = VecDeque::from([(start, buried(start))]);
        while let Some((from, stuck)) = open.pop_front() {
            if self.arrived(middle(from), SLACK) {
                return true;
            }
            for way in SIDES {
                let to = from + way;
                let tiles = [from, to].map(|cell| tile(middle(cell)));
                if !land.passable(tiles[0], tiles[1]) || seen[index(to)] {
                    continue;
                }
                // A body is near a cliff only as it leaves it, having dropped off it.
                let against = |side: IVec2| {
                    let touched = tile(middle(to) + side.as_vec2() * RADIUS);
                    side != -way && !land.passable(tiles[1], touched)
                };
                if SIDES.into_iter().any(against) {
                    continue;
                }
                // One that starts inside an obstacle is eased out of it.
                let inside = buried(to);
                if stuck || !inside {
                    seen[index(to)] = true;
                    open.push_back((to, inside));
                }
            }
        }
        false
    }
}
