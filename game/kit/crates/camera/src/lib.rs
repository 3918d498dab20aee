//! The camera of `magpie-kit`: rigs, each a short list of stages that pass a pose along, and the shots that a
//! director lays over them.
#![warn(missing_docs)]

mod arm;
mod aside;
mod controls;
mod detour;
mod director;
mod eyes;
mod focus;
mod following;
mod foresight;
mod framing;
mod held_stick;
mod orbit;
mod other_character;
mod pan;
mod player;
mod preview;
mod pursuit;
mod rail;
mod rig_blend;
mod rigs;
mod rings;
mod seams;
mod shot;
mod sightline;
mod split_screen;
mod systems;
mod terrain;
mod vertical_pan;
mod whiskers;

pub use controls::{LOCK_ON, LockEvent, LockTarget, RECENTRE, SWAP_SHOULDER, Tremor, ZOOM_IN, ZOOM_OUT};
pub use framing::Framed;
pub use player::{Aim, PlayerCamera};
pub use preview::preview_shot;
pub use seams::{CameraRig, CameraStage};
pub use shot::Shot;
pub use split_screen::SplitScreen;

use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use magpie_core::{
    Assists, Controls, Event, FollowCamera, Group, Phase, Registry, Subject, Unsaved,
    space::Vec3,
    world::{Hit, Probe, World},
};

/// The gap that the camera keeps from surfaces, in metres.
const CLEARANCE: f32 = 0.2;
const CAMERA: Probe = Probe::Ball(CLEARANCE);
/// The gap below which it cuts. The near plane is made to fit inside this.
const LEAST_CLEARANCE: f32 = 0.09;
const LENS: Probe = Probe::Ball(LEAST_CLEARANCE);

/// [`PlayerCamera`] with its buttons for recentring and zoom, shots, and the marks that it goes by.
pub fn register(registry: &mut Registry) {
    registry
        .script::<PlayerCamera>("Player Camera")
        .role::<dyn FollowCamera>()
        .gizmo(PlayerCamera::draw_gizmo)
        .unsaved(Unsaved::Everything);
    registry.script::<Shot>("Shot").gizmo(Shot::draw_gizmo).needs(Shot::needs_its_rail);
    registry.script::<Framed>("Framed").behaviour(Phase::Follow);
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
    registry.system(Phase::Look, systems::turn_cameras);
    registry.system(Phase::Cameras, systems::follow_targets);
    registry.draw_system(systems::draw_cameras);
    registry.editors(PlayerCamera::register_editors);
}

/// The buttons `lock_on` and `swap_shoulder`, for a game that has a use for them.
pub fn aiming_buttons(registry: &mut Registry) {
    registry.spare_action(LOCK_ON, "Middle Click", "B");
    registry.spare_action(SWAP_SHOULDER, "V", "L3");
}

/// What every stage may know about this tick.
#[derive(Clone, Copy)]
pub struct CameraContext<'a> {
    /// Seconds.
    pub dt: f32,
    /// Whom the camera follows.
    pub subject: Subject,
    /// The scene.
    pub graph: &'a Graph,
    /// What has happened to the player on this tick. Any other character's camera gets none.
    pub events: &'a [Event],
    /// The nodes that have a script.
    pub scripted: &'a [Handle<Node>],
    /// Of the one who is followed. They are at rest during a shot, and in flight.
    pub controls: &'a Controls,
    world: &'a dyn World,
    /// That, and the things that the camera passes through and that stop her, such as a tree.
    scenery: &'a dyn World,
    /// What is to be kept in view along with her.
    pub framed: &'a [Group],
    /// Where she is steered: right and forward.
    pub steering: Vector2<f32>,
    /// Degrees a second of yaw and pitch that the player's hand asks for on this tick.
    pub hand: Vector2<f32>,
    /// Degrees a second by which the camera is turning, a little smoothed. For a rig, stages' turns are included.
    pub turning: Vector2<f32>,
    /// The least and the greatest pitch.
    pitch_limits: (f32, f32),
    /// The arm's length in the open.
    full_length: f32,
    /// What stages have multiplied that by.
    zoom: f32,
    /// The player, a lock-on or recentring is pointing it, and the rig is not to turn it too.
    is_aimed: bool,
    /// The tangent of half the vertical field of view.
    pub half_view: f32,
    /// The help that the player has asked for. Heed `calm_camera`.
    pub assists: Assists,
    /// There is no past to ease from: every stage goes straight to its goal.
    pub is_cut: bool,
}

impl CameraContext<'_> {
    /// The first thing that would stop the camera, met by `probe` on its way from `from` along `path`.
    pub fn cast(&self, probe: Probe, from: Vec3, path: Vec3) -> Option<Hit> {
        self.world.cast(probe, from, path)
    }

    /// Where she will have got to, on the level, in `seconds`; as an offset from where she is.
    fn run_ahead(&self, seconds: f32) -> Vec3 {
        let (from, path) = (self.subject.core(), magpie_core::space::flat(self.subject.velocity) * seconds);
        self.world.reach(Probe::Ball(self.subject.radius * 0.85), from, path) - from
    }
}
