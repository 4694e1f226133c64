//! What the player is shown: the gauges, and the cones, signs and words of creatures.

use glam::Vec3;

use super::beast::Bear;
use super::body::Body;
use super::combat::Attack;
use super::guard::{self, Guard};
use super::player::{Lantern, Pack, Player};
use super::puppet::Puppet;
use super::quarry::CHEST;
use super::speech::Speech;
use super::tidings::Tidings;
use super::{Game, Mind, Who};
use crate::geometry::Rect;
use crate::scene::{Cone, Hud, Mark};

/// How far above a creature's feet its mark is.
const MARK_HEIGHT: f32 = 2.3;
/// How much higher it is in a fight, to clear a raised weapon.
const WEAPON_HEIGHT: f32 = 1.2;
/// How long the level's name stays, and how much of that it spends fading.
const TITLE_SECONDS: (f32, f32) = (4.5, 1.5);
/// How long the picture shows a hit.
const HURT_SECONDS: f32 = 0.7;

impl Game {
    /// The cones that can reach `area`, `blend` of the way from the last step to this one.
    pub fn cones(&self, area: Rect, blend: f32) -> Vec<Cone> {
        let chest = self.own::<Player>().head * CHEST;
        let guards = self.world.view::<(&Guard, &Body, &Puppet)>();
        let near = self.crowd.touching(area.grown(self.stage.sight().range.1));
        let near = near.filter_map(|entity| guards.get(entity));
        let cones = near.filter(|(guard, ..)| guard.mind.awake());
        let cones = cones.map(|(guard, body, puppet)| Cone {
            alarm: guard.suspicion,
            shown: puppet.shown,
            ..guard::cone(body.placed(blend), chest, &self.stage)
        });
        cones.collect()
    }

    /// The marks of those near `area` who have something on their minds. Out of sight their signs
    /// are hidden, but their words are still heard.
    pub(super) fn marks(&self, area: Rect, blend: f32) -> Vec<Mark> {
        type Minds<'a> = (Option<&'a Guard>, Option<&'a Bear>, &'a Attack, &'a Who);
        let speakers = self.world.view::<(&Body, &Speech, &Puppet, Minds)>();
        let near = self.crowd.touching(area.grown(self.stage.sight().range.1));
        let player = self.stage.cast.player;
        let marks = near.filter_map(|entity| {
            let (body, speech, puppet, (guard, bear, attack, &who)) = speakers.get(entity)?;
            let (suspicion, alarmed) = match (guard, bear) {
                _ if puppet.shown == 0.0 || who == Who::Hollow => (0.0, false),
                (Some(guard), _) => (guard.suspicion, guard.mind == Mind::Chasing),
                (_, bear) => (bear?.wariness(), bear?.hunting()),
            };
            let top = MARK_HEIGHT.max(puppet.costume.height) + f32::from(alarmed) * WEAPON_HEIGHT;
            let feet = body.placed(blend).0;
            Some(Mark {
                at: feet + Vec3::Z * top,
                suspicion,
                alarmed,
                blow: attack.due_at(player).map(|_| feet),
                line: speech.line.clone(),
            })
        });
        let shown =
            marks.filter(|mark| mark.suspicion > 0.0 || mark.blow.is_some() || mark.line.is_some());
        shown.collect()
    }

    /// The gauge and the words.
    pub(super) fn hud(&self, blend: f32) -> Hud {
        let (stage, player) = (&self.stage, self.own::<Player>());
        let (pack, lantern) = (self.own::<Pack>(), self.own::<Lantern>());
        let title = ((TITLE_SECONDS.0 - stage.clock.time(blend)) / TITLE_SECONDS.1).min(1.0);
        let (tidings, playing) = (self.own::<Tidings>(), self.outcome().is_none());
        Hud {
            lit: f32::from(!player.hidden) * stage.sight().lit(player.exposure),
            health: (player.health, stage.tuning.player.health),
            hurt: (1.0 - player.since_hit / HURT_SECONDS).max(0.0),
            hour: stage.clock.hour(blend),
            exit: stage.exit(),
            title: (title > 0.0).then(|| (stage.level.name.clone(), title)),
            hint: tidings.hint().filter(|_| playing),
            news: tidings.news(stage).filter(|_| playing),
            stones: match pack.held_stones || pack.stones > 0 {
                true => (pack.stones, stage.tuning.stones.most),
                false => (0, 0),
            },
            keys: pack.keys.clone(),
            relic: stage.cast.has_relic.then_some(pack.relic),
            lantern_open: lantern.open,
            ember: lantern.strength,
            hidden: player.hidden,
            offer: self.offer().map(|offer| (offer.deed, offer.at)),
            hearth: self.camp().map(|camp| camp.flame + Vec3::Z * 0.6),
            resting_since: player.resting_since,
            rest_hours: self.stage.level.rest_hours,
            ..Hud::default()
        }
    }
}
