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

mod abilities;
mod camera;
mod cards;
mod clock;
mod console;
mod controls;
mod events;
mod files;
mod flight;
mod gizmos;
mod heist;
mod herding;
#[cfg(test)]
mod in_a_scene;
mod levels;
mod live;
mod look;
mod movement;
mod overlay;
mod panics;
mod playtest;
mod plugin;
mod remote;
mod rope;
mod smoothing;
mod sound_scene;
mod space;
mod spelling;
mod start_state;
mod starter;
mod story;
mod tick;
mod tuning;
mod via_serde;
mod window;
mod workbench;
mod world;

pub use abilities::{Ability, Bubble, Crystal};
pub use camera::{PlayerCamera, Rig, Shot};
pub use controls::{Action, Controls};
pub use events::Event;
pub use flight::{Craft, Deliveries, Drone, FlightEvent, Post};
pub use heist::{Alertness, Checkpoint, Gate, Hint, Treasure, Watcher};
pub use herding::{Dog, Flock, FlowField, Fold, Order};
pub use levels::{Doorway, Level};
pub use look::{DropShadow, Fading, SeeThrough};
pub use movement::Thief;
pub use playtest::run_playtests;
pub use plugin::Kit;
pub use rope::Rope;
pub use starter::add_thief;
pub use story::{Change, Deed, Handheld, Line, Listener, Trigger, Unseen, Usable};
pub use window::open_window;
pub use world::{Hazard, Mover, Solid};

/// Shared with Magpie's own menus, editor and executor. No promise is made about these.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        camera::preview_shot,
        console::{complain, conclude, note_loss, print, say, with_options},
        controls::{Assists, Bindings, Control, Device, MenuInput, Press, key_letters},
        files::{decode, is_draft_of, move_home, read_text, replace_file, scene_named},
        flight::{Cockpit, DeliveryJob},
        gizmos::draw_gizmos,
        heist::{Progress, achievements},
        herding::turn_arrow,
        levels::LevelLoader,
        overlay::{Overlay, Painter},
        panics::quietly,
        playtest::run_playtests_in,
        remote::{Exchange, LevelStart, Mode, Preferences, Remote},
        sound_scene::SoundScene,
        spelling::{find_named, is_alike, suggestion},
        start_state::StartState,
        story::{blank_items, wiring_faults},
        tuning::kind_of,
        via_serde::ViaSerde,
        window::{event_loop, run_window},
        workbench::{FileChange, Notice, Watch, watch},
        world::fixed_triangles,
    };
}

use panics::quietly;
