//! The craft sets her down by itself, and then drifts back to its dock.

use super::flying::{Airframe, Hover, Stick, sweep};
use crate::craft::MIDDLE;
use fyrox::core::algebra::Vector2;
use magpie_core::{
    smoothing::Ease,
    space::{Placement, UP, Vec3, flat, forward, right, turn_between},
    tuning::prelude::*,
    world::World,
};

/// Seconds after which it gives up, since something is in its way.
const PATIENCE: f32 = 6.0;
/// The share of the way left that it would fly in a second.
const CLOSING_RATE: f32 = 2.5;
/// In m/s.
const TOUCHDOWN_SPEED: f32 = 1.2;
/// Seconds from setting her down to being at its dock.
const DRIFT_TIME: f32 = 1.2;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Landing {
    /// For her feet.
    goal: Vec3,
    seconds: f32,
}

impl Landing {
    pub fn at(goal: Vec3) -> Self {
        Self { goal, seconds: 0.0 }
    }

    pub fn is_over(&self, feet: Vec3) -> bool {
        (feet - self.goal).norm() < 0.01
    }

    pub fn has_failed(&self) -> bool {
        self.seconds > PATIENCE
    }

    /// Returns how far it moves. `radius` is that of its ball.
    pub fn fly(
        &mut self,
        feet: Vec3,
        radius: f32,
        frame: &mut Airframe,
        hover: &Hover,
        world: &dyn World,
        dt: f32,
    ) -> Vec3 {
        self.seconds += dt;
        let gap = self.goal - feet;
        // From above, so that it clears the edge of the terrace.
        let aim = gap + UP * flat(gap).norm().min(radius);
        let speed = (aim.norm() * CLOSING_RATE).max(TOUCHDOWN_SPEED);
        let wanted = aim.try_normalize(1e-6).unwrap_or_default() * speed;
        let movement = Vector2::new(wanted.dot(&right(frame.yaw)), wanted.dot(&forward(frame.yaw, 0.0)));
        let (movement, climb) = ((movement / *hover.speed).cap_magnitude(1.0), wanted.y / *hover.climb_speed);
        frame.hover(hover, Stick { movement, climb: climb.clamp(-1.0, 1.0), ..Default::default() }, dt);
        // Its ball reaches below her feet, and would keep her off the ground.
        if gap.norm() < radius {
            frame.velocity = gap.cap_magnitude((gap.norm() * CLOSING_RATE).max(TOUCHDOWN_SPEED) * dt) / dt;
            return frame.velocity * dt;
        }
        let centre = feet + MIDDLE;
        let mut moved = centre;
        sweep(&mut moved, &mut frame.velocity, radius, world, dt);
        moved - centre
    }
}

/// Where it is drawn `seconds` after it has set her down.
pub fn drift(left: Placement, dock: Placement, seconds: f32) -> Placement {
    let share = Ease::Smooth.at((seconds / DRIFT_TIME).clamp(0.0, 1.0));
    Placement {
        position: left.position.lerp(&dock.position, share),
        attitude: turn_between(left.attitude, dock.attitude, share),
    }
}
