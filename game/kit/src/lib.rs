//! A third-person character, her camera and a playtest runner, for any Fyrox game.
//!
//! Add [`Kit`] to the executor and to the editor, then drag "A Thief" from the editor's Asset
//! Browser into a scene, or call [`add_thief`]. Each script also works alone: [`PlayerCamera`] follows any
//! node, and [`SeeThrough`] outlines any mesh.
//!
//! ```no_run
//! use fyrox::{engine::executor::Executor, event_loop::EventLoop};
//!
//! let mut executor = Executor::new(EventLoop::new().ok());
//! executor.add_plugin(magpie_kit::Kit::default());
//! executor.run();
//! ```

#![warn(missing_docs)]

mod editor_aids;
mod launch;
mod levels;
mod plugin;
mod project;
mod starter;
pub mod tooling;
mod traits;

pub use launch::Launch;
pub use magpie_camera::{Aim, Framed, PlayerCamera};
pub use magpie_character::{
    Body, Bubble, Crystal, Freedom, Gait, Hazard, Jump, Motion, Rope, Run, Senses, State, Step, Surface, Thief,
};
pub use magpie_core::{
    Ability, Action, Alertness, Arrival, Assists, Bindings, CameraOrders, CameraReport, Change, Control, Controls,
    CustomEvent, Deed, Device, Event, Frame, FrameRequest, Gizmos, Group, InputContext, InputFrame, MoveInfo, Name,
    Observation, Phase, Placed, Player, Pose, Progress, Registry, Ride, Rig, Sample, SceneIndex, ScriptEntry, Shake,
    Shown, States, Steering, StepContext, Subject, Tick, Unsaved, ViaSerde, View,
    look::Pattern,
    playtest::Target,
    role, scripts,
    sound_scene::SoundScene,
    space,
    tuning::Transient,
    window::open_window,
    world::{Hit, Mover, Probe, STOPS_CAMERA, STOPS_THIEF, SceneWorld, Solid},
};
pub use magpie_director::{CameraContext, LockEvent, LockTarget, Shot, Tremor};
pub use magpie_figure::{ClipRow, DropShadow, Dust, Fading, Figure, Puppet, SeeThrough, ViewCell};
#[cfg(feature = "flight")]
pub use magpie_flight::{self as flight, Craft, Deliveries, Drone, FlightEvent, Post};
#[cfg(feature = "herding")]
pub use magpie_herding::{self as herding, Dog, Flock, FlowField, Fold, Order};
pub use magpie_live::{Host, MenuInput, Mode, Preferences, Press, Status};
pub use magpie_moves::{
    AirJump, Conveyor, Crouch, Crumbling, Ice, LongJump, OneWay, SkidFlip, Slide, Spring, WallSlide,
};
pub use magpie_racing::{self as racing, Countdown, Trial};
pub use magpie_runtime::{LevelStart, LightZone, StartState};
pub use magpie_scenery::{Thrift, pattern_under};
pub use magpie_story::{
    Checkpoint, Cue, Doorway, Gate, Handheld, Hint, Level, Line, Listener, Treasure, Trigger, Unseen, Usable, Watcher,
    achievements,
};
pub use plugin::{Kit, merge_scenery, run_playtests};
pub use project::Project;
pub use starter::add_thief;
pub use traits::*;

/// What a file that declares a script needs from Fyrox, for `use magpie_kit::prelude::*`.
pub mod prelude {
    pub use fyrox::core::{algebra::Vector3, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
    pub use magpie_core::tuning::prelude::{Graph, Handle, InheritableVariable, Node, SceneGraph, ScriptTrait};
}

/// The camera's buttons.
pub mod camera {
    pub use magpie_director::{LOCK_ON, RECENTRE, SWAP_SHOULDER, ZOOM_IN, ZOOM_OUT, aiming_buttons};
}

/// Drawing over the scene as the kit's own cards do, for a game's HUD and menus.
pub mod overlay {
    pub use magpie_core::overlay::{Overlay, Painter};
    pub use magpie_live::Notice;
}
