//! A jolt that cameras feel.

use crate::{space::Vec3, tuning::prelude::*};

/// A jolt to the view and to the gamepad, which dies away.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Shake {
    /// At 1 the view swings as far as the camera's `shake` says, and the gamepad rumbles at full strength.
    pub strength: f32,
    /// Until it is over.
    pub seconds: f32,
    /// Where it comes from. With none, it is the player's own.
    pub source: Option<Vec3>,
    /// Metres from there at which it is no longer felt.
    pub reach: f32,
}

impl Shake {
    /// One that the player feels wherever she is.
    pub fn new(strength: f32, seconds: f32) -> Self {
        Self { strength, seconds, ..Default::default() }
    }

    /// One that every camera feels, by how near to `source` its target is.
    pub fn at(self, source: Vec3, reach: f32) -> Self {
        Self { source: Some(source), reach, ..self }
    }

    /// Its strength at a place.
    pub fn felt_at(&self, place: Vec3) -> f32 {
        let nearness = |source: Vec3| (1.0 - (place - source).norm() / self.reach).clamp(0.0, 1.0);
        self.strength * self.source.map_or(1.0, nearness)
    }
}
