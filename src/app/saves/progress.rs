use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::saved::Format;
use crate::app::platform::Drawer;
use crate::content::SourceFile;
use crate::sim::{Checkpoint, Score};

/// How far the player has come in the game and in each mod.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u32,
    /// The id of the campaign that was played last.
    #[serde(default)]
    pub last: String,
    /// By the id of each campaign.
    campaigns: BTreeMap<String, Standing>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Standing {
    /// The level that Continue goes to. There is none after the ending.
    current: Option<String>,
    /// Every level that has been reached, by name.
    levels: BTreeMap<String, LevelRecord>,
}

/// What is known of a level that has been reached.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelRecord {
    /// The best of every escape from it.
    pub best: Option<Marks>,
    /// The last campfire of a try that is not over. It is kept as text, so that a change in the
    /// rules can cost a checkpoint but never the rest of the file.
    checkpoint: Option<String>,
}

/// What an escape earns. Each mark, once earned, is kept.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marks {
    /// How long it took.
    pub seconds: f32,
    /// Nobody gave chase.
    pub unseen: bool,
    /// Nobody was knocked out.
    pub gentle: bool,
    /// The relic was found.
    pub relic: bool,
}

impl Progress {
    /// The level of `campaign` to continue at.
    pub fn current(&self, campaign: &str) -> Option<&str> {
        self.campaigns.get(campaign)?.current.as_deref()
    }

    /// The record of `level`, if it has been reached.
    pub fn record(&self, campaign: &str, level: &str) -> Option<&LevelRecord> {
        self.campaigns.get(campaign)?.levels.get(level)
    }

    /// Makes `level` the one to continue at, and gives its record.
    pub fn reach(&mut self, campaign: &str, level: &str) -> &mut LevelRecord {
        self.last = campaign.into();
        let standing = self.campaigns.entry(campaign.into()).or_default();
        standing.current = Some(level.into());
        standing.levels.entry(level.into()).or_default()
    }

    /// Notes an escape from `level`, which `next` follows.
    pub fn escape(&mut self, campaign: &str, level: &str, score: Score, next: Option<&str>) {
        let record = self.reach(campaign, level);
        let earlier = |mark: fn(Marks) -> bool| record.best.is_some_and(mark);
        record.best = Some(Marks {
            seconds: score
                .seconds
                .min(record.best.map_or(f32::MAX, |best| best.seconds)),
            unseen: score.unseen() || earlier(|best| best.unseen),
            gentle: score.knockouts == 0 || earlier(|best| best.gentle),
            relic: score.relic || earlier(|best| best.relic),
        });
        record.checkpoint = None;
        match next {
            Some(next) => _ = self.reach(campaign, next),
            None => self.campaigns.entry(campaign.into()).or_default().current = None,
        }
    }
}

impl LevelRecord {
    /// Whether a try was left at a campfire.
    pub fn has_checkpoint(&self) -> bool {
        self.checkpoint.is_some()
    }

    /// That checkpoint, if today's rules can read it.
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        SourceFile::new("", self.checkpoint.as_ref()?).parse().ok()
    }

    /// Replaces the checkpoint.
    pub fn set_checkpoint(&mut self, checkpoint: Option<&Checkpoint>) {
        self.checkpoint = checkpoint.and_then(|checkpoint| ron::to_string(checkpoint).ok());
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            last: String::new(),
            campaigns: BTreeMap::new(),
        }
    }
}

impl Format for Progress {
    const DRAWER: Drawer = Drawer::Progress;
    const VERSION: u32 = 1;

    fn mended(self) -> Self {
        Self {
            version: Self::VERSION,
            ..self
        }
    }
}
