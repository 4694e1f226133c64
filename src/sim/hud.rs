//! What the player is told: the gauge, hints, and the signs and words over creatures.

use glam::{Vec3, Vec3Swizzles};
use hecs::World;

use super::beast::Beast;
use super::body::Body;
use super::crowd::Lively;
use super::guard::{self, Guard};
use super::stage::Stage;
use super::{Game, Mind, STEP};
use crate::geometry::Rect;
use crate::scene::{Cone, Hud, Mark};

/// How far above a creature's feet its mark is.
const MARK_HEIGHT: f32 = 2.3;
/// How long the level's name stays, and how much of that it spends fading.
const TITLE_SECONDS: (f32, f32) = (4.5, 1.5);
/// How long the picture shows a hit.
const HURT_SECONDS: f32 = 0.7;
/// How long a hint stays once the player has left its place, and how much of that it spends fading.
const HINT_SECONDS: (f32, f32) = (2.5, 0.5);

/// What a creature is saying.
#[derive(Clone, Debug, Default)]
pub struct Speech {
    line: Option<String>,
    seconds_left: f32,
}

impl Speech {
    /// Starts saying `line`.
    pub fn say(&mut self, line: &str, stage: &Stage) {
        self.line = Some(line.to_owned());
        self.seconds_left = stage.tuning.guards.line_seconds;
    }
}

/// Ends the lines that have been up long enough.
pub fn hush(world: &mut World) {
    for speech in world.query_mut::<&mut Speech>().with::<&Lively>() {
        speech.seconds_left -= STEP;
        speech.line.take_if(|_| speech.seconds_left <= 0.0);
    }
}

/// The hint that the player last walked into. It stays a while, so that a passer-by can read it.
#[derive(Clone, Debug, Default)]
pub struct Prompt {
    text: String,
    seconds_left: f32,
}

/// Takes up the hint whose place the player is deepest in.
pub fn prompt(world: &mut World, stage: &Stage) {
    for (prompt, body) in world.query_mut::<(&mut Prompt, &Body)>() {
        let at = body.at.xy();
        let near = stage.hints.touching(Rect::around(at, 0.0));
        let depths = near.map(|(centre, (radius, text))| (radius - centre.distance(at), text));
        prompt.seconds_left -= STEP;
        if let Some((0.0.., text)) = depths.max_by(|a, b| a.0.total_cmp(&b.0)) {
            prompt.text.clone_from(text);
            prompt.seconds_left = HINT_SECONDS.0;
        }
    }
}

impl Game {
    /// The cones that can reach `area`.
    pub(super) fn cones(&self, area: Rect, blend: f32) -> Vec<Cone> {
        let chest = self.player(|player, _| player.chest());
        let guards = self.world.view::<(&Guard, &Body)>();
        let near = self.crowd.touching(area.grown(self.stage.sight().range.1));
        let cones = near.filter_map(|entity| guards.get(entity));
        let cones = cones.map(|(guard, body)| Cone {
            alarm: guard.suspicion,
            ..guard::cone(body.placed(blend), chest, &self.stage)
        });
        cones.collect()
    }

    /// The marks of those near `area` who have something on their minds.
    pub(super) fn marks(&self, area: Rect, blend: f32) -> Vec<Mark> {
        type Speaker<'a> = (&'a Body, &'a Speech, Option<&'a Guard>, Option<&'a Beast>);
        let speakers = self.world.view::<Speaker>();
        let near = self.crowd.touching(area.grown(self.stage.sight().range.1));
        let marks = near.filter_map(|entity| {
            let (body, speech, guard, beast) = speakers.get(entity)?;
            let hunting = beast.is_some_and(Beast::hunting);
            Some(Mark {
                at: body.placed(blend).0 + Vec3::Z * MARK_HEIGHT,
                suspicion: guard.map_or(f32::from(hunting), |guard| guard.suspicion),
                alarmed: hunting || guard.is_some_and(|guard| guard.mind == Mind::Chasing),
                line: speech.line.clone(),
            })
        });
        let shown = marks.filter(|mark| mark.suspicion > 0.0 || mark.line.is_some());
        shown.collect()
    }

    /// The gauge and words at `time`.
    pub(super) fn hud(&self, time: f32) -> Hud {
        let stage = &self.stage;
        let player = self.player(|player, _| player.clone());
        let title = ((TITLE_SECONDS.0 - time) / TITLE_SECONDS.1).min(1.0);
        let mut prompts = self.world.query::<&Prompt>();
        let shown = |prompt: &&Prompt| prompt.seconds_left > 0.0 && self.outcome().is_none();
        let hint = prompts.iter().find(shown).map(|prompt| {
            let opacity = (prompt.seconds_left / HINT_SECONDS.1).min(1.0);
            (prompt.text.clone(), opacity)
        });
        Hud {
            lit: stage.sight().lit(player.exposure),
            health: (player.health, stage.tuning.player.health),
            hurt: (1.0 - player.since_hit / HURT_SECONDS).max(0.0),
            hour: stage.hour(time),
            exit: stage.exit,
            title: (title > 0.0).then(|| (stage.name.clone(), title)),
            hint,
            ..Hud::default()
        }
    }
}
