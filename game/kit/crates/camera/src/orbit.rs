//! The player's turning, about the Focus Point.

use fyrox::core::algebra::Vector2;
use magpie_core::{InputFrame, tuning::prelude::*};

tuning! {
    /// How the player turns it.
    Orbit {
        /// From the top of the screen to the bottom, in degrees.
        field_of_view = 60.0 "°" in 20.0..=120.0 by 1.0,
        /// The steepest look down, in degrees.
        max_look_down = 75.0 "°" in 0.0..=85.0 by 1.0,
        /// The steepest look up, in degrees.
        max_look_up = 50.0 "°" in 0.0..=85.0 by 1.0,
        /// Degrees for each count of the mouse.
        mouse_sensitivity = 0.12 "°" in 0.01..=2.0 by 0.01,
        /// Degrees a second of yaw at full tilt of the stick.
        stick_yaw_speed = 190.0 "°/s" in 10.0..=720.0 by 10.0,
        /// Degrees a second of pitch at full tilt of the stick.
        stick_pitch_speed = 110.0 "°/s" in 10.0..=720.0 by 10.0,
        /// Seconds over which turning is smoothed. At 0, the mouse shows on the frame on which it arrives.
        turn_time = 0.0 "s" in 0.0..=1.0 by 0.01,
    }
}

impl Orbit {
    pub fn pitch_limits(&self) -> (f32, f32) {
        (-*self.max_look_up, *self.max_look_down)
    }

    /// Degrees of yaw and pitch. Yaw grows to the left.
    pub fn mouse_turn(&self, counts: Vector2<f32>) -> Vector2<f32> {
        Vector2::new(-counts.x, counts.y) * *self.mouse_sensitivity
    }

    /// Degrees a second of yaw and pitch, from all but the mouse.
    pub fn steady_turn(&self, input: &InputFrame) -> Vector2<f32> {
        let stick = input.look_stick;
        input.look + Vector2::new(-stick.x * *self.stick_yaw_speed, stick.y * *self.stick_pitch_speed)
    }

    /// The part of this turn and of those before that is made on this tick. The rest is left in `owed`.
    pub fn smooth(&self, degrees: Vector2<f32>, owed: &mut Vector2<f32>, dt: f32) -> Vector2<f32> {
        let all = *owed + degrees;
        // Three time constants close 95%.
        *owed = if all.norm() < 1e-3 { Vector2::zeros() } else { all * (-3.0 * dt / self.turn_time.max(1e-6)).exp() };
        all - *owed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use magpie_core::{Pose, space::right};

    #[test]
    fn mouse_and_stick_to_the_right_look_right_and_down_looks_down() {
        let orbit = Orbit::default();
        let stick = InputFrame { look_stick: Vector2::new(0.1, 0.1), ..Default::default() };
        for degrees in [orbit.mouse_turn(Vector2::new(100.0, 100.0)), orbit.steady_turn(&stick)] {
            let pose = Pose::default().turned(degrees, orbit.pitch_limits());
            assert!(pose.forward().dot(&right(0.0)) > 0.1 && pose.forward().y < -0.1);
        }
    }
}
