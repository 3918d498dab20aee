//! Whom the camera follows.

use crate::{
    space::{DOWN, Shift, UP, Vec3},
    tuning::prelude::*,
    world::{Probe, World},
};

/// Whom the camera follows, as of this tick.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Subject {
    /// Where she is.
    pub feet: Vec3,
    /// In metres.
    pub height: f32,
    /// In metres.
    pub radius: f32,
    /// In m/s.
    pub velocity: Vec3,
    /// The part of her velocity that comes from a platform.
    pub carried: Vec3,
    /// She stands on something.
    pub grounded: bool,
    /// A ledge, a bubble or a rope holds her, and all panning returns to her.
    pub held: bool,
    /// A rope does.
    pub swinging: bool,
    /// She is flying.
    pub(crate) ride: Option<crate::movement::Ride>,
    /// On her way down, in m/s².
    pub gravity: f32,
    /// How high her feet will get in this flight.
    pub apex: f32,
    /// The height at which her feet will next come to rest, where that is known.
    pub landing: Option<f32>,
    /// Changes whenever she is put somewhere else.
    pub teleports: u32,
}

impl Subject {
    /// The top of her head.
    pub fn head(&self) -> Vec3 {
        self.feet + UP * self.height
    }

    /// A point high inside her, and so clear of walls and ceilings, from which casts can start.
    pub fn core(&self) -> Vec3 {
        self.head() + DOWN * self.radius
    }

    /// How much higher her feet will be in `seconds`; negative for lower.
    pub fn fall(&self, seconds: f32) -> f32 {
        let free = self.velocity.y * seconds - self.gravity * seconds.powi(2) / 2.0;
        if self.grounded || self.held {
            0.0
        } else {
            free.max(self.landing.map_or(free, |height| height - self.feet.y))
        }
    }

    pub(crate) fn shifted(&self, shift: Shift) -> Self {
        Self {
            feet: shift.point(self.feet),
            velocity: shift.vector(self.velocity),
            carried: shift.vector(self.carried),
            apex: shift.height(self.apex),
            landing: self.landing.map(|height| shift.height(height)),
            ..*self
        }
    }

    /// How far a point is outside her.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        let up = (point.y - self.feet.y).min(self.height - self.radius).max(self.radius);
        (point - self.feet - UP * up).norm() - self.radius
    }
}

tuning! {
    /// The size of a target that has no Thief script.
    OtherCharacter {
        /// From its feet to the top of its head, in metres.
        height = 1.6 "m" in 0.5..=10.0 by 0.05,
        /// In metres.
        radius = 0.35 "m" in 0.25..=3.0 by 0.05,
        /// How far above its feet the target node's origin is, in metres.
        origin_height = 0.0 "m" in 0.0..=10.0 by 0.05,
    }
}

impl OtherCharacter {
    /// Works out what it is doing from where it is and where it was.
    pub fn observe(&self, origin: Vec3, before: Option<&Subject>, world: &dyn World, dt: f32) -> Subject {
        const GRAVITY: f32 = 9.81;
        const TELEPORT_SPEED: f32 = 150.0;
        let feet = origin + DOWN * *self.origin_height;
        let velocity = before.map_or(Vec3::zeros(), |before| (feet - before.feet) / dt);
        let teleported = velocity.norm() > TELEPORT_SPEED;
        let velocity = if teleported { Vec3::zeros() } else { velocity };
        let sole = *self.radius * 0.85;
        let drop =
            world.cast(Probe::Ball(sole), feet + UP * (sole + 0.2), DOWN * 20.0).map(|floor| floor.distance - 0.2);
        let grounded = drop.is_some_and(|drop| drop < 0.1);
        Subject {
            feet,
            height: *self.height,
            radius: *self.radius,
            velocity,
            grounded,
            gravity: GRAVITY,
            apex: feet.y + velocity.y.max(0.0).powi(2) / (2.0 * GRAVITY),
            landing: drop.map(|drop| feet.y - drop),
            teleports: before.map_or(0, |before| before.teleports.wrapping_add(teleported.into())),
            ..Default::default()
        }
    }
}
