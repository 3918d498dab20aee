//! How the bot works the stick and the camera.

use super::Sample;
use crate::{
    InputFrame,
    space::{self, Vec3, flat, wrapped, yaw_of},
};
use fyrox::core::algebra::Vector2;
use serde::Deserialize;

/// Where the bot looks while it goes somewhere.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gaze {
    #[default]
    Ahead,
    Behind,
    Spinning,
    /// It leaves the camera alone.
    Free,
}

/// Degrees a second. Slow enough for something to be out of sight for a moment.
const SPIN: f32 = 200.0;

impl Gaze {
    /// Degrees a second of yaw and pitch, on her way over `gap`.
    pub fn look_round(self, gap: Vec3, now: &Sample) -> Vector2<f32> {
        let far = if now.is_first_person { 0.8 } else { 2.0 };
        let towards =
            |yaw: f32| if gap.norm() > far { (wrapped(yaw - now.pose.yaw) * 2.5).clamp(-150.0, 150.0) } else { 0.0 };
        let yaw = match self {
            Self::Ahead => towards(yaw_of(gap)),
            Self::Behind => towards(yaw_of(-gap)),
            Self::Spinning => SPIN,
            Self::Free => 0.0,
        };
        Vector2::new(yaw, if now.is_first_person { (5.0 - now.pose.pitch) * 2.5 } else { 0.0 })
    }
}

/// The input that steers her this way in the world while the camera turns.
pub fn stick(wish: Vec3, look: Vector2<f32>, now: &Sample) -> InputFrame {
    let yaw = now.heading + look.x / 60.0;
    let movement = Vector2::new(wish.dot(&space::right(yaw)), wish.dot(&space::forward(yaw, 0.0)));
    InputFrame { movement, look, ..Default::default() }
}

/// Full tilt from afar, easing off so as to stop on the spot.
pub fn approach(gap: Vec3, now: &Sample) -> Vec3 {
    let braking_time = if now.grounded { 0.05 } else { 0.12 };
    ((gap - flat(now.velocity) * braking_time) * 1.5).cap_magnitude(1.0)
}
