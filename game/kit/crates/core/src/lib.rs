//! What the features of `magpie-kit` meet through: the registry, the tick, and the types that they share.
//!
//! A game uses `magpie-kit`, which is all that is promised to stay.

mod ability;
mod camera;
mod character;
pub mod console;
pub mod controls;
mod deed;
pub mod events;
pub mod files;
mod gizmos;
pub mod look;
mod name;
pub mod overlay;
pub mod panics;
pub mod playtest;
pub mod progress;
mod registry;
pub mod scripts;
pub mod smoothing;
pub mod sound_scene;
pub mod space;
pub mod spelling;
mod tick;
pub mod tuning;
mod via_serde;
pub mod window;
pub mod world;

pub use ability::{Ability, MoveInfo};
pub use camera::{CameraOrders, CameraReport, FollowCamera, Group, Pose, RESUMING_PITCH, Rig, Shake, Subject, View};
pub use character::{Arrival, Character, Player, Ride, Travels};
pub use controls::{
    Action, Assists, Bindings, Buttons, Control, Controls, Device, GAMEPADS, Gamepads, InputContext, InputFrame,
    InputSource, MOST_DOWN,
};
pub use deed::{Change, Deed};
pub use events::{Alertness, CustomEvent, Event, GameEvent};
pub use gizmos::Gizmos;
pub use magpie_platform as platform;
pub use name::Name;
pub use playtest::{BotStep, Gaze, Observation, Sample, StepContext};
pub use progress::{Progress, Saved};
pub use registry::{Feature, Lent, Placed, Registry, Role, ScriptEntry, Unsaved};
pub use tick::{
    Behaviour, Frame, FrameRequest, Phase, SceneIndex, SceneRun, SceneState, Shown, States, Steering, Tick,
    WARM_UP_TICKS, player_in,
};
pub use via_serde::ViaSerde;
