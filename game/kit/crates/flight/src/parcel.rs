//! A parcel: at rest, falling, or on the line below her craft.

use super::{flying::sweep, gun::Target};
use magpie_core::{
    space::{DOWN, Vec3, flat},
    tuning::prelude::*,
    world::{Probe, World},
};

tuning! {
    /// How a parcel is carried, and what it can bear.
    Handling {
        /// Of the line that it hangs by, in metres.
        line = 2.6 "m" in 1.0..=10.0 by 0.1,
        /// She picks it up by hovering within this many metres of straight above it, and no more than twice the line.
        reach = 3.0 "m" in 0.5..=20.0 by 0.25,
        /// It is not damaged by a knock of fewer m/s than this.
        harmless_knock = 8.0 "m/s" in 0.0..=100.0 by 0.5,
        /// What each m/s beyond that takes, in hundredths of it. A crash of the craft counts too.
        knock_damage = 3.0 "%" in 0.0..=100.0 by 0.1,
    }
}

pub const RADIUS: f32 = 0.42;
const GRAVITY: f32 = 15.0;
/// Seconds after a drop in which it is not picked up again.
const DROP_TIME: f32 = 2.5;
/// Snagged this many metres beyond its line, it comes off.
const SNAGGED: f32 = 2.5;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Parcel {
    pub position: Vec3,
    pub before: Vec3,
    velocity: Vec3,
    pub is_carried: bool,
    pub is_on_the_ground: bool,
    /// From 0 to 1, when it is destroyed.
    pub damage: f32,
    dropped_left: f32,
}

/// The craft's hook.
#[derive(Clone, Copy)]
pub struct Hook {
    pub position: Vec3,
    pub velocity: Vec3,
    pub is_hovering: bool,
}

impl Parcel {
    pub fn at(position: Vec3) -> Self {
        Self { position, before: position, ..Default::default() }
    }

    pub fn target(&self) -> Target {
        Target { centre: self.position, radius: RADIUS * 1.5, velocity: self.velocity, node: Handle::NONE }
    }

    pub fn let_go(&mut self) {
        (self.is_carried, self.dropped_left) = (false, DROP_TIME);
    }

    /// Returns how many m/s of a knock have hurt it.
    pub fn step(&mut self, handling: &Handling, hook: Hook, world: &dyn World, dt: f32) -> f32 {
        let below = self.position - hook.position;
        let is_in_reach = flat(below).norm() < *handling.reach && (0.0..2.0 * *handling.line).contains(&-below.y);
        (self.before, self.dropped_left) = (self.position, self.dropped_left - dt);
        self.is_carried |= is_in_reach
            && hook.is_hovering
            && self.dropped_left <= 0.0
            && world.cast(Probe::Ray, hook.position, below).is_none();

        self.velocity += DOWN * GRAVITY * dt;
        if self.is_on_the_ground {
            self.velocity -= flat(self.velocity).cap_magnitude(25.0 * dt);
        }
        if self.is_carried {
            // Its swing dies away, and in the wind of a jet it trails.
            self.velocity += (hook.velocity * 0.8 - self.velocity) * 2.0 * dt;
            let out = below + self.velocity * dt;
            let length = handling.line.max((self.position - hook.position + hook.velocity * dt).norm() - 4.0 * dt);
            self.velocity -= (out - out.cap_magnitude(length)) / dt;
        }
        let impact = sweep(&mut self.position, &mut self.velocity, RADIUS, world, dt);
        self.is_on_the_ground = world.cast(Probe::Ray, self.position, DOWN * (RADIUS + 0.15)).is_some();
        if self.is_carried
            && (self.position - hook.position).norm() > (2.0 * *handling.line).hypot(*handling.reach) + SNAGGED
        {
            self.let_go();
        }
        (impact - *handling.harmless_knock).max(0.0)
    }
}
