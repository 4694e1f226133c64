use std::sync::{Arc, OnceLock};

use glam::{Affine2, Vec2, Vec3};

use super::Skin;
use crate::geometry::Rect;

/// How many triangles are ruled out at once, which is about one part.
const RUN: usize = 8;

/// A posed skin that stands upright in the world. The same figure is drawn, baked into every
/// shadow map, and tested by the light function.
#[derive(Clone, Debug)]
pub struct Figure {
    /// The point between its feet.
    pub root: Vec3,
    /// Whether its left and right matter, as a creature's do. See [`Figure::across`].
    pub sided: bool,
    /// How opaque its body is drawn, 0 to 1. Its shadow is the same whatever this is.
    pub shown: f32,
    /// Whether it throws a shadow. One that dresses terrain leaves that to the blocks beneath it.
    pub casts: bool,
    /// How deep it is from north to south, as a share of its width. See [`Figure::across`].
    pub depth: f32,
    skin: Arc<Skin>,
    bones: Vec<Affine2>,
    posed: OnceLock<(Vec<Vec2>, Rect)>,
    /// The bounds of each [`RUN`] of triangles.
    runs: OnceLock<Vec<Rect>>,
}

impl Figure {
    /// `bones` take the skin's rest pose to the standing card, in world units: x across it and y
    /// up from `root`. Any mirroring and scaling is part of them.
    pub fn new(skin: Arc<Skin>, bones: Vec<Affine2>, root: Vec3, sided: bool) -> Self {
        Self {
            root,
            sided,
            shown: 1.0,
            casts: true,
            depth: 1.0,
            skin,
            bones,
            posed: OnceLock::new(),
            runs: OnceLock::new(),
        }
    }

    /// Its mesh and picture.
    pub fn skin(&self) -> &Arc<Skin> {
        &self.skin
    }

    /// Its pose.
    pub fn bones(&self) -> &[Affine2] {
        &self.bones
    }

    /// The part of the card that this pose fills.
    pub fn bounds(&self) -> Rect {
        self.posed().1
    }

    /// How far it extends from its spine, to whichever side is further.
    pub fn half_width(&self) -> f32 {
        self.bounds().max.x.max(-self.bounds().min.x)
    }

    /// The card's x axis in plan, once it is turned to face a light that lies `toward` it. Unturned,
    /// it would thin to a line under a light from the side.
    ///
    /// Round scenery turns smoothly all the way. A sided figure turns the shorter way, so that its
    /// shadow looks the way that it does. So does one of less [`depth`](Self::depth), which stands
    /// on an ellipse: the axis ends where the light grazes that, so a fence hardly turns at all.
    /// `shaders/shadow/skin.glsl` does the same on the GPU.
    pub fn across(&self, toward: Vec2) -> Vec2 {
        let squash = Vec2::new(1.0, self.depth);
        let axis = (toward.perp() * squash).normalize_or_zero() * squash;
        match (self.sided || self.depth < 1.0) && toward.y > 0.0 {
            true => -axis,
            false => axis,
        }
    }

    /// Whether `point` on the card lies within its silhouette.
    pub fn covers(&self, point: Vec2) -> bool {
        let (posed, bounds) = self.posed();
        let within = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|corner| posed[corner as usize] - point);
            let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
            let shares = areas / areas.element_sum();
            shares.cmpge(Vec3::ZERO).all() && {
                let [a, b, c] = triangle.map(|corner| &self.skin.vertices[corner as usize]);
                let uv = a.uv * shares.x + b.uv * shares.y + c.uv * shares.z;
                !a.glows && self.skin.atlas.solid(uv)
            }
        };
        let hit =
            |(run, bounds): (&[[u32; 3]], &Rect)| bounds.contains(point) && run.iter().any(within);
        bounds.contains(point) && self.skin.triangles.chunks(RUN).zip(self.runs()).any(hit)
    }

    fn runs(&self) -> &[Rect] {
        self.runs.get_or_init(|| {
            let place = |&corner: &u32| self.posed().0[corner as usize];
            let holding = |run: &[[u32; 3]]| Rect::holding(run.as_flattened().iter().map(place));
            self.skin.triangles.chunks(RUN).map(holding).collect()
        })
    }

    fn posed(&self) -> &(Vec<Vec2>, Rect) {
        self.posed.get_or_init(|| {
            let vertices = self.skin.vertices.iter();
            let posed: Vec<Vec2> = vertices.map(|vertex| vertex.posed(&self.bones)).collect();
            let bounds = Rect::holding(posed.iter().copied());
            (posed, bounds)
        })
    }
}
