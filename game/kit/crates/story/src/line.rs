//! A line of dialogue.

use fyrox::scene::sound::SoundBufferResource;
use magpie_core::tuning::prelude::*;

/// A voice and its captions, for the deed `Say`. Either may be left out.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a27")]
#[visit(optional)]
pub struct Line {
    /// Shown above each caption.
    pub(super) speaker: InheritableVariable<String>,
    /// It is heard alike from everywhere.
    pub(super) sound: InheritableVariable<Option<SoundBufferResource>>,
    /// Shown one after another.
    pub(super) captions: InheritableVariable<Vec<Caption>>,
}

/// Some of a line's words.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a28")]
#[visit(optional)]
pub struct Caption {
    /// How long it is shown.
    #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1)]
    pub seconds: f32,
    /// If empty, a pause.
    pub text: String,
}

impl Default for Caption {
    fn default() -> Self {
        Self { seconds: 3.0, text: String::new() }
    }
}

impl ScriptTrait for Line {}
