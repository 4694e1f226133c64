use std::sync::Arc;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::{HeightField, Occluder, Occluders, Rect};

/// Everything fixed that receives or blocks light: surfaces, and the edges between them.
#[derive(Clone, Debug)]
pub struct Terrain {
    heights: Arc<HeightField>,
    occluders: Occluders,
    range: (f32, f32),
}

impl Terrain {
    /// Block terrain. Nothing outside it casts a shadow.
    pub fn blocks(heights: HeightField) -> Self {
        Self {
            occluders: Occluders::new(heights.edges()),
            range: heights.range(heights.bounds()),
            heights: Arc::new(heights),
        }
    }

    /// Level ground at height 0, with polygons that nothing shines over.
    /// See [`Occluders::from_rings`].
    pub fn flat(rings: &[Vec<Vec2>]) -> Self {
        Self {
            heights: Arc::new(HeightField::from_fn(IVec2::ONE, |_| 0.0)),
            occluders: Occluders::from_rings(rings),
            range: (0.0, 0.0),
        }
    }

    /// This block terrain with `screens` standing on it, such as gates, all of them shut. A screen
    /// blocks sun, lamps and sight from both sides. This indexes every edge again.
    pub fn with_screens(&self, screens: &[Occluder]) -> Self {
        assert!(screens.iter().all(|s| s.a != s.b), "a screen has a length");
        let screens = screens.iter().map(|&s| Occluder { bare: true, ..s });
        let highest = screens.clone().fold(self.range.1, |z, s| z.max(s.top));
        Self {
            heights: self.heights.clone(),
            occluders: Occluders::new(screens.chain(self.heights.edges()).collect()),
            range: (self.range.0, highest),
        }
    }

    /// The same terrain with just those of its screens open for which `open`, in their order, is
    /// true. It shares the index, so it costs nothing that grows with the terrain.
    pub fn opening(&self, open: impl IntoIterator<Item = bool>) -> Self {
        Self {
            occluders: self.occluders.lifting(open.into_iter().collect()),
            ..self.clone()
        }
    }

    /// The surfaces.
    pub fn heights(&self) -> &HeightField {
        &self.heights
    }

    /// The edges.
    pub fn occluders(&self) -> &Occluders {
        &self.occluders
    }

    /// The lowest surface, and the highest surface or screen.
    pub fn range(&self) -> (f32, f32) {
        self.range
    }

    /// `point`, lifted onto the surface under it.
    pub fn surface(&self, point: Vec2) -> Vec3 {
        point.extend(self.heights.under(point))
    }

    /// Whether the straight line between two points passes through no edge.
    pub fn clear(&self, from: Vec3, to: Vec3) -> bool {
        !self.between(from, to).any(|edge| edge.blocks(from, to))
    }

    /// Whether `eye` sees `target`. An edge above the eye hides all that lies behind it, however
    /// high, exactly as in the angular sweep. A lower edge hides only its dead ground.
    pub fn sees(&self, eye: Vec3, target: Vec3) -> bool {
        !self
            .between(eye, target)
            .any(|edge| match edge.top > eye.z {
                true => edge.crossing(eye.xy(), target.xy()).is_some(),
                false => edge.blocks(eye, target),
            })
    }

    fn between(&self, from: Vec3, to: Vec3) -> impl Iterator<Item = &Occluder> {
        self.occluders.touching(Rect::new(from.xy(), to.xy()))
    }
}
