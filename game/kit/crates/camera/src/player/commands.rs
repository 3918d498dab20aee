//! The camera as a game's code reads and works it, whatever it follows.

use super::PlayerCamera;
use fyrox::core::algebra::Vector2;
use magpie_core::{
    Rig, Shake,
    space::{Vec3, wrapped},
    tuning::prelude::*,
    world::{Probe, STOPS_THIEF, SceneWorld, Solid, World},
};

/// What has been asked for since the last tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Commands {
    yaw: Option<f32>,
    pitch: Option<f32>,
    distance: Option<f32>,
    is_snapped: bool,
    has_new_target: bool,
    /// To play, and with false to end.
    pub shots: Vec<(Handle<Node>, bool)>,
    pub shakes: Vec<Shake>,
}

/// What the middle of the view points at.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    /// The node with the `Solid`, or else the rigid body. Merged scenery is all one body.
    pub node: Handle<Node>,
    /// Where it is met.
    pub point: Vec3,
    /// Points out of its surface.
    pub normal: Vec3,
}

/// In metres.
const DISTANCES: (f32, f32) = (0.6, 1000.0);

impl Commands {
    /// Whether it is to cut, and whether its target is new.
    pub fn take_jumps(&mut self) -> (bool, bool) {
        (std::mem::take(&mut self.is_snapped), std::mem::take(&mut self.has_new_target))
    }
}

/// What is set takes effect on the next tick, under collision. A value that is no number is ignored.
impl PlayerCamera {
    /// The rig's, in degrees to the left of +Z.
    pub fn yaw(&self) -> f32 {
        self.commands.yaw.unwrap_or(self.memory.own.yaw)
    }

    /// Turns it at once.
    pub fn set_yaw(&mut self, degrees: f32) {
        self.commands.yaw = Some(wrapped(degrees)).filter(|it| it.is_finite()).or(self.commands.yaw);
        self.recentre.cancel();
    }

    /// The rig's, in degrees downwards.
    pub fn pitch(&self) -> f32 {
        self.commands.pitch.unwrap_or(self.memory.own.pitch)
    }

    /// Tilts it at once, within the rig's limits.
    pub fn set_pitch(&mut self, degrees: f32) {
        self.commands.pitch = Some(degrees).filter(|it| it.is_finite()).or(self.commands.pitch);
        self.recentre.cancel();
    }

    /// Metres from its Focus Point when nothing is in the way. [`Self::pose`] has what collision leaves of that.
    pub fn distance(&self) -> f32 {
        self.commands.distance.unwrap_or(self.unzoomed_distance() * self.zoom.factor())
    }

    /// Zooms to that, beyond the player's limits if need be.
    pub fn set_distance(&mut self, metres: f32) {
        let metres = Some(metres).filter(|it| it.is_finite()).map(|it| it.clamp(DISTANCES.0, DISTANCES.1));
        self.commands.distance = metres.or(self.commands.distance);
    }

    /// The node that it follows.
    pub fn target(&self) -> Handle<Node> {
        *self.target
    }

    /// Blends over to another node, in `blend_time`.
    pub fn set_target(&mut self, target: Handle<Node>) {
        self.commands.has_new_target |= std::mem::replace(&mut *self.target, target) != target;
    }

    /// The one that it uses on foot.
    pub fn rig(&self) -> Rig {
        self.memory.ordered.unwrap_or(*self.rig)
    }

    /// Blends to another, as the deed `UseRig` does.
    pub fn use_rig(&mut self, rig: Rig) {
        self.memory.ordered = Some(rig);
    }

    /// Lays the [`Shot`](magpie_director::Shot) on this node over all others.
    pub fn play_shot(&mut self, shot: Handle<Node>) {
        self.commands.shots.push((shot, true));
    }

    /// Falls back to the shot before.
    pub fn end_shot(&mut self, shot: Handle<Node>) {
        self.commands.shots.push((shot, false));
    }

    /// Cuts to where every stage and blend is heading.
    pub fn snap(&mut self) {
        self.commands.is_snapped = true;
    }

    /// Swings behind her, as the button does.
    pub fn recentre(&mut self) {
        self.recentre.begin();
    }

    /// Jolts this camera alone.
    pub fn shake(&mut self, shake: Shake) {
        self.commands.shakes.push(shake);
    }

    /// Moves the shoulder rig to her other side.
    pub fn swap_shoulder(&mut self) {
        *self.shoulder.is_swapped ^= true;
    }

    /// The node with the [`LockTarget`](magpie_director::LockTarget) that it holds.
    pub fn locked_on(&self) -> Option<Handle<Node>> {
        self.lock_on.target()
    }

    /// Takes such a node, or with None lets go.
    pub fn lock_on(&mut self, target: Option<Handle<Node>>) {
        self.lock_on.set_target(target);
    }

    /// What stops her or the camera in the middle of the view, up to `range` metres ahead of her. Neither a shake nor
    /// what is behind her counts.
    pub fn aim(&self, graph: &Graph, range: f32) -> Option<Aim> {
        let (pose, world) = (self.pose(), SceneWorld::plain(graph, self.stopped_by.0 | STOPS_THIEF, *self.target));
        let from = if self.director.share > 0.0 { pose.position() } else { pose.focus() };
        let hit = world.cast(Probe::Ray, from, pose.forward() * range.min(1e6))?;
        Some(Aim { node: Solid::owner_of(hit.body, graph), point: hit.point, normal: hit.normal })
    }

    fn unzoomed_distance(&self) -> f32 {
        self.built_in(self.rig()).full_length(self.pitch())
    }

    pub(super) fn obey(&mut self) {
        let (yaw, pitch) = (self.commands.yaw.take(), self.commands.pitch.take());
        if yaw.or(pitch).is_some() {
            let own = self.memory.own;
            let (least, most) = self.active_rig().pitch_limits();
            let turn = Vector2::new(
                yaw.unwrap_or(own.yaw) - own.yaw,
                pitch.unwrap_or(own.pitch).min(most).max(least) - own.pitch,
            );
            let memory = &mut *self.memory;
            for pose in [&mut memory.own, &mut memory.pose, &mut memory.previous] {
                *pose = pose.turned(turn, (-89.0, 89.0));
            }
            memory.owed = Vector2::zeros();
        }
        if let Some(metres) = self.commands.distance.take().filter(|_| self.unzoomed_distance() > 0.0) {
            self.zoom.set_factor(metres / self.unzoomed_distance());
        }
    }
}
