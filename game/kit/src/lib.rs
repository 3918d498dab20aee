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
mod exchange;
pub mod features;
mod files;
mod flight;
mod gizmos;
mod heist;
mod herding;
mod host;
#[cfg(test)]
mod in_a_scene;
mod levels;
mod live;
mod look;
mod movement;
mod name;
mod overlay;
mod panics;
mod playtest;
mod plugin;
mod registry;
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
pub use camera::{CameraContext, CameraRig, CameraStage, PlayerCamera, Pose, Rig, Shot, Subject, View};
pub use controls::{
    Action, Assists, Bindings, Control, Controls, Device, InputContext, InputFrame, InputSource, MenuInput, Press,
};
pub use events::{CustomEvent, Event, GameEvent};
pub use exchange::{LevelStart, Mode, Preferences};
pub use flight::{Craft, Deliveries, Drone, FlightEvent, Post};
pub use heist::{Alertness, Checkpoint, Gate, Hint, Progress, Saved, Treasure, Watcher};
pub use herding::{Dog, Flock, FlowField, Fold, Order};
pub use host::Host;
pub use levels::{Doorway, Level};
pub use look::{DropShadow, Fading, SeeThrough};
pub use movement::{Body, Freedom, Gait, Jump, Motion, Move, MoveInfo, Run, Senses, State, Step, Thief};
pub use name::Name;
pub use playtest::{Observation, run_playtests};
pub use plugin::Kit;
pub use registry::{Feature, Registry, Role, ScriptEntry};
pub use rope::Rope;
pub use start_state::StartState;
pub use starter::add_thief;
pub use story::{Change, Deed, Handheld, Line, Listener, Trigger, Unseen, Usable};
pub use tick::{Behaviour, DeedScript, Phase, Tick};
pub use tuning::Transient;
pub use window::open_window;
pub use world::{Hazard, Hit, Mover, Probe, Solid};

/// What a file that declares a script needs from Fyrox, for `use magpie_kit::prelude::*`.
pub mod prelude {
    pub use crate::tuning::prelude::{Graph, Handle, InheritableVariable, Node, SceneGraph, ScriptTrait};
    pub use fyrox::core::{algebra::Vector3, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
}

/// Shared with Magpie's own menus, editor and executor. No promise is made about these.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        camera::preview_shot,
        console::{complain, conclude, note_loss, print, say, with_options},
        controls::key_letters,
        exchange::Exchange,
        files::{decode, is_draft_of, move_home, read_text, replace_file, scene_named},
        flight::{Cockpit, DeliveryJob},
        gizmos::draw_gizmos,
        heist::achievements,
        herding::turn_arrow,
        levels::LevelLoader,
        overlay::{Overlay, Painter},
        panics::quietly,
        playtest::run_playtests_in,
        sound_scene::SoundScene,
        spelling::{find_named, is_alike, suggestion},
        story::{blank_items, wiring_faults},
        tuning::kind_of,
        via_serde::ViaSerde,
        window::{event_loop, run_window},
        workbench::{FileChange, Notice, Watch, watch},
        world::fixed_triangles,
    };
}

use panics::quietly;
