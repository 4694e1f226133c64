//! How a run stands, for whoever plays its music, keeps its score or tests it.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use hecs::Entity;
use serde::{Deserialize, Serialize};

use super::beast::{Bear, Hollow};
use super::body::Body;
use super::crowd::Lively;
use super::footing::centre;
use super::guard::{Eyes, Guard, Torch};
use super::player::{Lantern, Pack};
use super::puppet::Puppet;
use super::{Fire, Game, Mind, Sentry, Who};
use crate::content::Ground;
use crate::geometry::Rect;

/// How far off a flame is heard, and water.
const EARSHOT: (f32, f32) = (14.0, 10.0);

/// What a run is judged by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// How long it has lasted.
    pub seconds: f32,
    /// How many chases have begun. Guards who join one do not add to it.
    pub times_seen: u32,
    /// How many guards the player has knocked out.
    pub knockouts: u32,
    /// Whether the level's relic was found.
    pub relic: bool,
}

impl Score {
    /// Whether no guard or bear ever gave chase.
    pub fn unseen(&self) -> bool {
        self.times_seen == 0
    }
}

/// How much trouble the player is in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Danger {
    /// That of the most suspicious guard or bear, 0 to 1.
    pub suspicion: f32,
    /// Whether a guard is searching, or answering a shout.
    pub searched: bool,
    /// Whether a guard or a bear is giving chase.
    pub chased: bool,
    /// How near the Hollow is to striking, 0 to 1.
    pub dread: f32,
    /// Where the Hollow that causes it stands.
    pub hollow: Option<Vec3>,
}

impl Danger {
    /// Whether no guard or bear suspects anything.
    pub fn calm(&self) -> bool {
        self.suspicion == 0.0
    }
}

/// What goes on sounding round the player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ambience {
    /// The hour, 0 to 24.
    pub hour: f32,
    /// The flames that burn within earshot.
    pub flames: Vec<(Vec3, Fire)>,
    /// The nearest water within earshot.
    pub water: Option<Vec3>,
    /// Whether the lantern is open.
    pub lantern_open: bool,
}

impl Game {
    /// Each tile of `area`, and how lit the player would be, standing upright on it.
    pub fn exposures(&self, area: Rect) -> Vec<(IVec2, f32)> {
        let (lighting, own) = self.moment(1.0).judging(area, self.stage.cast.player);
        let (terrain, head) = (&lighting.terrain, self.stage.tuning.player.head);
        let tiles = area
            .cells(1.0)
            .filter(|&tile| terrain.heights().holds(tile));
        let exposure = |tile| lighting.standing_exposure(terrain.surface(centre(tile)), head, own);
        tiles.map(|tile| (tile, exposure(tile))).collect()
    }

    /// The score so far.
    pub fn score(&self) -> Score {
        Score {
            seconds: self.seconds(),
            times_seen: self.times_seen,
            knockouts: self.knockouts,
            relic: self.own::<Pack>().relic,
        }
    }

    /// How much trouble the player is in.
    pub fn danger(&self) -> Danger {
        let mut danger = Danger::default();
        for guard in self.world.query::<&Guard>().with::<&Lively>().iter() {
            danger.suspicion = danger.suspicion.max(guard.suspicion);
            danger.searched |= matches!(guard.mind, Mind::Searching | Mind::Answering);
            danger.chased |= guard.mind == Mind::Chasing;
        }
        for bear in self.world.query::<&Bear>().with::<&Lively>().iter() {
            danger.suspicion = danger.suspicion.max(bear.wariness());
            danger.chased |= bear.hunting();
        }
        for (hollow, body) in self
            .world
            .query::<(&Hollow, &Body)>()
            .with::<&Lively>()
            .iter()
        {
            if hollow.dread > danger.dread {
                (danger.dread, danger.hollow) = (hollow.dread, Some(body.at));
            }
        }
        danger
    }

    /// What goes on sounding round the player.
    pub fn ambience(&self) -> Ambience {
        let (at, land) = (self.focus(1.0).xy(), &self.stage.level.land);
        let burning = self.hearths(EARSHOT.0).into_iter().filter(|it| it.lit);
        let bearers = self.world.view::<(&Torch, &Body)>();
        let near = self.crowd.touching(Rect::around(at, EARSHOT.0));
        let torches = near.filter_map(|it| bearers.get(it)).filter(|it| it.0.lit);
        let torches = torches.map(|(_, body)| (body.at, Fire::Torch));
        let tiles = Rect::around(at, EARSHOT.1)
            .within(land.heights().bounds())
            .cells(1.0);
        let water = tiles.filter(|&tile| land.ground(tile) == Ground::Water);
        let nearer = |a: &Vec2, b: &Vec2| a.distance_squared(at).total_cmp(&b.distance_squared(at));
        Ambience {
            hour: self.hour(),
            flames: burning
                .map(|it| (it.flame, it.fire))
                .chain(torches)
                .collect(),
            water: water
                .map(centre)
                .min_by(nearer)
                .map(|it| land.terrain().surface(it)),
            lantern_open: self.own::<Lantern>().open,
        }
    }

    /// Every guard, in the level's order.
    pub fn guards(&self) -> Vec<Sentry> {
        let mut guards = self.world.query::<(Entity, &Guard, &Body, &Eyes, &Torch)>();
        let mut guards: Vec<_> = guards.iter().collect();
        guards.sort_by_key(|guard| guard.0.id());
        let sentries = guards
            .into_iter()
            .map(|(_, guard, body, eyes, torch)| Sentry {
                at: body.at,
                heading: body.heading,
                mind: guard.mind,
                suspicion: guard.suspicion,
                sees: eyes.seeing.is_some(),
                torch: torch.lit,
            });
        sentries.collect()
    }

    /// Where each bear stands.
    pub fn bears(&self) -> Vec<Vec3> {
        self.standing(Who::Bear)
    }

    /// Where each Hollow stands, of those that are abroad.
    pub fn hollows(&self) -> Vec<Vec3> {
        self.standing(Who::Hollow)
    }

    fn standing(&self, wanted: Who) -> Vec<Vec3> {
        let mut all = self.world.query::<(&Who, &Body, &Puppet)>();
        let found = all
            .iter()
            .filter(|(who, _, puppet)| **who == wanted && !puppet.absent);
        found.map(|(_, body, _)| body.at).collect()
    }
}
