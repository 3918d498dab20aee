//! A third-person character, her camera and a playtest runner, for any Fyrox game.
//!
//! Add [`Kit`] to the executor and to the editor, then drag "A Thief" from the editor's Asset
//! Browser into a scene, or call [`add_thief`]. Each script also works alone: [`KeepCamera`] follows any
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

mod abilities;
mod camera;
mod controls;
mod events;
#[cfg(test)]
mod in_a_scene;
mod level;
mod look;
mod movement;
mod panics;
mod playtest;
mod plugin;
mod smoothing;
mod space;
mod spelling;
mod starter;
mod tick;
mod tuning;
mod window;
mod world;

pub use abilities::{Ability, Bubble, Crystal};
pub use camera::KeepCamera;
pub use controls::{Action, Controls};
pub use level::load_level;
pub use look::{DropShadow, SeeThrough};
pub use movement::Thief;
pub use playtest::run_playtests;
pub use plugin::Kit;
pub use starter::add_thief;
pub use window::open_window;
pub use world::{Hazard, Mover, Solid};

/// Shared with Magpie's own editor and executor. No promise is made about these.
#[doc(hidden)]
pub mod internal {
    pub use crate::{level::Library, panics::quietly, spelling::suggestion, window::run_window};
}

use panics::quietly;
