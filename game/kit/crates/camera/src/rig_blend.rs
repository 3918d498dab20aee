//! From one rig to another. Only the new one runs, and the gap from the old one's last view fades away.

use super::{CameraContext, focus, pan, sightline};
use magpie_core::{
    Pose,
    smoothing::Ease,
    space::{Shift, Vec3},
    tuning::prelude::*,
};

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct RigBlend {
    /// The old pose less the new one.
    gap: Pose,
    /// The same, in degrees.
    field_of_view: f32,
    /// From 1 to 0.
    left: f32,
}

impl RigBlend {
    pub fn between(old: &Pose, new: &Pose, field_of_view: f32) -> Self {
        let (pivot, pan, pitch) = (old.pivot - new.pivot, old.pan - new.pan, old.pitch - new.pitch);
        Self { gap: Pose { pivot, pan, yaw: 0.0, pitch, length: old.length - new.length }, field_of_view, left: 1.0 }
    }

    /// How much of the old rig still shows, from 1 to 0.
    pub fn weight(&self) -> f32 {
        Ease::Smooth.at(self.left)
    }

    pub fn field_of_view(&self) -> f32 {
        self.field_of_view * self.weight()
    }

    pub fn shifted(&self, shift: Shift) -> Self {
        Self { gap: Pose { pivot: shift.vector(self.gap.pivot), ..self.gap }, ..*self }
    }

    /// What is shown for the rig's own pose. Collision comes last; `camera` is where that was.
    pub fn apply(&mut self, cx: &CameraContext, own: &Pose, camera: Vec3, seconds: f32) -> Pose {
        self.left = if cx.is_cut { 0.0 } else { (self.left - cx.dt / seconds.max(cx.dt)).max(0.0) };
        let (weight, gap) = (self.weight(), self.gap);
        if weight == 0.0 {
            return *own;
        }
        let mut pose = Pose {
            pivot: own.pivot + gap.pivot * weight,
            pan: own.pan + gap.pan * weight,
            yaw: own.yaw,
            pitch: (own.pitch + gap.pitch * weight).clamp(-89.0, 89.0),
            length: (own.length + gap.length * weight).max(0.0),
        };
        focus::keep_clear(cx, &mut pose);
        pan::keep_clear(cx.world, &mut pose);
        let wanted = pose.length;
        sightline::keep_clear(cx.world, &mut pose, camera);
        // Once a wall has brought it in, it does not spring back out.
        self.gap.length -= (wanted - pose.length) / weight;
        sightline::double_check(cx, &mut pose);
        pose
    }
}
