//! What a game adds to the player camera, as scripts beside it.

use super::{CameraContext, LENS};
use magpie_core::{
    Pose, View,
    space::{wrapped, yaw_between},
    tuning::prelude::*,
    world::World,
};

/// Something that works with whichever rig is running. Collision comes after each of its parts.
pub trait CameraStage {
    /// Turns the camera as the player's hand does, before the rig places it. Returns degrees of yaw, to the left, and
    /// of pitch, downwards. She is steered by the outcome.
    fn turn(&mut self, _cx: &CameraContext, _pose: &Pose) -> [f32; 2] {
        [0.0; 2]
    }

    /// What the arm's length in the open is multiplied by, on this tick.
    fn zoom(&mut self, _cx: &CameraContext) -> f32 {
        1.0
    }

    /// Degrees that are added to the rig's field of view, on this tick.
    fn widen(&mut self, _cx: &CameraContext) -> f32 {
        0.0
    }

    /// Changes what is shown on this tick, as a shake does. It is never fed back, and she is not steered by it.
    fn effect(&mut self, _cx: &CameraContext, _view: &mut View) {}
}

/// A whole rig, which runs while the camera's `rig` is [`Rig::Custom`](magpie_core::Rig::Custom).
pub trait CameraRig {
    /// Takes the last tick's pose, already turned by the player, to this tick's, as if nothing were in the way.
    /// Returns the arm's wanted length, which collision then shortens. On a cut it is called eight times.
    fn place(&mut self, cx: &CameraContext, pose: &mut Pose) -> f32;
}

magpie_core::role!(CameraStage);
magpie_core::role!(CameraRig);

/// How far effects have moved the view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub(super) struct Offset(View);

impl Offset {
    /// None at all, if an effect has made something that is no number.
    pub fn between(plain: &View, shown: &View) -> Self {
        let (position, yaw) = (shown.position - plain.position, wrapped(shown.yaw - plain.yaw));
        let (pitch, field_of_view) = (shown.pitch - plain.pitch, shown.field_of_view - plain.field_of_view);
        let is_finite = (position.sum() + yaw + pitch + field_of_view).is_finite();
        if is_finite { Self(View { position, yaw, pitch, field_of_view }) } else { Self::default() }
    }

    pub fn towards(&self, next: &Self, share: f32) -> Self {
        Self(View { yaw: yaw_between(self.0.yaw, next.0.yaw, share), ..self.0.towards(&next.0, share) })
    }

    /// The view moved as far as there is room for, unless there is no offset.
    pub fn apply(&self, view: &View, world: &dyn World) -> Option<View> {
        (*self != Self::default()).then(|| View {
            position: world.reach(LENS, view.position, self.0.position),
            yaw: view.yaw + self.0.yaw,
            pitch: (view.pitch + self.0.pitch).clamp(-89.0, 89.0),
            field_of_view: (view.field_of_view + self.0.field_of_view).clamp(5f32.to_radians(), 150f32.to_radians()),
        })
    }
}
