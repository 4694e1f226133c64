use glam::{UVec2, Vec2};

/// One picture that holds every part of every rig, so that one draw can show them all.
#[derive(Debug)]
pub struct Atlas {
    /// Width and height in pixels.
    pub size: UVec2,
    /// RGBA with premultiplied alpha, row by row from the top.
    pub pixels: Vec<u8>,
}

impl Atlas {
    /// Whether the picture is solid enough at `uv` to cast a shadow: alpha of a half or more.
    pub fn solid(&self, uv: Vec2) -> bool {
        let pixel = (uv * self.size.as_vec2()).as_uvec2().min(self.size - 1);
        self.pixels[4 * (pixel.y * self.size.x + pixel.x) as usize + 3] >= 128
    }
}
