//! Gates: what they stop while they are shut, and how guards let themselves through.

use std::sync::Arc;

use glam::{FloatExt, IVec2, Vec2, Vec3, Vec3Swizzles};
use hecs::World;

use super::body::Body;
use super::crowd::Lively;
use super::footing::{RADIUS, centre, tile};
use super::index::Index;
use super::stage::Stage;
use super::{Event, STEP, Who};
use crate::content::{Land, Level, Thing};
use crate::geometry::{Occluder, Rect, Terrain};
use crate::scene;

/// How long the leaves take to swing. Light, sight and walkers do not wait for them.
const SWING_SECONDS: f32 = 0.18;
/// A guard reaches for a gate that lies this far along its way.
const ARM: f32 = 0.6;
/// A guard's gate stays open while anybody is this near it.
const DOORWAY: f32 = 0.9;

/// One gate.
#[derive(Clone, Debug)]
pub struct Gate {
    /// What it is while shut: an edge across the middle of its tiles.
    pub screen: Occluder,
    /// The name of the key that the player still has to turn in it.
    pub lock: Option<Arc<str>>,
    /// Whether it is open.
    pub open: bool,
    /// If a guard opened it, the seconds until it swings shut behind him.
    pub ajar: Option<f32>,
    /// The middle of its foot.
    pub at: Vec3,
    /// For how long a guard has been working at it.
    tried: f32,
    swung: f32,
}

/// Every gate of a level, and the terrain that they make.
#[derive(Clone, Debug)]
pub struct Gates {
    all: Vec<Gate>,
    index: Arc<Index<usize>>,
    terrain: Arc<Terrain>,
}

/// The edge across the tiles from `first` to `last`. One tile is crossed from wall to wall.
fn screen(first: IVec2, last: IVec2, land: &Land, height: f32) -> Occluder {
    let layers = |tile| {
        if land.heights().holds(tile) {
            land.layers(tile)
        } else {
            u8::MAX
        }
    };
    let walls = |side: IVec2| [first + side, first - side].map(layers);
    let walled = |side| (walls(side).into_iter().min(), walls(side).into_iter().max());
    let along = match (last - first).signum() {
        IVec2::ZERO if walled(IVec2::Y) > walled(IVec2::X) => Vec2::Y,
        IVec2::ZERO => Vec2::X,
        way => way.as_vec2(),
    };
    let (_, ground) = land.heights().range(Rect::new(centre(first), centre(last)));
    Occluder {
        a: centre(first) - along / 2.0,
        b: centre(last) + along / 2.0,
        top: ground + height,
        bare: true,
    }
}

impl Gates {
    /// The gates of `level`, each `height` tall.
    pub fn new(level: &Level, height: f32) -> Self {
        let bare = level.land.terrain();
        let gates = level.things.iter().filter_map(|gate| {
            let Thing::Gate { at, to, key, open } = gate else {
                return None;
            };
            let screen = screen(tile(*at), tile(*to), &level.land, height);
            Some(Gate {
                screen,
                lock: key.as_deref().map(Arc::from),
                open: *open,
                ajar: None,
                at: bare.surface(screen.a.midpoint(screen.b)),
                tried: 0.0,
                swung: f32::from(*open),
            })
        });
        let all: Vec<Gate> = gates.collect();
        let screens: Vec<Occluder> = all.iter().map(|gate| gate.screen).collect();
        let placed =
            |(it, number): (&Occluder, _)| (it.a.midpoint(it.b), it.a.distance(it.b) / 2.0, number);
        Self {
            index: Arc::new(Index::new(screens.iter().zip(0..).map(placed))),
            terrain: match screens[..] {
                [] => bare.clone(),
                _ => Arc::new(
                    bare.with_screens(&screens)
                        .opening(all.iter().map(|it| it.open)),
                ),
            },
            all,
        }
    }

    /// The land's terrain, with a screen for each shut gate.
    pub fn terrain(&self) -> &Arc<Terrain> {
        &self.terrain
    }

    /// Every gate, in the level's order.
    pub fn all(&self) -> &[Gate] {
        &self.all
    }

    /// The gates within `distance` of `point`, each after its number.
    pub fn near(&self, point: Vec2, distance: f32) -> impl Iterator<Item = (usize, &Gate)> {
        let near = self.index.touching(Rect::around(point, distance));
        let gates = near.map(|&(_, number)| (number, &self.all[number]));
        gates.filter(move |(_, gate)| gate.screen.distance(point) <= distance)
    }

    /// Whether a shut gate stands on `tile`.
    pub fn is_shut_on(&self, tile: IVec2) -> bool {
        self.shut_on(tile).next().is_some()
    }

    fn shut_on(&self, tile: IVec2) -> impl Iterator<Item = &Gate> {
        let on = self.near(centre(tile), 0.1).map(|(_, gate)| gate);
        on.filter(|gate| !gate.open)
    }

    /// Whether `tile` has a shut gate whose key is not among `keys`.
    pub fn bars(&self, tile: IVec2, keys: &[String]) -> bool {
        self.shut_on(tile).any(|gate| !gate.yields_to(keys))
    }

    /// Whether a shut gate stands between two points.
    pub fn between(&self, from: Vec2, to: Vec2) -> bool {
        let mut near = self.near(from, from.distance(to));
        near.any(|(_, gate)| !gate.open && gate.screen.crossing(from, to).is_some())
    }

    /// The shut gate that a walker at `at` is about to meet on its way in `direction`.
    pub fn ahead(&self, at: Vec3, direction: Vec2) -> Option<usize> {
        let (from, to) = (at.xy(), at.xy() + direction * ARM * 2.0);
        let meets = |gate: &Gate| gate.stops(at) && gate.screen.crossing(from, to).is_some();
        let mut near = self.near(from, ARM);
        near.find_map(|(number, gate)| meets(gate).then_some(number))
    }

    /// Where a body at `from` that makes for `to` ends up.
    pub fn stopped(&self, from: Vec3, mut to: Vec2) -> Vec2 {
        for (_, gate) in self.near(to, RADIUS).filter(|(_, it)| it.stops(from)) {
            let Occluder { a, b, .. } = gate.screen;
            if gate.screen.crossing(from.xy(), to).is_some() {
                to = from.xy();
            }
            let nearest = to.clamp(a.min(b), a.max(b));
            let away = (to - nearest).normalize_or((b - a).perp().normalize());
            to = nearest + away * to.distance(nearest).max(RADIUS);
        }
        to
    }

    /// Opens or shuts gate `number`, to stay so.
    pub fn swing(&mut self, number: usize, open: bool) -> Event {
        let gate = &mut self.all[number];
        (gate.open, gate.ajar, gate.tried) = (open, None, 0.0);
        let at = gate.at;
        self.terrain = Arc::new(self.terrain.opening(self.all.iter().map(|it| it.open)));
        Event::Gate { at, open }
    }

    /// Takes the lock off gate `number`.
    pub fn unlock(&mut self, number: usize) {
        self.all[number].lock = None;
    }

    /// How the gates in `area` look.
    pub fn drawn(&self, area: Rect) -> Vec<scene::Gate> {
        let near = self.index.touching(area).map(|&(_, it)| &self.all[it]);
        let drawn = near.map(|gate| scene::Gate {
            screen: gate.screen,
            open: gate.swung,
            locked: gate.lock.is_some(),
        });
        drawn.collect()
    }
}

impl Gate {
    /// Whether somebody who holds `keys` can open it.
    pub fn yields_to(&self, keys: &[String]) -> bool {
        let held = |lock: &str| keys.iter().any(|key| key == lock);
        self.lock.as_deref().is_none_or(held)
    }

    fn stops(&self, feet: Vec3) -> bool {
        !self.open && feet.z < self.screen.top
    }
}

/// Lets guards, who have every key, through the gates on their way, and shuts those behind them.
pub fn tend(world: &mut World, stage: &mut Stage, events: &mut Vec<Event>) {
    let (gates, tuning) = (&mut stage.gates, &stage.tuning.gates);
    if gates.all.is_empty() {
        return;
    }
    let (mut tried, mut held) = (Vec::new(), Vec::new());
    for (body, who) in world.query_mut::<(&Body, &Who)>().with::<&Lively>() {
        held.extend(gates.near(body.at.xy(), DOORWAY).map(|(number, _)| number));
        if let (Who::Guard(_), Some(way)) = (who, body.wish.try_normalize()) {
            tried.extend(gates.ahead(body.at, way));
        }
    }
    for number in 0..gates.all.len() {
        let gate = &mut gates.all[number];
        let turn = STEP / SWING_SECONDS;
        gate.swung = gate.swung.move_towards(f32::from(gate.open), turn);
        gate.tried = match tried.contains(&number) {
            true => gate.tried + STEP,
            false => (gate.tried - STEP).max(0.0),
        };
        gate.ajar = gate.ajar.map(|left| left - STEP);
        if gate.tried > tuning.guard_seconds {
            events.push(gates.swing(number, true));
            gates.all[number].ajar = Some(tuning.ajar_seconds);
        } else if gate.ajar.is_some_and(|left| left < 0.0) && !held.contains(&number) {
            events.push(gates.swing(number, false));
        }
    }
}
