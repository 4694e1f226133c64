//! How creatures move: sliding along walls, climbing, falling and wading.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::World;

use super::crowd::Lively;
use super::footing::{Footing, RADIUS, Stance, tile};
use super::gate::Gates;
use super::stage::Stage;
use super::{STEP, slip};
use crate::content::{Ground, Land};

/// How far a wader's feet are below the surface.
const WADING_DEPTH: f32 = 0.25;
/// Tiles a second at which a body steps up out of water.
const RISE: f32 = 4.0;
/// Tiles a second at which a body leaves something that it overlaps, such as the cliff behind it.
const EASE: f32 = 3.0;

/// A creature's place in the world. Its mind sets `wish` and `look`, and [`advance`] does the rest.
#[derive(Clone, Debug)]
pub struct Body {
    /// The point between its feet.
    pub at: Vec3,
    /// The unit direction that it faces.
    pub heading: Vec2,
    /// The velocity that it wants on dry land.
    pub wish: Vec2,
    /// The direction that it wants to face, if not the one in which it goes.
    pub look: Option<Vec2>,
    /// Degrees a second.
    pub turn_rate: f32,
    /// The radius that it keeps other creatures out of. At 0 they pass over it.
    pub girth: f32,
    /// Whether it will go over a drop that it could not climb back up.
    pub bold: bool,
    /// How far the crowd moves it in this step.
    pub shove: Vec2,
    /// The height of the fall that ended in this step, or 0.
    pub landed: f32,
    /// Whether it stands in water.
    pub wading: bool,
    /// Whether a foot came down in this step.
    pub footfall: bool,
    /// The ground covered since the last footfall.
    stepped: f32,
    before: (Vec3, Vec2),
    velocity: Vec2,
    /// The speed of its fall, and the height that it has lost.
    fall: (f32, f32),
    climb: Option<Climb>,
}

#[derive(Clone, Copy, Debug)]
struct Climb {
    from: Vec3,
    to: Vec3,
    done: f32,
}

impl Body {
    /// A person's body, standing at `at`.
    pub fn new(at: Vec2, heading: Vec2, land: &Land) -> Self {
        // The far edges of the land belong to no tile.
        let at = foothold(at.clamp(Vec2::ZERO, land.size().as_vec2() - 0.01), land);
        Self {
            at,
            heading,
            wish: Vec2::ZERO,
            look: None,
            turn_rate: 0.0,
            girth: 0.28,
            bold: false,
            shove: Vec2::ZERO,
            landed: 0.0,
            wading: land.ground_under(at.xy()) == Ground::Water,
            footfall: false,
            stepped: 0.0,
            before: (at, heading),
            velocity: Vec2::ZERO,
            fall: (0.0, 0.0),
            climb: None,
        }
    }

    /// Stands it somewhere else, at once.
    pub fn put(&mut self, at: Vec2, heading: Vec2, land: &Land) {
        *self = Self {
            turn_rate: self.turn_rate,
            girth: self.girth,
            bold: self.bold,
            ..Self::new(at, heading, land)
        };
    }

    /// Where it is and which way it faces, `blend` of the way from the last step to this one.
    pub fn placed(&self, blend: f32) -> (Vec3, Vec2) {
        let (at, heading) = self.before;
        let heading = heading.lerp(self.heading, blend).normalize_or(self.heading);
        (at.lerp(self.at, blend), heading)
    }

    /// The ground that it covered in this step, in tiles a second.
    pub fn speed(&self) -> f32 {
        self.at.xy().distance(self.before.0.xy()) / STEP
    }

    /// Whether it is going somewhere of its own will.
    pub fn moving(&self) -> bool {
        self.velocity != Vec2::ZERO && self.speed() > 0.2
    }

    /// Whether it is on its way up a ledge.
    pub fn climbing(&self) -> bool {
        self.climb.is_some()
    }

    /// Whether it started up a ledge in this step.
    pub fn began_climb(&self) -> bool {
        self.climb.is_some_and(|climb| climb.from == self.before.0)
    }

    /// Stands still, and turns to `point`.
    pub fn face(&mut self, point: Vec2) {
        self.wish = Vec2::ZERO;
        self.look = (point - self.at.xy()).try_normalize();
    }

    /// Goes in `direction` at up to `speed`, slowing for a turn so that it never walks backward.
    pub fn stride(&mut self, direction: Vec2, speed: f32) {
        self.wish = direction * speed * self.heading.dot(direction).max(0.0);
        self.look = Some(direction);
    }

    fn stance(&self) -> Stance {
        Stance {
            tile: tile(self.at.xy()),
            bold: self.bold,
        }
    }

    fn turn(&mut self) {
        if let Some(wanted) = self.look.or(self.wish.try_normalize()) {
            let most = self.turn_rate.to_radians() * STEP;
            self.heading = self.heading.rotate_towards(wanted, most).normalize();
        }
    }

    /// The climb that starts if it is pressing on a ledge that it can get up.
    fn ledge(&self, footing: &Footing) -> Option<Climb> {
        let (stance, direction) = (self.stance(), self.wish.try_normalize()?);
        let ways = [direction.with_y(0.0), direction.with_x(0.0)];
        let mut pressed = ways.into_iter().filter(|way| way.length() > 0.55);
        pressed.find_map(|way| {
            let ledge = tile(self.at.xy() + way.normalize() * (RADIUS + 0.02));
            let climbable = footing.stops(stance, ledge) && footing.allows(stance, ledge);
            let corner = ledge.as_vec2();
            let top = self.at.xy().clamp(corner + RADIUS, corner + 1.0 - RADIUS);
            (climbable && self.fall.0 == 0.0).then(|| Climb {
                from: self.at,
                to: foothold(top, &footing.land),
                done: 0.0,
            })
        })
    }

    /// Up first and then over, so that the feet never pass through the ledge.
    fn clamber(&mut self, mut climb: Climb, seconds: f32) {
        climb.done = (climb.done + STEP / seconds).min(1.0);
        let up = (climb.done / 0.7).min(1.0);
        let over = ((climb.done - 0.5) / 0.5).max(0.0);
        let height = climb.from.z + (climb.to.z - climb.from.z) * up * (2.0 - up);
        self.at = climb.from.lerp(climb.to, over).with_z(height);
        self.climb = (climb.done < 1.0).then_some(climb);
    }

    fn walk(&mut self, footing: &Footing, gates: &Gates) {
        let (stance, from) = (self.stance(), self.at.xy());
        let way = self.velocity * STEP;
        let wanted = from + way + self.shove;
        let mut to = footing.eased(stance, wanted);
        let met = gates.stopped(self.at, to);
        let open =
            |at: Vec2| footing.fits(stance, at) && gates.stopped(at.extend(self.at.z), at) == at;
        // What is left of the step goes on getting round.
        if let Some(round) = slip::way_round(met, way, met - wanted, open) {
            to = footing.eased(stance, met + round * met.distance(wanted).min(way.length()));
        }
        let most = way.length() + self.shove.length() + EASE * STEP;
        let to = gates.stopped(self.at, from.move_towards(to, most));
        // Between two tiles that touch only at a corner there is no way.
        let passed = [to, to.with_x(from.x), to.with_y(from.y)];
        if !passed.iter().any(|&at| footing.stops(stance, tile(at))) {
            self.at = to.extend(self.at.z);
        }
    }

    fn settle(&mut self, land: &Land, gravity: f32) {
        let floor = foothold(self.at.xy(), land).z;
        let (speed, lost) = self.fall;
        let speed = speed + gravity * STEP;
        if self.at.z - speed * STEP > floor {
            self.at.z -= speed * STEP;
            self.fall = (speed, lost + speed * STEP);
        } else {
            self.landed = lost + (self.at.z - floor).max(0.0);
            self.at.z = floor.min(self.at.z + RISE * STEP);
            self.fall = (0.0, 0.0);
        }
    }
}

/// Where the feet of a body at `point` rest.
fn foothold(point: Vec2, land: &Land) -> Vec3 {
    let surface = land.terrain().surface(point);
    match land.ground_under(point) {
        Ground::Water => surface - Vec3::Z * WADING_DEPTH,
        _ => surface,
    }
}

/// Moves each body as it wishes, as far as the land lets it.
pub fn advance(world: &mut World, stage: &Stage) {
    let (footing, movement) = (&stage.footing, &stage.tuning.movement);
    for body in world.query_mut::<&mut Body>().with::<&Lively>() {
        body.before = (body.at, body.heading);
        body.landed = 0.0;
        if let Some(climb) = body.climb.or_else(|| body.ledge(footing)) {
            body.heading = (climb.to - climb.from).xy().normalize_or(body.heading);
            body.clamber(climb, movement.climb_seconds);
        } else {
            let wish = body.wish * if body.wading { movement.wading } else { 1.0 };
            let gain = movement.acceleration * STEP;
            body.velocity = body.velocity.move_towards(wish, gain);
            body.turn();
            body.walk(footing, &stage.gates);
            body.settle(&footing.land, movement.gravity);
        }
        body.wading = footing.land.ground_under(body.at.xy()) == Ground::Water;
        body.stepped += f32::from(body.moving()) * body.speed() * STEP;
        body.footfall = body.stepped >= movement.step_length;
        body.stepped *= f32::from(!body.footfall);
    }
}
