//! Where the camera is, as the stages see it.

use crate::{
    space::{Shift, Vec3, forward, right, wrapped, yaw_between},
    tuning::prelude::*,
};
use fyrox::core::algebra::Vector2;

/// A camera at the end of an arm from the Focus Point, at which it looks.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Pose {
    /// The Focus Point before the sideways pan.
    pub pivot: Vec3,
    /// Metres to the right of the screen, so that she keeps her spot while the camera turns.
    pub pan: f32,
    /// In degrees, to the left of +Z.
    pub yaw: f32,
    /// In degrees, downwards.
    pub pitch: f32,
    /// Metres from the Focus Point back to the camera.
    pub length: f32,
}

impl Pose {
    /// The Focus Point.
    pub fn focus(&self) -> Vec3 {
        self.pivot + right(self.yaw) * self.pan
    }

    /// The way that it looks.
    pub fn forward(&self) -> Vec3 {
        forward(self.yaw, self.pitch)
    }

    /// Where the camera is.
    pub fn position(&self) -> Vec3 {
        self.position_at(self.length)
    }

    pub fn position_at(&self, length: f32) -> Vec3 {
        self.focus() - self.forward() * length
    }

    /// How far straight above the Focus Point something can be, and be seen within this tangent of
    /// the view's middle. With a negative tangent, how far below.
    pub fn room_on_screen(&self, tangent: f32) -> f32 {
        let (sine, cosine) = self.pitch.to_radians().sin_cos();
        // Seen from steeply above or below it is on screen at any height, but not at any distance.
        self.length * (tangent.abs() / (cosine + tangent * sine).max(0.3)).min(0.65)
    }

    /// By degrees of yaw and pitch, within the least and the greatest pitch.
    pub fn turned(&self, degrees: Vector2<f32>, (least, most): (f32, f32)) -> Self {
        Self { yaw: wrapped(self.yaw + degrees.x), pitch: (self.pitch + degrees.y).min(most).max(least), ..*self }
    }

    pub fn shifted(&self, shift: Shift) -> Self {
        Self { pivot: shift.point(self.pivot), yaw: shift.yaw(self.yaw), ..*self }
    }

    pub fn towards(&self, next: &Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            pivot: self.pivot.lerp(&next.pivot, share),
            pan: mix(self.pan, next.pan),
            yaw: yaw_between(self.yaw, next.yaw, share),
            pitch: mix(self.pitch, next.pitch),
            length: mix(self.length, next.length),
        }
    }
}
