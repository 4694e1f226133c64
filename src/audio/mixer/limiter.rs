//! Keeps the mix from clipping, by turning it down just before it would.

use glam::Vec2;

use super::BLOCK;

/// No sample leaves louder than this, which is 2 dB below full scale: the wave that a device draws
/// through the samples peaks higher than they do.
pub const CEILING: f32 = 0.79;
/// The share of the way back to full gain that is made up in a block.
const RECOVERY: f32 = 0.01;

/// Holds back one block, so that it sees each peak coming.
pub struct Limiter {
    held: [Vec2; BLOCK],
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self {
            held: [Vec2::ZERO; BLOCK],
            gain: 1.0,
        }
    }
}

impl Limiter {
    /// Takes in a block, and gives the one before it. The gain moves in a straight line between
    /// two values that are both safe for that block, so it neither jumps nor lets a peak by.
    pub fn limit(&mut self, next: [Vec2; BLOCK]) -> [Vec2; BLOCK] {
        let mut block = std::mem::replace(&mut self.held, next);
        let peaks = block.iter().chain(&next).map(|x| x.abs().max_element());
        let safe = CEILING / peaks.fold(CEILING, f32::max);
        let wanted = safe.min(self.gain + (1.0 - self.gain) * RECOVERY);
        for (n, frame) in block.iter_mut().enumerate() {
            *frame *= self.gain + (wanted - self.gain) * n as f32 / BLOCK as f32;
        }
        self.gain = wanted;
        block
    }
}
