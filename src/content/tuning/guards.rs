//! The numbers of guards, and of every attack.

use serde::Deserialize;

/// What guards see and hear.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Senses {
    pub range: (f32, f32),
    pub exposure: (f32, f32),
    pub eye: f32,
    pub field_of_view: f32,
    pub notice_seconds: f32,
    pub at_limit: f32,
    pub in_dark: f32,
    pub grass: f32,
    pub shadow_contrast: f32,
    pub shadow_showing: f32,
    pub calm_seconds: f32,
    pub muffling: f32,
    pub shout: f32,
}

/// How guards behave.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guards {
    pub glimpse: f32,
    pub doubt: f32,
    pub stare_seconds: f32,
    pub shout_seconds: f32,
    pub memory_seconds: f32,
    pub inspect_seconds: f32,
    pub search_seconds: (f32, f32),
    pub search_radius: f32,
    pub search_pause: f32,
    pub wait_seconds: f32,
    pub look_angle: f32,
    pub look_seconds: f32,
    pub turn_rate: (f32, f32),
    pub wakeful_seconds: f32,
    pub doze_seconds: f32,
    pub dozing_hearing: f32,
    pub relight_range: f32,
    pub relight_seconds: f32,
    pub torch_hours: (f32, f32),
    pub axe: Fighter,
    pub swordsman: Fighter,
    pub archer: Fighter,
    pub lines: Lines,
}

/// How several share one victim.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Melee {
    pub ring: f32,
    pub pause: f32,
    pub weary_seconds: f32,
}

/// A creature's speeds and its attack.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    pub walk: f32,
    pub run: f32,
    pub weapon: Weapon,
}

/// One kind of attack.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub range: f32,
    pub reach: f32,
    pub windup: f32,
    pub recovery: f32,
    pub lunge: f32,
    pub stagger: f32,
    #[serde(default)]
    pub arrow_speed: f32,
    #[serde(default)]
    pub pounce: f32,
}

impl Weapon {
    /// Whether it is a bow.
    pub fn shoots(&self) -> bool {
        self.arrow_speed > 0.0
    }
}

/// The lines from which a guard picks one on coming to each state of mind.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lines {
    pub patrolling: Vec<String>,
    pub noticing: Vec<String>,
    pub hearing: Vec<String>,
    pub shadow: Vec<String>,
    pub beast: Vec<String>,
    pub cry: Vec<String>,
    pub body: Vec<String>,
    pub relighting: Vec<String>,
    pub relit: Vec<String>,
    pub dozing: Vec<String>,
    pub waking: Vec<String>,
    pub investigating: Vec<String>,
    pub chasing: Vec<String>,
    pub answering: Vec<String>,
    pub searching: Vec<String>,
    pub beacon: Vec<String>,
}
