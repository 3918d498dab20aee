//! What other features may know of a camera, and ask of it.

mod pose;
mod rig;
mod shake;
mod subject;
mod view;

pub use pose::Pose;
pub use rig::Rig;
pub use shake::Shake;
pub use subject::Subject;
pub use view::View;

use crate::{
    space::{Shift, Vec3, forward},
    tuning::prelude::*,
};
use std::any::Any;

/// How far a camera looks down where play resumes, as at a checkpoint; in degrees.
pub const RESUMING_PITCH: f32 = 15.0;

/// A camera that follows a character, as `PlayerCamera` does. The story, doorways and playtests know it only as this.
pub trait FollowCamera: Any {
    /// The node that it follows.
    fn target(&self) -> Handle<Node>;

    /// How far above its feet the origin is of a target that is no [`Character`](crate::Character).
    fn origin_height(&self) -> f32;

    /// How it stands now.
    fn report(&self) -> CameraReport;

    /// Whether a shot keeps the player's input from her.
    fn locks_input(&self, graph: &Graph) -> bool;

    /// Whether such a shot may be skipped by now.
    fn can_skip(&self, graph: &Graph) -> bool;

    /// Cuts out of it.
    fn skip(&mut self, graph: &Graph);

    /// The rig that it starts with.
    fn set_rig(&mut self, rig: Rig);

    /// Looks this way from now on, since she has been put somewhere.
    fn face(&mut self, yaw: f32);

    /// The same, perhaps before its first tick. It is on `node`.
    fn start_facing(&mut self, yaw: f32, node: Handle<Node>, graph: &mut Graph);

    /// For a respawn, after which the deed that would have ended them may never come.
    fn end_endless_shots(&mut self, graph: &Graph);

    /// For a scene that wakes.
    fn forget_shots(&mut self);

    /// Goes on, beyond a doorway, with what the other was doing.
    fn carry_on_from(&mut self, other: &dyn FollowCamera, shift: Shift, is_new_scene: bool);
}

crate::role!(FollowCamera);

/// How a [`FollowCamera`] stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct CameraReport {
    /// Whom the pose was made for. None before its first tick.
    pub subject: Option<Subject>,
    /// With any shots.
    pub pose: Pose,
    /// With any effects too.
    pub pose_on_screen: Pose,
    /// Vertical, in radians.
    pub field_of_view: f32,
    /// The yaw that she is steered by.
    pub heading: f32,
    /// The yaw that she is to face wherever she goes, while she strafes.
    pub faces: Option<f32>,
    /// What it is locked on to.
    pub locked_on: Option<Handle<Node>>,
    /// How hard the gamepad is to rumble, from 0 to 1.
    pub rumble: f32,
    /// Props that are within this many metres of the lens, and in its way, fade.
    pub fades_within: f32,
    /// The screen shows what her eyes see.
    pub is_first_person: bool,
    /// The collision groups that stop it.
    pub stopped_by: u32,
    /// The shares of the screen's height that it keeps her within: the safe frame and the outer.
    pub frames: Option<[f32; 2]>,
    /// The height of the ledge that it is starting towards.
    pub chosen_ledge: Option<f32>,
}

impl CameraReport {
    /// Without effects.
    pub fn view(&self) -> View {
        View::of(&self.pose, self.field_of_view)
    }

    /// The direction that she is steered by.
    pub fn forward(&self) -> Vec3 {
        forward(self.heading, self.pose.pitch)
    }
}

/// What is asked of the player's camera. It takes these up in [`Phase::Look`](crate::Phase::Look).
#[derive(Debug, Default)]
pub struct CameraOrders {
    /// The rig to change to.
    pub rig: Option<Rig>,
    /// Shots that are wanted on this tick, each with the volume of the place that wants it. The smallest wins.
    pub held_shots: Vec<(Handle<Node>, f32)>,
    /// Shots to play, and with false to end.
    pub shots: Vec<(Handle<Node>, bool)>,
    /// What to keep in view along with her, on this tick. Set it by [`Phase::Follow`](crate::Phase::Follow).
    pub framed: Vec<Group>,
    /// Jolts, which are taken up in [`Phase::Cameras`](crate::Phase::Cameras).
    pub shakes: Vec<Shake>,
    /// Nodes whose `Tremor` is to be set off.
    pub tremors: Vec<Handle<Node>>,
}

/// Something to keep in view: one thing, or several such as a flock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Group {
    /// Their middle.
    pub centre: Vec3,
    /// Most of them are within this many metres of that.
    pub radius: f32,
    /// How much it counts. She counts for 1.
    pub weight: f32,
}
