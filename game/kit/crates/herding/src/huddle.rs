//! A flock as a whole.

use magpie_core::{
    space::{Vec3, flat, forward, wrapped, yaw_of},
    tuning::prelude::*,
};

/// A flock as a whole, with its strays left out.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub(crate) struct Huddle {
    pub centre: Vec3,
    /// Most of them are within this many metres of that.
    pub radius: f32,
    /// The radius of so many sheep when they keep close.
    pub tight_radius: f32,
}

impl Huddle {
    pub fn stray_distance(&self) -> f32 {
        2.0 * self.tight_radius + 3.0
    }

    /// The next point on a way that goes round it, `gap` metres from its edge, and not through it.
    pub fn skirt(&self, from: Vec3, to: Vec3, gap: f32) -> Vec3 {
        let (here, there, radius) = (flat(from - self.centre), flat(to - self.centre), self.radius + gap);
        let turn = wrapped(yaw_of(there) - yaw_of(here));
        let passes_at = here.norm().min(there.norm()) * (turn.to_radians() / 2.0).cos();
        if turn.abs() < 50.0 || passes_at > radius || there.norm() < self.radius {
            return to;
        }
        self.centre + forward(yaw_of(here) + 45.0 * turn.signum(), 0.0) * radius
    }
}
