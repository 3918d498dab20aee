//! What a game adds to the player camera, as scripts beside it.

use super::CameraContext;
use magpie_core::{Pose, View};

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
