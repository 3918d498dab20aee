//! What lies over any camera rig of `magpie-kit`: the seams for stages, the player's controls, shots and split screen.

mod context;
mod controls;
mod director;
mod preview;
mod rail;
mod seams;
mod shot;
mod split_screen;

pub use context::CameraContext;
pub use controls::{
    LOCK_ON, LockEvent, LockOn, LockTarget, RECENTRE, Recentre, SWAP_SHOULDER, Shaking, SpeedView, Tremor, ZOOM_IN,
    ZOOM_OUT, Zoom,
};
pub use director::{Director, DirectorInput};
pub use preview::preview_shot;
pub use seams::{CameraRig, CameraStage};
pub use shot::Shot;
pub use split_screen::SplitScreen;

use magpie_core::{Phase, Registry, register_groups, smoothing::Ease, world::Probe};

/// The gap that the camera keeps from surfaces, in metres.
pub const CLEARANCE: f32 = 0.2;
pub const CAMERA: Probe = Probe::Ball(CLEARANCE);
/// The gap below which it cuts. The near plane is made to fit inside this.
pub const LEAST_CLEARANCE: f32 = 0.09;
pub const LENS: Probe = Probe::Ball(LEAST_CLEARANCE);

/// Shots, the marks that the controls go by, and the buttons for recentring and zoom.
pub fn register(registry: &mut Registry) {
    registry.script::<Shot>("Shot").gizmo(Shot::draw_gizmo).needs(Shot::needs_its_rail);
    registry
        .script::<Tremor>("Tremor")
        .behaviour(Phase::Follow)
        .gizmo(Tremor::draw_gizmo)
        .needs(Tremor::needs_its_event);
    registry.script::<LockTarget>("Lock Target").behaviour(Phase::Cameras).gizmo(LockTarget::draw_gizmo);
    registry.spare_action(RECENTRE, "R", "R3");
    registry.spare_action(ZOOM_IN, "Z", "RB");
    registry.spare_action(ZOOM_OUT, "X", "LB");
    registry.event_word("lock_on");
    registry.event_word("lock_off");
    registry.editors(|editors| {
        register_groups!(editors: Recentre, Zoom, Shaking, LockOn, SpeedView);
        editors.register_inheritable_enum::<shot::Framing, _>();
        editors.register_inheritable_enum::<Ease, _>();
    });
}

/// The buttons `lock_on` and `swap_shoulder`, for a game that has a use for them.
pub fn aiming_buttons(registry: &mut Registry) {
    registry.spare_action(LOCK_ON, "Middle Click", "B");
    registry.spare_action(SWAP_SHOULDER, "V", "L3");
}
