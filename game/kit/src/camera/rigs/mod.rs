//! The rigs: each a short list of the shared stages.

mod chase;
mod custom;
mod first_person;
mod free_look;
mod keep;
mod spring_arm;

pub(super) use chase::Chase;
pub(super) use custom::Custom;
pub(super) use first_person::FirstPerson;
pub(super) use free_look::FreeLook;
pub(super) use keep::Keep;
pub(super) use spring_arm::SpringArm;

use super::{CameraContext, Pose, orbit::Orbit};
use crate::{space::Shift, tuning::prelude::*};
use serde::Deserialize;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A way for the camera to follow her.
// Stored by position, so only append.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a30")]
#[non_exhaustive]
pub enum Rig {
    /// An orbit that pans ahead and anticipates ledges.
    #[default]
    Keep,
    /// Through her eyes. She walks.
    FirstPerson,
    /// Close behind her, and in front of anything that would hide her.
    SpringArm,
    /// Far behind her, on three rings. It frames a flock, and turns by itself to keep her in sight.
    FreeLook,
    /// Behind her craft, and wider with speed. It takes over by itself while she flies.
    Chase,
    /// A script of the game's own, beside the camera's, that is a CameraRig.
    Custom,
}

pub(super) trait Stages {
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

    /// An arm that shortens by more than this many m/s has cut, and is not drawn on its way.
    fn fastest_slide(&self) -> f32 {
        30.0
    }

    /// Takes the last tick's pose, already turned by the player, to this tick's.
    fn run(&mut self, cx: &CameraContext, pose: &mut Pose);

    fn carry_on_from(&mut self, other: &Self, shift: Shift)
    where
        Self: Sized;
}
