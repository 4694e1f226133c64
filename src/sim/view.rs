//! From the world to plain data: the lights and figures that matter to one patch of ground.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::Entity;

use super::body::Body;
use super::glow::Glow;
use super::noise::Ripple;
use super::puppet::{Puppet, Scenery};
use super::{Game, STEP};
use crate::geometry::{OBLIQUE, Rect};
use crate::light::{Kind, Light, Lighting, Sky};
use crate::scene::{Camera, Ring, Scene};

/// The ember's name among fires. The others count up from 1.
const EMBER: u64 = 0;

impl Game {
    /// The frame that `camera` shows, `blend` of the way from the last step to this one.
    pub fn scene(&self, camera: Camera, blend: f32) -> Scene {
        let (land, time) = (&self.stage.footing.land, self.time(blend));
        let ground = camera.ground(land);
        let tuning = &self.stage.tuning.lights;
        let ember = Glow::fire(self.focus(blend), tuning.ember, EMBER, tuning).at(time);
        let mut lights = self.lights(ground, |_, glow| Some(glow.at(time)));
        lights.extend(reaches(&ember, ground).then_some(ember));
        let (lighting, owners) =
            self.lighting(ground, Some(camera.window()), self.sky(time), lights, blend);
        Scene {
            land: land.clone(),
            camera,
            time,
            lighting,
            player: owners.iter().position(|&owner| owner == self.player),
            eye: None,
            dread: 0.0,
            gates: Vec::new(),
            missiles: Vec::new(),
            cones: self.cones(ground, blend),
            marks: self.marks(ground, blend),
            rings: self.rings(ground, blend),
            traces: Vec::new(),
            hud: Some(self.hud(time)),
        }
    }

    /// All that lights or shades `area` under `sky`, but for the ember and the exit, with no flicker.
    pub fn survey(&self, area: Rect, sky: Sky) -> Lighting {
        let listed = |entity| entity != self.stage.waystone;
        let lights = self.lights(area, |entity, glow| listed(entity).then_some(glow.light));
        let (mut lighting, owners) = self.lighting(area, None, sky, lights, 1.0);
        if let Some(waystone) = owners.iter().position(|&owner| !listed(owner)) {
            lighting.figures.remove(waystone);
        }
        lighting
    }

    /// How lit the player is, by the lights and figures that are drawn, less the ember.
    pub(super) fn measure_exposure(&self) -> f32 {
        let (head, at) = self.player(|player, body| (player.head, body.at.xy()));
        let (area, time) = (Rect::around(at, 0.0), self.time(1.0));
        let lights = self.lights(area, |_, glow| Some(glow.at(time)));
        let (lighting, owners) = self.lighting(area, None, self.sky(time), lights, 1.0);
        let own = owners.iter().position(|&owner| owner == self.player);
        lighting.figure_exposure(own.expect("a figure shades its own ground"), head)
    }

    fn sky(&self, time: f32) -> Sky {
        Sky::at(self.stage.hour(time))
    }

    /// The lights that reach `area`, each as `shine` makes it.
    fn lights(&self, area: Rect, shine: impl Fn(Entity, &Glow) -> Option<Light>) -> Vec<Light> {
        let glows = self.world.view::<&Glow>();
        let near = self.stage.lights.touching(area);
        let lit = near.filter_map(|&(_, entity)| shine(entity, glows.get(entity)?));
        lit.filter(|light| reaches(light, area)).collect()
    }

    /// `lights`, with the figures that cast into `area` or show in `window`, and whose each is.
    fn lighting(
        &self,
        area: Rect,
        window: Option<Rect>,
        sky: Sky,
        lights: Vec<Light>,
        blend: f32,
    ) -> (Lighting, Vec<Entity>) {
        let (stage, time) = (&self.stage, self.time(blend));
        let terrain = stage.terrain();
        let is_fire = |light: &&Light| matches!(light.kind, Kind::Fire { .. });
        let interest = Interest {
            area,
            window,
            floor: terrain.heights().range(area).0,
            shear: sky.sun.shear(),
            fires: lights.iter().filter(is_fire).collect(),
        };
        let search = interest.search(terrain.range().1, stage.largest_figure);

        let scenery = self.world.view::<&Scenery>();
        let standing = stage.scenery.touching(search).filter_map(|&(_, entity)| {
            let scenery = scenery.get(entity)?;
            let wanted = interest.includes(scenery.root, scenery.costume.extent);
            wanted.then(|| (scenery.figure(time), entity))
        });
        let creatures = self.world.view::<(&Puppet, &Body)>();
        let moving = self.crowd.touching(search).filter_map(|entity| {
            let (puppet, body) = creatures.get(entity)?;
            let wanted = interest.includes(body.at, puppet.costume.extent);
            wanted.then(|| (puppet.figure(body, blend), entity))
        });
        let (figures, owners) = standing.chain(moving).unzip();
        let lighting = Lighting {
            terrain: terrain.clone(),
            sky,
            lights,
            figures,
        };
        (lighting, owners)
    }

    fn rings(&self, area: Rect, blend: f32) -> Vec<Ring> {
        let mut ripples = self.world.query::<&Ripple>();
        let rings = ripples.iter().map(|&Ripple { ring, seconds }| Ring {
            age: (ring.age - (1.0 - blend) * STEP / seconds).max(0.0),
            ..ring
        });
        let near = |ring: &Ring| area.grown(ring.radius).contains(ring.at.xy());
        rings.filter(near).collect()
    }
}

fn reaches(light: &Light, area: Rect) -> bool {
    let nearest = light.at.xy().clamp(area.min, area.max);
    nearest.distance(light.at.xy()) < light.radius
}

/// Decides which figures matter to an area. A figure's `extent` is its half width and its height.
struct Interest<'a> {
    area: Rect,
    /// What is in the picture, in view space.
    window: Option<Rect>,
    /// The lowest surface in the area, on which shadows are longest.
    floor: f32,
    shear: Vec2,
    fires: Vec<&'a Light>,
}

impl Interest<'_> {
    /// The ground outside which no figure matters, if none stands above `highest` or exceeds `extent`.
    fn search(&self, highest: f32, extent: Vec2) -> Rect {
        let drop = highest + extent.y - self.floor;
        let mut search = self.area.union(self.area.moved(-self.shear * drop));
        if let Some(window) = self.window {
            search = search.union(window.moved(Vec2::Y * (highest + extent.y) * OBLIQUE));
            search = search.union(window);
        }
        let fires = self.fires.iter().map(|fire| fire.reach());
        fires.fold(search.grown(extent.x), Rect::union)
    }

    fn includes(&self, root: Vec3, extent: Vec2) -> bool {
        let near = |fire: &&Light| fire.at.xy().distance(root.xy()) < fire.radius;
        self.shades(root, extent) || self.shows(root, extent) || self.fires.iter().any(near)
    }

    /// Whether the strip that its sun shadow can cover touches the area. They are apart if their
    /// bounds are, or if all of the area lies to one side of the strip.
    fn shades(&self, root: Vec3, extent: Vec2) -> bool {
        let tip = root.xy() + self.shear * (root.z + extent.y - self.floor).max(0.0);
        let across = self.shear.perp().normalize_or_zero();
        let aside = across.dot(self.area.centre() - root.xy()).abs();
        let bounds = Rect::new(root.xy(), tip).grown(extent.x);
        bounds.touches(self.area) && aside <= extent.x + across.abs().dot(self.area.size() / 2.0)
    }

    fn shows(&self, root: Vec3, extent: Vec2) -> bool {
        let foot = Camera::view(root - Vec3::new(extent.x, 0.0, 1.0));
        let head = Camera::view(root + Vec3::new(extent.x, 0.0, extent.y));
        let card = Rect::new(foot, head);
        self.window.is_some_and(|window| window.touches(card))
    }
}
