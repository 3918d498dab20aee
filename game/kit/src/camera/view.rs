//! What is on screen, whoever chose it.

use super::Pose;
use crate::{
    space::{Shift, Vec3, forward, yaw_between},
    tuning::prelude::*,
};

/// What is on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
#[visit(optional)]
pub struct View {
    /// Of the lens.
    pub position: Vec3,
    /// In degrees, to the left of +Z.
    pub yaw: f32,
    /// In degrees, downwards.
    pub pitch: f32,
    /// Vertical, in radians.
    pub field_of_view: f32,
}

impl View {
    pub(crate) fn of(pose: &Pose, field_of_view: f32) -> Self {
        Self { position: pose.position(), yaw: pose.yaw, pitch: pose.pitch, field_of_view }
    }

    /// With its Focus Point as far away as `subject` is.
    pub(crate) fn as_pose(&self, subject: Vec3) -> Pose {
        let (length, Self { yaw, pitch, .. }) = ((subject - self.position).norm(), *self);
        Pose { pivot: self.position + forward(yaw, pitch) * length, pan: 0.0, yaw, pitch, length }
    }

    pub(crate) fn towards(&self, next: &Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            position: self.position.lerp(&next.position, share),
            yaw: yaw_between(self.yaw, next.yaw, share),
            pitch: mix(self.pitch, next.pitch),
            field_of_view: mix(self.field_of_view, next.field_of_view),
        }
    }

    pub(crate) fn shifted(&self, shift: Shift) -> Self {
        Self { position: shift.point(self.position), yaw: shift.yaw(self.yaw), ..*self }
    }
}
