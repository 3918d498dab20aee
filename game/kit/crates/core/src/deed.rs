//! Everything that can be made to happen.

use crate::tuning::prelude::*;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Something that a listener, a trigger, a usable thing or `Kit::perform` makes happen.
// Stored by position, and games build these, so only append whole variants.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider, AsRefStr, EnumString, VariantNames)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a20")]
#[non_exhaustive]
pub enum Deed {
    /// Nothing has been chosen yet.
    #[default]
    Nothing,
    /// Enables a node.
    Show {
        /// It is seen, is solid and works again, with all below it.
        node: Handle<Node>,
    },
    /// Disables a node.
    Hide {
        /// It is not seen, not solid and does nothing, with all below it.
        node: Handle<Node>,
    },
    /// Moves and turns a node.
    Move {
        /// If there are solids below it, it has to be a rigid body.
        node: Handle<Node>,
        /// It ends with this node's position and rotation.
        to: Handle<Node>,
        /// How long it takes.
        #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1)]
        seconds: f32,
    },
    /// Opens a gate for good.
    Open {
        /// A node with the Gate script.
        gate: Handle<Node>,
    },
    /// Plays a sound from its beginning.
    PlaySound {
        /// A Sound node.
        sound: Handle<Node>,
    },
    /// Says a line, in place of any other.
    Say {
        /// A node with the Line script.
        line: Handle<Node>,
    },
    /// Stops the line that is being said.
    StopLine,
    /// Lays a shot over all others, until its time is up or it is ended.
    PlayShot {
        /// A node with the Shot script.
        shot: Handle<Node>,
    },
    /// Falls back to the shot before.
    EndShot {
        /// A node with the Shot script.
        shot: Handle<Node>,
    },
    /// Wakes a level, or puts one to sleep.
    ChangeLevel {
        /// A node of this scene with the Level script, or else a scene file beside this one, by its name.
        level: String,
        /// What is done with it.
        change: Change,
        /// If not empty, she is put at the node of this name, facing its +Z.
        arrival: String,
    },
    /// Every level goes back to its first state, and she loses all that she has achieved.
    ResetWorld,
    /// Completes a quest.
    Complete {
        /// Its name in saved games, so never change it.
        quest: String,
    },
    /// Makes a quest undone again.
    ResetQuest {
        /// Its name.
        quest: String,
    },
    /// Blends the player camera to a rig, for as long as she is in this scene.
    UseRig {
        /// Its values are on the camera.
        rig: crate::Rig,
    },
    /// Puts her aboard a flying machine, at its dock. A listener that catches up does this too.
    Board {
        /// A node with the Craft script.
        craft: Handle<Node>,
    },
    /// Sets off a script of the game's own.
    Run {
        /// A node with a script that is a DeedScript.
        node: Handle<Node>,
    },
    /// Shakes the cameras that are near a node.
    Shake {
        /// A node with the Tremor script.
        tremor: Handle<Node>,
    },
}

impl Deed {
    /// A name for it, if a saved game holds what comes of it.
    pub fn saved_as(&self) -> Option<String> {
        match self {
            Self::ChangeLevel { level, change, .. } => Some(format!("{} {level}", change.as_ref())),
            Self::Complete { quest } | Self::ResetQuest { quest } => Some(format!("{} {quest}", self.as_ref())),
            _ => None,
        }
    }
}

/// What [`Deed::ChangeLevel`] does with a level.
// Stored by position, so only append.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a21")]
#[non_exhaustive]
pub enum Change {
    /// It is activated, and the others are deactivated.
    #[default]
    Alone,
    /// It is added to those that are active. Of whole scenes, only one ever is.
    Add,
    /// It is deactivated.
    Deactivate,
    /// It goes back to its first state.
    Reset,
    /// Of it and its siblings, the active one gives way to the next.
    Advance,
}
