//! A lean in turns, a squash on landing, a slant on a rope, and softer steps up and down.

use fyrox::{core::algebra::UnitQuaternion, scene::transform::Transform};
use magpie_core::{
    Subject,
    space::{UP, Vec3},
    tuning::prelude::*,
};

/// How fast she catches up with her body after it has gone up or down a step, per second.
const STEP_EASE: f32 = 18.0;
/// The stiffness and the damping of the spring that she squashes on.
const SPRING: (f32, f32) = (320.0, 20.0);
/// The share of a rope's slant that she takes up; the rest keeps her out of walls. She takes up all of one that
/// leans back over her, which would otherwise pass through her head.
const SLANT: f32 = 0.7;
/// In m²/s³, speed times sideways acceleration.
const TIGHTEST_TURN: f32 = 175.0;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Posture {
    step_lag: f32,
    /// As shares of the most.
    lean: f32,
    squash: f32,
    squash_speed: f32,
    /// About her hands, in her own frame, as an axis that is as long as the angle.
    slant: Vec3,
    /// From 0 to 1, as she takes a rope.
    hanging: f32,
    /// The share of her height that she loses where she ducks with no clip for it.
    cower: f32,
}

impl Posture {
    pub fn stretch(&mut self) {
        self.squash_speed = -12.0;
    }

    pub fn cower(&mut self, share: f32, dt: f32) {
        self.cower += (share - self.cower) * (1.0 - (-STEP_EASE * dt).exp());
    }

    /// `rope` leads from her hands to its anchor, in her own frame.
    pub fn step(&mut self, before: &Subject, now: &Subject, rope: Option<Vec3>, dt: f32) {
        if now.grounded && !before.grounded && now.teleports == before.teleports {
            self.squash_speed += 38.0 * (-before.velocity.y / 24.0).clamp(0.2, 1.0);
        }
        self.squash_speed -= (SPRING.0 * self.squash + SPRING.1 * self.squash_speed) * dt;
        self.squash = (self.squash + self.squash_speed * dt).clamp(-1.0, 2.0);

        let turning = (before.velocity - before.carried).cross(&(now.velocity - now.carried)).y / dt;
        let lean = if now.grounded { (turning / TIGHTEST_TURN).clamp(-1.0, 1.0) } else { 0.0 };
        self.lean += (lean - self.lean) * (1.0 - (-10.0 * dt).exp());

        // Her body takes a step in one tick. Slopes and lifts move it less, and need no easing.
        let rise = now.feet.y - before.feet.y;
        let is_a_step = now.grounded && before.grounded && (0.15..0.7).contains(&rise.abs());
        self.step_lag = (self.step_lag - if is_a_step { rise } else { 0.0 }) * (-STEP_EASE * dt).exp();

        let slant = rope.and_then(|rope| UnitQuaternion::rotation_between(&UP, &rope)).unwrap_or_default();
        let (share, ease) = (if rope.is_some_and(|rope| rope.z < 0.0) { 1.0 } else { SLANT }, 1.0 - (-16.0 * dt).exp());
        self.slant += (slant.scaled_axis() * share - self.slant) * ease;
        self.hanging += (f32::from(rope.is_some()) - self.hanging) * ease;
    }

    /// A node's transform with all this added. `lean` is in degrees, and `squash` is a share of her `height`.
    pub fn applied_to(&self, own: &Transform, lean: f32, squash: f32, rope_gap: f32, height: f32) -> Transform {
        let (hands, slant) = (UP * height, UnitQuaternion::from_scaled_axis(self.slant));
        let tall = 1.0 - (self.squash * squash).clamp(-0.3, 0.6);
        let roll = UnitQuaternion::from_axis_angle(&Vec3::z_axis(), -(self.lean * lean).to_radians());
        let mut transform = own.clone();
        transform
            .set_position(
                **own.position()
                    + **own.rotation()
                        * (UP * self.step_lag + hands - slant * (hands + Vec3::z() * rope_gap * self.hanging)),
            )
            .set_rotation(**own.rotation() * slant * roll)
            .set_scale(own.scale().component_mul(&Vec3::new(
                tall.powf(-0.5),
                tall * (1.0 - self.cower),
                tall.powf(-0.5),
            )));
        transform
    }
}
