//! Whom the camera follows.

use crate::{
    Ride,
    space::{DOWN, Shift, UP, Vec3},
    tuning::prelude::*,
};

/// Whom the camera follows, as of this tick.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Subject {
    /// Where she is.
    pub feet: Vec3,
    /// As she stands upright, in metres.
    pub height: f32,
    /// Metres by which she has ducked.
    pub stoop: f32,
    /// In metres.
    pub radius: f32,
    /// In m/s.
    pub velocity: Vec3,
    /// Her top speed on foot by her own force, in m/s.
    pub running_speed: f32,
    /// Her yaw, in degrees.
    pub facing: f32,
    /// The part of her velocity that comes from a platform.
    pub carried: Vec3,
    /// She stands on something.
    pub grounded: bool,
    /// A ledge, a bubble or a rope holds her, and all panning returns to her.
    pub held: bool,
    /// A rope does.
    pub swinging: bool,
    /// She is flying.
    pub ride: Option<Ride>,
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
        self.at(1.0)
    }

    /// Where that is while she stands upright, for a view that should not dip whenever she does.
    pub fn upright_head(&self) -> Vec3 {
        self.feet + UP * self.height
    }

    /// This share of the way up her.
    pub fn at(&self, share: f32) -> Vec3 {
        self.feet + UP * (self.height - self.stoop) * share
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

    pub fn shifted(&self, shift: Shift) -> Self {
        Self {
            feet: shift.point(self.feet),
            velocity: shift.vector(self.velocity),
            facing: shift.yaw(self.facing),
            carried: shift.vector(self.carried),
            apex: shift.height(self.apex),
            landing: self.landing.map(|height| shift.height(height)),
            ..*self
        }
    }

    /// How far a point is outside her.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        let up = (point.y - self.feet.y).min(self.height - self.stoop - self.radius).max(self.radius);
        (point - self.feet - UP * up).norm() - self.radius
    }
}
