//! What a stage or a rig is told.

use fyrox::core::algebra::Vector2;
use magpie_core::{
    Assists, Controls, Event, Group, Subject,
    space::{Vec3, flat},
    tuning::prelude::*,
    world::{Hit, Probe, World},
};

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
    /// For casts that stop where the camera would.
    pub world: &'a dyn World,
    /// That, and the things that the camera passes through and that stop her, such as a tree.
    pub scenery: &'a dyn World,
    /// What is to be kept in view along with her.
    pub framed: &'a [Group],
    /// Where she is steered: right and forward.
    pub steering: Vector2<f32>,
    /// Degrees a second of yaw and pitch that the player's hand asks for on this tick.
    pub hand: Vector2<f32>,
    /// Degrees a second by which the camera is turning, a little smoothed. For a rig, stages' turns are included.
    pub turning: Vector2<f32>,
    /// The least and the greatest pitch.
    pub pitch_limits: (f32, f32),
    /// The arm's length in the open.
    pub full_length: f32,
    /// What stages have multiplied that by.
    pub zoom: f32,
    /// The player, a lock-on or recentring is pointing it, and the rig is not to turn it too.
    pub is_aimed: bool,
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
    pub fn run_ahead(&self, seconds: f32) -> Vec3 {
        let (from, path) = (self.subject.core(), flat(self.subject.velocity) * seconds);
        self.world.reach(Probe::Ball(self.subject.radius * 0.85), from, path) - from
    }
}
