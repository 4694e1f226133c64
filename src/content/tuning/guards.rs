//! The numbers of guards, and of every attack.

use serde::Deserialize;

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
