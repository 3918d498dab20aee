//! The rigs: each a short list of the shared stages.

mod chase;
mod custom;
mod first_person;
mod free_look;
mod keep;
mod shoulder;
mod spring_arm;

use super::{CameraContext, arm::Arm, orbit::Orbit};
use magpie_core::{Pose, space::Shift};

pub(super) use chase::Chase;
pub(super) use custom::Custom;
pub(super) use first_person::FirstPerson;
pub(super) use free_look::FreeLook;
pub(super) use keep::Keep;
pub(super) use shoulder::Shoulder;
pub(super) use spring_arm::SpringArm;

/// A rig whose values are a field of the camera's script.
pub(super) trait BuiltInRig {
    fn orbit(&self) -> &Orbit;

    /// The arm's length in the open, at this pitch.
    fn full_length(&self, pitch: f32) -> f32;

    /// Where it looks in the open, above the feet of someone this tall.
    fn pivot_height(&self, height: f32) -> f32;

    /// The least and the greatest pitch.
    fn pitch_limits(&self) -> (f32, f32) {
        self.orbit().pitch_limits()
    }

    /// How much of the player's turning up and down it takes, at this pitch.
    fn pitch_pace(&self, _pitch: f32) -> f32 {
        1.0
    }

    /// Degrees that it adds to its field of view at present.
    fn wider(&self) -> f32 {
        0.0
    }

    /// Its collision, unless it has no arm.
    fn arm(&self) -> Option<&Arm>;

    /// Takes the last tick's pose, already turned by the player, to this tick's.
    fn run(&mut self, cx: &CameraContext, pose: &mut Pose);

    fn carry_on_from(&mut self, other: &Self, shift: Shift)
    where
        Self: Sized;
}
