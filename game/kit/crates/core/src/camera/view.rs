//! What is on screen, whoever chose it.

use crate::{
    Pose,
    space::{Shift, Vec3, forward, pitch_of, yaw_between, yaw_of},
    tuning::prelude::*,
};
use fyrox::scene::camera::{Camera, Projection};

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
    /// That of the first camera that is switched on, for a scene in which none of the kit's is.
    pub fn of_any_camera(graph: &Graph) -> Self {
        let mut cameras = graph.linear_iter().filter_map(|node| node.cast::<Camera>());
        let camera = cameras.find(|camera| camera.is_enabled() && camera.is_globally_enabled());
        let (position, look) = camera.map_or((Vec3::zeros(), Vec3::z()), |it| (it.global_position(), it.look_vector()));
        let field_of_view = match camera.map(Camera::projection) {
            Some(Projection::Perspective(lens)) => lens.fov,
            _ => 0.0,
        };
        Self { position, yaw: yaw_of(look), pitch: pitch_of(look), field_of_view }
    }

    pub fn of(pose: &Pose, field_of_view: f32) -> Self {
        Self { position: pose.position(), yaw: pose.yaw, pitch: pose.pitch, field_of_view }
    }

    /// With its Focus Point as far away as `subject` is.
    pub fn as_pose(&self, subject: Vec3) -> Pose {
        let (length, Self { yaw, pitch, .. }) = ((subject - self.position).norm(), *self);
        Pose { pivot: self.position + forward(yaw, pitch) * length, pan: 0.0, yaw, pitch, length }
    }

    pub fn towards(&self, next: &Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            position: self.position.lerp(&next.position, share),
            yaw: yaw_between(self.yaw, next.yaw, share),
            pitch: mix(self.pitch, next.pitch),
            field_of_view: mix(self.field_of_view, next.field_of_view),
        }
    }

    pub fn shifted(&self, shift: Shift) -> Self {
        Self { position: shift.point(self.position), yaw: shift.yaw(self.yaw), ..*self }
    }
}
