//! The camera of `magpie-kit`: rigs, each a short list of stages that pass a pose along.
#![warn(missing_docs)]

mod arm;
mod aside;
mod detour;
mod eyes;
mod focus;
mod following;
mod foresight;
mod framing;
mod held_stick;
mod offset;
mod orbit;
mod other_character;
mod pan;
mod player;
mod pursuit;
mod rig_blend;
mod rigs;
mod rings;
mod sightline;
mod systems;
mod terrain;
mod vertical_pan;
mod whiskers;

pub use framing::Framed;
pub use player::{Aim, PlayerCamera};

use magpie_core::{FollowCamera, Phase, Registry, Unsaved};
use magpie_director::{CAMERA, CLEARANCE, CameraContext, LEAST_CLEARANCE, LENS};

/// [`PlayerCamera`], with its controls and shots.
pub fn register(registry: &mut Registry) {
    registry
        .script::<PlayerCamera>("Player Camera")
        .role::<dyn FollowCamera>()
        .gizmo(PlayerCamera::draw_gizmo)
        .unsaved(Unsaved::Everything);
    registry.script::<Framed>("Framed").behaviour(Phase::Follow);
    registry.system(Phase::Look, systems::turn_cameras);
    registry.system(Phase::Cameras, systems::follow_targets);
    registry.draw_system(systems::draw_cameras);
    registry.editors(PlayerCamera::register_editors);
    magpie_director::register(registry);
}
