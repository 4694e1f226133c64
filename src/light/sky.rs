use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

/// A light so far away that its rays are parallel: the sun by day and the moon by night.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sun {
    /// The unit direction toward it, in plan.
    pub toward: Vec2,
    /// The length of the shadow of something one tile high.
    pub stretch: f32,
    /// The light that it adds where it shines.
    pub colour: Vec3,
}

impl Sun {
    /// Shadows grow without bound at the horizon, so they stop at this length: a sun 7° high.
    pub const LONGEST: f32 = 8.0;

    /// A sun at `bearing` degrees clockwise from north and `elevation` degrees above the horizon.
    pub fn new(bearing: f32, elevation: f32, colour: Vec3) -> Self {
        let (east, north) = bearing.to_radians().sin_cos();
        let stretch = (90.0 - elevation.clamp(1.0, 90.0)).to_radians().tan();
        Self {
            toward: Vec2::new(east, -north),
            stretch: stretch.min(Self::LONGEST),
            colour,
        }
    }

    /// How far a ray travels in plan for each tile that it falls.
    pub fn shear(&self) -> Vec2 {
        -self.toward * self.stretch
    }

    /// Where the ray through `point` meets height 0. Points on one ray share this place.
    pub fn project(&self, point: Vec3) -> Vec2 {
        point.xy() + self.shear() * point.z
    }
}

/// The light that comes from above, at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    /// The sun or the moon.
    pub sun: Sun,
    /// The light that reaches even the shade.
    pub ambient: Vec3,
    /// How much fires and lamps count: 1 at night, and little against the noon sun.
    pub firelight: f32,
}

const SUNRISE: f32 = 6.0;
const SUNSET: f32 = 20.0;

/// Hour, direct light, ambient light, firelight. The direct light is nothing at sunrise and
/// sunset, where the sun and the moon change places.
const COLOURS: [(f32, Vec3, Vec3, f32); 15] = [
    (0.0, vec3(0.12, 0.17, 0.24), vec3(0.14, 0.17, 0.33), 1.0),
    (4.5, vec3(0.10, 0.14, 0.21), vec3(0.15, 0.17, 0.34), 1.0),
    (6.0, Vec3::ZERO, vec3(0.30, 0.26, 0.45), 0.9),
    (6.6, vec3(0.72, 0.38, 0.20), vec3(0.31, 0.31, 0.52), 0.55),
    (8.0, vec3(0.76, 0.58, 0.26), vec3(0.30, 0.37, 0.58), 0.25),
    (11.0, vec3(0.68, 0.60, 0.32), vec3(0.33, 0.41, 0.62), 0.14),
    (15.0, vec3(0.70, 0.58, 0.29), vec3(0.33, 0.40, 0.61), 0.14),
    (17.0, vec3(0.82, 0.57, 0.12), vec3(0.31, 0.33, 0.58), 0.28),
    (18.0, vec3(0.90, 0.53, 0.05), vec3(0.30, 0.29, 0.57), 0.4),
    (19.3, vec3(0.88, 0.36, 0.05), vec3(0.28, 0.24, 0.51), 0.7),
    (19.7, vec3(0.50, 0.16, 0.05), vec3(0.26, 0.21, 0.46), 0.9),
    (20.0, Vec3::ZERO, vec3(0.23, 0.20, 0.42), 1.0),
    (21.0, vec3(0.09, 0.13, 0.20), vec3(0.16, 0.17, 0.35), 1.0),
    (22.0, vec3(0.12, 0.17, 0.24), vec3(0.14, 0.17, 0.33), 1.0),
    (24.0, vec3(0.12, 0.17, 0.24), vec3(0.14, 0.17, 0.33), 1.0),
];

impl Sky {
    /// The hours from sunrise to sunset.
    pub const DAY: std::ops::Range<f32> = SUNRISE..SUNSET;

    /// No sun and no ambient light: fires and lamps alone, at full strength.
    pub const DARK: Self = Self {
        sun: Sun {
            toward: Vec2::Y,
            stretch: 1.0,
            colour: Vec3::ZERO,
        },
        ambient: Vec3::ZERO,
        firelight: 1.0,
    };

    /// The sky at `hour`, which wraps at 24.
    ///
    /// Sun and moon rise in the south-east, cross the north and set in the south-west, as in a
    /// southern summer. Low, they light the cliff faces that the view shows. High, they throw
    /// shadows toward the viewer; from the south each would hide behind its own caster.
    pub fn at(hour: f32) -> Self {
        let hour = hour.rem_euclid(24.0);
        let day = SUNSET - SUNRISE;
        let (journey, highest) = match Self::DAY.contains(&hour) {
            true => ((hour - SUNRISE) / day, 60.0),
            false => ((hour - SUNSET).rem_euclid(24.0) / (24.0 - day), 46.0),
        };
        let from_noon = 2.0 * journey - 1.0;
        let bearing = -132.0 * (0.35 * from_noon + 0.65 * (2.2 * from_noon).tanh() / 0.976);
        let height = (std::f32::consts::PI * journey).sin().max(0.0).powf(1.4);
        let elevation = 14.0 + (highest - 14.0) * height;

        let next = COLOURS.partition_point(|key| key.0 <= hour);
        let next = next.clamp(1, COLOURS.len() - 1);
        let (from, to) = (COLOURS[next - 1], COLOURS[next]);
        let share = (hour - from.0) / (to.0 - from.0);
        Self {
            sun: Sun::new(bearing, elevation, from.1.lerp(to.1, share)),
            ambient: from.2.lerp(to.2, share),
            firelight: from.3 + (to.3 - from.3) * share,
        }
    }
}
