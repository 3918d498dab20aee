//! The values that every kind of movement shares.

use magpie_core::{
    space::{UP, Vec3},
    tuning::prelude::*,
    world::Probe,
};

tuning! {
    /// Her size, and the ground that she can stand on.
    Body {
        /// From her feet to the top of her head, in metres.
        height = 1.6 "m" in 0.8..=4.0 by 0.05,
        /// In metres.
        radius = 0.35 "m" in 0.25..=1.0 by 0.05,
        /// The highest step that she walks up without a jump, in metres.
        step_height = 0.35 "m" in 0.1..=0.6 by 0.05,
        /// The steepest slope that she can stand on, in degrees.
        max_slope = 50.0 "°" in 10.0..=55.0 by 1.0,
    }
}

tuning! {
    /// Running, and steering in the air.
    Run {
        /// The speed that her own force takes her to, in m/s.
        max_speed = 7.0 "m/s" in 0.5..=30.0 by 0.25,
        /// Seconds from rest to top speed, on the ground.
        start_time = 0.15 "s" in 0.02..=3.0 by 0.01,
        /// Seconds from top speed to rest, on the ground.
        stop_time = 0.12 "s" in 0.02..=3.0 by 0.01,
        /// Seconds from rest to top speed, in the air.
        air_start_time = 0.28 "s" in 0.02..=5.0 by 0.01,
        /// Seconds from top speed to rest, in the air with no input.
        air_stop_time = 0.6 "s" in 0.02..=10.0 by 0.05,
        /// How fast speed beyond her top speed wears off on the ground, in m/s per second.
        surplus_drag = 14.0 "m/s²" in 0.0..=100.0 by 1.0,
        /// How fast speed beyond her top speed wears off in the air, in m/s per second.
        air_surplus_drag = 5.0 "m/s²" in 0.0..=100.0 by 1.0,
        /// How fast she turns to face where she goes, in degrees a second.
        turn_speed = 900.0 "°/s" in 90.0..=3600.0 by 30.0,
    }
}

tuning! {
    /// Jumping and falling.
    Jump {
        /// Height of a jump that is held to the top, in metres.
        height = 2.0 "m" in 0.2..=20.0 by 0.1,
        /// Seconds from take-off to the top of a held jump.
        rise_time = 0.4 "s" in 0.1..=2.0 by 0.01,
        /// Gravity while she falls, as a multiple of gravity while she rises.
        fall_gravity = 1.5 "×" in 0.5..=5.0 by 0.1,
        /// Gravity once the button is let go on the way up, as a multiple.
        release_gravity = 4.0 "×" in 1.0..=20.0 by 0.25,
        /// Her fastest fall, in m/s.
        max_fall_speed = 26.0 "m/s" in 5.0..=100.0 by 1.0,
        /// Coyote time: seconds after leaving an edge in which a jump still works.
        grace_time = 0.12 "s" in 0.0..=0.5 by 0.01,
        /// Input buffer: seconds for which any button press waits until it can be carried out.
        stored_input_time = 0.15 "s" in 0.0..=0.5 by 0.01,
    }
}

/// In metres.
const LEG_RADIUS: f32 = 0.05;

/// The values that every kind of movement shares.
#[derive(Clone, Copy)]
pub struct Gait<'a> {
    /// Her size.
    pub body: &'a Body,
    /// Her running.
    pub run: &'a Run,
    /// Her jump.
    pub jump: &'a Jump,
}

impl Body {
    /// Her capsule ends this many metres short of her height, so that a gap of exactly her height lets her through.
    pub(crate) const HEAD_GAP: f32 = 0.015;

    /// What collides. It floats a step's height above her feet, so that stairs pass beneath it.
    pub(crate) fn capsule(&self) -> Probe {
        Probe::Capsule { radius: *self.radius, half_length: self.half_length() }
    }

    pub(crate) fn half_length(&self) -> f32 {
        ((*self.height - Self::HEAD_GAP - *self.step_height) / 2.0 - *self.radius).max(1e-3)
    }

    pub(crate) fn centre(&self, feet: Vec3) -> Vec3 {
        feet + UP * (*self.step_height + *self.radius + self.half_length())
    }

    /// A thin rod from her capsule to her feet, and its centre. Only a slope that is too steep for her touches it.
    pub(crate) fn legs(&self, feet: Vec3) -> (Probe, Vec3) {
        let ankle = LEG_RADIUS / self.least_uprightness();
        let half_length = ((*self.step_height - ankle) / 2.0).max(1e-3);
        (Probe::Capsule { radius: LEG_RADIUS, half_length }, feet + UP * (ankle + half_length))
    }

    /// Whether a surface with this normal is level enough.
    pub fn can_stand_on(&self, normal: Vec3) -> bool {
        normal.y >= self.least_uprightness()
    }

    fn least_uprightness(&self) -> f32 {
        (*self.max_slope + 0.1).to_radians().cos()
    }
}

impl Jump {
    /// While she rises, in m/s².
    pub fn gravity(&self) -> f32 {
        2.0 * *self.height / self.rise_time.powi(2)
    }

    /// The upward speed that carries her `height` metres.
    pub fn speed_for(&self, height: f32) -> f32 {
        (2.0 * self.gravity() * height).sqrt()
    }

    /// The gravity on her at this upward speed.
    pub fn pull(&self, rising: f32, released: bool) -> f32 {
        self.gravity()
            * match (rising > 0.0, released) {
                (true, false) => 1.0,
                (true, true) => *self.release_gravity,
                (false, _) => *self.fall_gravity,
            }
    }
}
