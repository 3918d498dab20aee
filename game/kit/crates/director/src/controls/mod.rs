//! The stages that every rig has. Each is a [`CameraStage`](crate::CameraStage), as a game's own are.

mod lock_on;
mod lock_target;
mod recentre;
mod shaking;
mod speed_view;
mod tremor;
mod zoom;

pub use lock_on::LockOn;
pub use lock_target::{LockEvent, LockTarget};
pub use recentre::Recentre;
pub use shaking::Shaking;
pub use speed_view::SpeedView;
pub use tremor::Tremor;
pub use zoom::Zoom;

use magpie_core::Action;

/// Swings the camera behind her.
pub const RECENTRE: Action = Action::new("recentre");
/// Brings it closer.
pub const ZOOM_IN: Action = Action::new("zoom_in");
/// Takes it further away.
pub const ZOOM_OUT: Action = Action::new("zoom_out");
/// Locks on to a [`LockTarget`], and lets go.
pub const LOCK_ON: Action = Action::new("lock_on");
/// Moves the shoulder rig to her other side.
pub const SWAP_SHOULDER: Action = Action::new("swap_shoulder");
