//! The rigs by name, as scenes and deeds store them.

use crate::tuning::prelude::*;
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
    /// Close behind one shoulder. She faces the view, and strafes.
    Shoulder,
}
