//! The numbers behind the rules, read from `assets/tuning.ron`.
//!
//! Distances are in tiles, times in seconds and angles in degrees.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Creature;

/// Everything that a designer would tune.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// How every creature moves.
    pub movement: Movement,
    /// The player.
    pub player: Player,
    /// The ember, while its lantern is open.
    pub lantern: Lantern,
    /// Thrown stones.
    pub stones: Stones,
    /// The player's blade.
    pub parry: Parry,
    /// Resting at a campfire.
    pub camps: Camps,
    /// Gates.
    pub gates: Gates,
    /// What guards see and hear.
    pub senses: Senses,
    /// What guards do about it.
    pub guards: Guards,
    /// The bear.
    pub bear: Bear,
    /// The Hollow.
    pub hollow: Hollow,
    /// How long words stay up, and who overhears them.
    pub talk: Talk,
    /// What the player is told.
    pub news: News,
    /// What the gentle difficulty changes.
    pub gentle: Handicap,
    /// What the harsh difficulty changes.
    pub harsh: Handicap,
    /// Fires and lamps.
    pub lights: Lights,
    /// The rigs from which a tree with no kind gets one.
    pub trees: Vec<String>,
    /// The radius that each solid rig blocks, at scale 1.
    pub footprints: BTreeMap<String, f32>,
    /// The kinds that a mod adds, each by the name of its rig.
    #[serde(skip)]
    pub creatures: BTreeMap<String, Creature>,
}

impl Tuning {
    /// The game's own tuning.
    pub fn embedded() -> &'static Arc<Self> {
        static TUNING: LazyLock<Arc<Tuning>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../assets/tuning.ron"))
                .map(Arc::new)
                .unwrap_or_else(|error| panic!("assets/tuning.ron:{error}"))
        });
        &TUNING
    }
}

/// How every creature moves.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Movement {
    /// How fast speed changes, in tiles a second each second.
    pub acceleration: f32,
    /// How long it takes to climb one layer.
    pub climb_seconds: f32,
    /// The share of speed that is left in water.
    pub wading: f32,
    /// The ground covered from one footfall to the next.
    pub step_length: f32,
    /// How fast a fall gathers speed.
    pub gravity: f32,
    /// Creatures further than this from the player, east-west or north-south, hold still.
    pub lively_range: f32,
}

/// One of the player's gaits.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// Tiles a second.
    pub speed: f32,
    /// How far each step is heard.
    pub noise: f32,
    /// Multiplies the rate at which a watching guard grows suspicious.
    pub showing: f32,
}

/// The player.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// Crouched and quiet.
    pub sneak: Pace,
    /// Upright.
    pub walk: Pace,
    /// Fast and loud.
    pub run: Pace,
    /// [`Pace::showing`] for a player who keeps still.
    pub still_showing: f32,
    /// Multiplies the noise of a step in water.
    pub splash: f32,
    /// How far a landing from more than one layer up is heard.
    pub landing_noise: f32,
    /// The height of the head when upright.
    pub head: f32,
    /// The height of the head when sneaking.
    pub crouched_head: f32,
    /// Degrees a second.
    pub turn_rate: f32,
    /// The number of hits that ends a run.
    pub health: u32,
    /// How long after one hit the next cannot land.
    pub grace_seconds: f32,
    /// How far off a guard, a flame or a gate can be used.
    pub reach: f32,
    /// How near the player must come to pick something up.
    pub pick_up: f32,
    /// A flame further than this above the player's feet is out of reach.
    pub highest_flame: f32,
    /// How long it takes to light or douse.
    pub kneel_seconds: f32,
    /// How long a knock-out takes.
    pub knock_seconds: f32,
    /// How far it is heard.
    pub knock_noise: f32,
    /// How near the exit is near enough.
    pub exit_reach: f32,
}

/// What guards see and hear.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Senses {
    /// How far they see, in the dark and in full light.
    pub range: (f32, f32),
    /// The exposure up to which it is dark, and from which it is full light.
    pub exposure: (f32, f32),
    /// The height of the eye.
    pub eye: f32,
    /// The width of the cone.
    pub field_of_view: f32,
    /// How long it takes to be sure of a lit, walking player at no distance.
    pub notice_seconds: f32,
    /// The share of that rate that is left at the limit of sight.
    pub at_limit: f32,
    /// The share of that rate that is left in the dark.
    pub in_dark: f32,
    /// How far they see somebody who crouches in tall grass.
    pub grass: f32,
    /// The least exposure that a shadow must take away to be seen.
    pub shadow_contrast: f32,
    /// The rate at which a shadow draws the eye, as a share of its caster's.
    pub shadow_showing: f32,
    /// How long full suspicion takes to drain.
    pub calm_seconds: f32,
    /// The distance that sound loses for each layer of a cliff that it goes up or down.
    pub muffling: f32,
    /// How far a shout is heard.
    pub shout: f32,
}

/// How guards behave.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guards {
    /// The suspicion at which a guard stops and stares.
    pub glimpse: f32,
    /// The suspicion at which a guard who has stared goes to look.
    pub doubt: f32,
    /// How long a guard stares after the last sight or sound.
    pub stare_seconds: f32,
    /// How long a guard stands to shout before giving chase: the player's head start.
    pub shout_seconds: f32,
    /// How long a chaser still knows where a player is who has gone out of sight.
    pub memory_seconds: f32,
    /// How long a guard looks round at the place investigated.
    pub inspect_seconds: f32,
    /// The shortest and longest search.
    pub search_seconds: (f32, f32),
    /// How far a search strays from where the player was lost.
    pub search_radius: f32,
    /// How long a searcher looks round at each place.
    pub search_pause: f32,
    /// The pause at each point of a route, unless the level gives one.
    pub wait_seconds: f32,
    /// How far to either side a guard at ease looks round. A wary one looks twice as far.
    pub look_angle: f32,
    /// How long it takes to look both ways at ease. A wary guard takes half as long.
    pub look_seconds: f32,
    /// Degrees a second, at ease and in a chase.
    pub turn_rate: (f32, f32),
    /// How long a guard who dozes stands awake.
    pub wakeful_seconds: f32,
    /// How long he then sleeps.
    pub doze_seconds: f32,
    /// Multiplies the distance at which he hears meanwhile.
    pub dozing_hearing: f32,
    /// How far off a flame is missed.
    pub relight_range: f32,
    /// How long a guard kneels to light it.
    pub relight_seconds: f32,
    /// The hours from and to which torches are lit.
    pub torch_hours: (f32, f32),
    /// Slow, with a long reach.
    pub axe: Fighter,
    /// Quick.
    pub swordsman: Fighter,
    /// Shoots instead of closing in.
    pub archer: Fighter,
    /// What they say.
    pub lines: Lines,
}

/// A creature's speeds and its attack.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    /// Tiles a second at ease.
    pub walk: f32,
    /// Tiles a second in a chase.
    pub run: f32,
    /// Its attack.
    pub weapon: Weapon,
}

/// One kind of attack.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// The distance within which the wind-up starts.
    pub range: f32,
    /// The distance within which the strike lands.
    pub reach: f32,
    /// The warning that the player gets.
    pub windup: f32,
    /// How long the attacker stands still afterward.
    pub recovery: f32,
    /// The share of running speed that is kept through the wind-up.
    pub lunge: f32,
    /// How long a parry leaves the attacker reeling. At 0 it cannot be parried.
    pub stagger: f32,
    /// Tiles a second. Above 0 it is a bow, which needs sight of its target.
    #[serde(default)]
    pub arrow_speed: f32,
}

/// The lines from which a guard picks one on coming to each state of mind.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lines {
    /// On going back to work.
    pub patrolling: Vec<String>,
    /// On stopping to stare.
    pub noticing: Vec<String>,
    /// On stopping to listen.
    pub hearing: Vec<String>,
    /// On seeing the player's shadow.
    pub shadow: Vec<String>,
    /// On finding a guard who is down.
    pub body: Vec<String>,
    /// On missing a flame.
    pub relighting: Vec<String>,
    /// On having lit it.
    pub relit: Vec<String>,
    /// On nodding off.
    pub dozing: Vec<String>,
    /// On waking undisturbed.
    pub waking: Vec<String>,
    /// On going to look.
    pub investigating: Vec<String>,
    /// On being sure: the shout.
    pub chasing: Vec<String>,
    /// On hearing a shout.
    pub answering: Vec<String>,
    /// On losing the player.
    pub searching: Vec<String>,
}

/// The bear.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bear {
    /// Its size, against its rig's.
    pub scale: f32,
    /// The radius within which it shoulders others aside.
    pub girth: f32,
    /// The hours at which it wakes and lies down.
    pub awake: (f32, f32),
    /// How far from its spot it ambles.
    pub roaming: f32,
    /// The shortest and longest pause between ambles.
    pub rest_seconds: (f32, f32),
    /// Multiplies the distance at which it hears a step.
    pub hearing: f32,
    /// The distance beyond which it ignores any step.
    pub hearing_limit: f32,
    /// Awake, it smells even a silent player within this distance, except in water.
    pub scent: f32,
    /// How long it follows a scent before it hunts.
    pub scent_seconds: f32,
    /// Asleep, the share of a noise's range within which it stirs.
    pub sleeping_hearing: f32,
    /// How much of the way to waking each such noise takes it.
    pub stirring: f32,
    /// How long it takes to settle from nearly hunting.
    pub settle_seconds: f32,
    /// How long it noses about where a stone fell.
    pub lure_seconds: f32,
    /// How long it stands to roar: the player's head start.
    pub roar_seconds: f32,
    /// The brightness of firelight that it will not enter.
    pub feared_light: f32,
    /// How long it hunts after the last trace of the player.
    pub temper_seconds: f32,
    /// Degrees a second.
    pub turn_rate: f32,
    /// What it says when uneasy.
    pub sniff: String,
    /// What it says when fire drives it back.
    pub whine: String,
    /// What it says when roused.
    pub growl: String,
    /// Its speeds and its attack.
    pub fighter: Fighter,
}

/// Fires and lamps.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lights {
    /// A campfire.
    pub campfire: Flame,
    /// The shuttered ember.
    pub ember: Flame,
    /// The ember in an open lantern.
    pub lantern: Flame,
    /// A guard's torch.
    pub torch: Flame,
    /// The beacon.
    pub beacon: Flame,
    /// The flash of a parry.
    pub flash: Flame,
    /// The glow of the waystone at the exit.
    pub exit: Flame,
    /// The colour of a lamp.
    pub lamp: Vec3,
}

/// One kind of steady light.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flame {
    /// The light at its centre.
    pub colour: Vec3,
    /// The distance at which it has faded to nothing.
    pub radius: f32,
    /// Its height above the ground.
    pub height: f32,
    /// The radius of the flame.
    pub size: f32,
    /// The share of its brightness that comes and goes.
    pub flicker: f32,
    /// The shape of its falloff, from 0 for a straight line to 1 for its square.
    pub focus: f32,
    /// If it is a fire, the height above its ground from which it casts silhouettes.
    #[serde(default)]
    pub cast_from: f32,
}

/// The ember, while its lantern is open.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lantern {
    /// How long a full ember lasts.
    pub seconds: f32,
    /// The share of that which each opening costs.
    pub opening_cost: f32,
    /// How long a spent ember takes to fill while shuttered.
    pub recovery_seconds: f32,
    /// How long it takes beside a burning campfire or lamp.
    pub refill_seconds: f32,
    /// How near that must be.
    pub refill_reach: f32,
}

/// Thrown stones.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stones {
    /// How many the player can carry.
    pub most: u32,
    /// How far one goes when it is not aimed.
    pub throw: f32,
    /// How far one can be aimed.
    pub furthest: f32,
    /// How long the player stands to throw.
    pub seconds: f32,
    /// How fast one gathers speed as it falls. More makes a higher lob.
    pub gravity: f32,
    /// How far it is heard when it lands.
    pub noise: f32,
}

/// The player's blade.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parry {
    /// How long it stays up. A blow that lands meanwhile is turned.
    pub window: f32,
    /// The least time from one parry to the next.
    pub cooldown: f32,
    /// How long its flash lasts.
    pub flash_seconds: f32,
    /// How far off raising it is heard.
    pub noise: f32,
    /// How far off a turned blow is heard.
    pub clash_noise: f32,
}

/// Resting at a campfire.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Camps {
    /// How near the fire the player must be.
    pub reach: f32,
    /// No guard who can see the place may be nearer than this.
    pub clear: f32,
    /// How fast the hour turns.
    pub hours_a_second: f32,
}

/// Gates.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gates {
    /// How tall they are.
    pub height: f32,
    /// The distance that sound loses through a shut one.
    pub muffling: f32,
    /// How far off the player is heard to swing one.
    pub noise: f32,
    /// How long one holds up a guard.
    pub guard_seconds: f32,
    /// The least time for which he leaves it open.
    pub ajar_seconds: f32,
}

/// The Hollow.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hollow {
    /// The hours from and to which it is abroad.
    pub hours: (f32, f32),
    /// How far from its place it hunts, unless the level says.
    pub range: f32,
    /// The brightness of steady light that it cannot enter.
    pub strong_light: f32,
    /// The distance at which it announces itself.
    pub heard_from: f32,
    /// The least time from then until it closes in.
    pub warning: f32,
    /// How long the ember must have thrown its shadow before each attack.
    pub shadow_warning: f32,
    /// The distance at which it circles meanwhile.
    pub circle: f32,
    /// How long it backs off after a strike or a burn.
    pub shy_seconds: f32,
    /// How long it waits for a player who keeps to the light.
    pub patience: f32,
    /// The time between whispers, when it is nearest and furthest.
    pub whisper_seconds: (f32, f32),
    /// It takes only guards who are this near the player.
    pub witness_range: f32,
    /// How long it stays over one.
    pub feed_seconds: f32,
    /// How far off his cry is heard.
    pub cry_noise: f32,
    /// Degrees a second.
    pub turn_rate: f32,
    /// Its speeds and its attack.
    pub fighter: Fighter,
}

/// How long words stay up, and who overhears them.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talk {
    /// The least time for any line.
    pub line_seconds: f32,
    /// How fast a longer one is read.
    pub letters_a_second: f32,
    /// How near the player must be for a guard to mutter his lines.
    pub earshot: f32,
    /// His silence before each.
    pub mutter_pause: f32,
    /// How near the place of a talk both guards must be.
    pub reach: f32,
}

/// What the player is told. `{key}` stands for a key's name.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct News {
    /// On picking up a key.
    pub key: String,
    /// On trying a gate without its key.
    pub locked: String,
    /// On making a checkpoint.
    pub checkpoint: String,
    /// One of these, as the Hollow begins to stalk.
    pub hollow: Vec<String>,
}

/// What one difficulty changes. All but `health` multiply the normal numbers.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handicap {
    /// The number of hits that ends a run.
    pub health: u32,
    /// The time that guards take to be sure.
    pub notice: f32,
    /// The length of every wind-up, and of the parry's window.
    pub warning: f32,
    /// How fast anything gives chase.
    pub speed: f32,
    /// How long the lantern stays open.
    pub ember: f32,
}

/// How hard the game is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    /// More time to notice, and to answer.
    Gentle,
    /// As the levels were laid out.
    #[default]
    Normal,
    /// Less of both, and fewer hits.
    Harsh,
}

impl Difficulty {
    /// Every one, easiest first.
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Normal, Self::Harsh];

    /// Its name, for a menu.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gentle => "Gentle",
            Self::Normal => "Normal",
            Self::Harsh => "Harsh",
        }
    }
}

impl Tuning {
    /// These numbers at `difficulty`. What is lit, seen and heard is the same at every one.
    pub fn at(&self, difficulty: Difficulty) -> Self {
        let mut tuning = self.clone();
        let handicap = match difficulty {
            Difficulty::Gentle => &self.gentle,
            Difficulty::Normal => return tuning,
            Difficulty::Harsh => &self.harsh,
        };
        tuning.player.health = handicap.health;
        tuning.senses.notice_seconds *= handicap.notice;
        tuning.parry.window *= handicap.warning;
        tuning.lantern.seconds *= handicap.ember;
        let Guards {
            axe,
            swordsman,
            archer,
            ..
        } = &mut tuning.guards;
        let own = [
            axe,
            swordsman,
            archer,
            &mut tuning.bear.fighter,
            &mut tuning.hollow.fighter,
        ];
        let added = tuning.creatures.values_mut().map(Creature::fighter_mut);
        for fighter in own.into_iter().chain(added) {
            fighter.run *= handicap.speed;
            fighter.weapon.windup *= handicap.warning;
        }
        tuning
    }
}
