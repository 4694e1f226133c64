//! From the world to plain data: the lights and figures that matter to one patch of ground.
//! The picture and every creature's judgement of light are both made from this.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, World};

use super::body::Body;
use super::crowd::Crowd;
use super::glow::Glow;
use super::guard::Torch;
use super::player::Lantern;
use super::puppet::{Puppet, Scenery};
use super::stage::Stage;
use crate::geometry::{OBLIQUE, Rect};
use crate::light::{Kind, Light, Lighting, Sky};
use crate::scene::Camera;

/// The world, `blend` of the way from the last step to this one.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    /// Its entities.
    pub world: &'a World,
    /// Its setting.
    pub stage: &'a Stage,
    /// Where its creatures are.
    pub crowd: &'a Crowd,
    /// From 0 at the last step to 1 at this one.
    pub blend: f32,
}

impl<'a> Moment<'a> {
    /// The world at this step.
    pub fn now(world: &'a World, stage: &'a Stage, crowd: &'a Crowd) -> Self {
        Self {
            world,
            stage,
            crowd,
            blend: 1.0,
        }
    }

    /// The sun or the moon.
    pub fn sky(self) -> Sky {
        Sky::at(self.stage.clock.hour(self.blend))
    }

    /// The campfires and lamps that reach `area`, each as `shine` makes it.
    pub fn glows(self, area: Rect, shine: impl Fn(Entity, &Glow) -> Option<Light>) -> Vec<Light> {
        let glows = self.world.view::<&Glow>();
        let near = self.stage.places.lights.touching(area);
        let lit = near.filter_map(|&(_, entity)| shine(entity, glows.get(entity)?));
        lit.filter(|light| reaches(light, area)).collect()
    }

    /// Every light that reaches `area` and counts in the rules: all but the shuttered ember.
    pub fn lights(self, area: Rect) -> Vec<Light> {
        let (time, tuning) = (self.stage.clock.time(self.blend), &self.stage.tuning.lights);
        let mut lights = self.glows(area, |_, glow| glow.at(time));
        let bearers = self.world.view::<(&Torch, &Body)>();
        let near = self.crowd.touching(area.grown(tuning.torch.radius));
        let torches = near.filter_map(|entity| {
            let (torch, body) = bearers.get(entity)?;
            torch.glow(body.placed(self.blend), tuning)?.at(time)
        });
        let (ember, open) = self.ember();
        let carried = torches.chain(open.then_some(ember));
        lights.extend(carried.filter(|light| reaches(light, area)));
        lights
    }

    /// The light of the player's lantern, and whether it is open enough to count.
    pub fn ember(self) -> (Light, bool) {
        let mut player = self
            .world
            .query_one::<(&Lantern, &Body)>(self.stage.cast.player);
        let (lantern, body) = player.get().expect("the player is never despawned");
        let glow = lantern.glow(body.placed(self.blend).0, &self.stage.tuning.lights);
        let light = glow.at(self.stage.clock.time(self.blend));
        (light.expect("the ember never goes out"), lantern.shining())
    }

    /// All that lights and shades `area` in the rules, and which of its figures is `entity`'s.
    pub fn judging(self, area: Rect, entity: Entity) -> (Lighting, Option<usize>) {
        let (lighting, owners) = self.lighting(area, None, self.sky(), self.lights(area));
        (lighting, owners.iter().position(|&owner| owner == entity))
    }

    /// How lit the creature `entity` is, which stands `at` a point with its `head` so high.
    pub fn exposure(self, entity: Entity, at: Vec3, head: f32) -> f32 {
        let (lighting, own) = self.judging(Rect::around(at.xy(), 0.0), entity);
        lighting.figure_exposure(own.expect("a figure shades its own ground"), head)
    }

    /// `lights`, with the figures that cast into `area` or show in `window`, and whose each is.
    pub fn lighting(
        self,
        area: Rect,
        window: Option<Rect>,
        sky: Sky,
        lights: Vec<Light>,
    ) -> (Lighting, Vec<Entity>) {
        let (terrain, places) = (self.stage.terrain(), &self.stage.places);
        let is_fire = |light: &&Light| matches!(light.kind, Kind::Fire { .. });
        let interest = Interest {
            area,
            window,
            floor: terrain.heights().range(area).0,
            shear: sky.sun.shear(),
            fires: lights.iter().filter(is_fire).collect(),
        };
        let search = interest.search(terrain.range().1, places.largest_figure);

        let time = self.stage.clock.time(self.blend);
        let scenery = self.world.view::<&Scenery>();
        let standing = places.scenery.touching(search).filter_map(|&(_, entity)| {
            let scenery = scenery.get(entity)?;
            let wanted = interest.includes(scenery.root, scenery.costume.extent);
            wanted.then(|| (scenery.figure(time), entity))
        });
        let creatures = self.world.view::<(&Puppet, &Body)>();
        let moving = self.crowd.touching(search).filter_map(|entity| {
            let (puppet, body) = creatures.get(entity)?;
            let wanted = !puppet.absent && interest.includes(body.at, puppet.costume.extent);
            wanted.then(|| (puppet.figure(body, self.blend), entity))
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
}

/// Whether any of `light` falls in `area`.
pub fn reaches(light: &Light, area: Rect) -> bool {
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
