use glam::{Vec2, Vec3};

/// The seconds in which the camera closes about two thirds of the gap to its aim.
const LAG: f32 = 0.25;
/// It aims at where the player will be after this many seconds. What exceeds [`LAG`] is the lead.
const LOOK_AHEAD: f32 = 0.55;
/// The seconds over which the player's velocity is averaged, so that a turn does not jerk the view.
const SETTLE: f32 = 0.6;
/// How far a hit throws the picture, in tiles, and the seconds in which that dies away.
const SHAKE: (f32, f32) = (0.16, 0.35);

/// The seconds in which it leans, and for which it stays so, since a guard's look sweeps to and fro.
const LEAN: (f32, f32) = (0.5, 2.5);

/// The point that the camera looks at: a little ahead of the player, and never in a hurry.
#[derive(Clone, Copy, Debug)]
pub struct Follow {
    player: Vec3,
    velocity: Vec3,
    focus: [Vec3; 2],
    /// How far it leans now, in plan.
    lean: Vec2,
    /// How far it was last asked to lean, and the seconds for which that still holds.
    asked: (Vec2, f32),
    /// What is left of the last jolt, 0 to 1.
    shaken: f32,
}

impl Follow {
    /// At rest on `player`.
    pub fn new(player: Vec3) -> Self {
        Self {
            player,
            velocity: Vec3::ZERO,
            focus: [player; 2],
            lean: Vec2::ZERO,
            asked: (Vec2::ZERO, 0.0),
            shaken: 0.0,
        }
    }

    /// Follows the player to where a step of `seconds` has taken them.
    pub fn step(&mut self, player: Vec3, seconds: f32) {
        let share = |time: f32| 1.0 - (-seconds / time).exp();
        let velocity = (player - self.player).with_z(0.0) / seconds;
        self.player = player;
        self.velocity = self.velocity.lerp(velocity, share(SETTLE));
        let [_, focus] = self.focus;
        self.asked.1 -= seconds;
        let wanted = if self.asked.1 > 0.0 {
            self.asked.0
        } else {
            Vec2::ZERO
        };
        self.lean = self.lean.lerp(wanted, share(LEAN.0));
        let aim = player + self.velocity * LOOK_AHEAD + self.lean.extend(0.0);
        self.focus = [focus, focus.lerp(aim, share(LAG))];
        self.shaken = (self.shaken - seconds / SHAKE.1).max(0.0);
    }

    /// Leans by `offset` for a while.
    pub fn lean(&mut self, offset: Vec2) {
        self.asked = (offset, LEAN.1);
    }

    /// Starts a shake, of `strength` up to 1.
    pub fn jolt(&mut self, strength: f32) {
        self.shaken = self.shaken.max(strength);
    }

    /// How far the shake has moved the picture, in tiles.
    pub fn shake(&self) -> Vec2 {
        let swing = Vec2::new((19.0 * self.shaken).sin(), (14.0 * self.shaken).cos());
        swing * SHAKE.0 * self.shaken * self.shaken
    }

    /// The point, `blend` of the way from the last step to this one.
    pub fn focus(&self, blend: f32) -> Vec3 {
        self.focus[0].lerp(self.focus[1], blend)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_leads_a_walk_without_a_jolt_and_comes_to_rest_on_the_player() {
        let (step, speed) = (1.0 / 60.0, 3.0);
        let (mut player, mut follow) = (Vec3::ZERO, Follow::new(Vec3::ZERO));
        let mut last_move = 0.0;
        for _ in 0..300 {
            player.x += speed * step;
            follow.step(player, step);
            let moved = follow.focus(1.0).x - follow.focus(0.0).x;
            assert!((moved - last_move).abs() < 0.2 * speed * step);
            last_move = moved;
        }
        assert!((0.5..1.5).contains(&(follow.focus(1.0).x - player.x)));
        (0..400).for_each(|_| follow.step(player, step));
        assert!(follow.focus(0.5).distance(player) < 0.01);
    }
}
