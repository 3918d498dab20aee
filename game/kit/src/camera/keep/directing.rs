//! How the rig gives way to shots, and goes on in another place.

use super::{KeepCamera, Memory};
use crate::{
    Event,
    camera::{Scene, View, director::Set},
    space::{self, Shift, rotation},
    story::Story,
    tuning::prelude::*,
};

impl KeepCamera {
    /// Takes up the shots that the story has asked for on this tick.
    pub(crate) fn take_orders(&mut self, story: &mut Story, graph: &Graph, events: &mut Vec<Event>) {
        self.director.hold(&mut story.held_shots, graph, events);
        for (shot, plays) in story.shot_orders.drain(..) {
            if plays { self.director.play(shot, false, graph, events) } else { self.director.end(shot) }
        }
    }

    pub(crate) fn forget_shots(&mut self) {
        *self.director = Default::default();
    }

    /// For a respawn, after which the deed that would have ended them may never come.
    pub(crate) fn end_endless_shots(&mut self, graph: &Graph) {
        self.director.end_endless(graph);
    }

    pub(crate) fn locks_input(&self, graph: &Graph) -> bool {
        self.director.locks_input(graph)
    }

    pub(crate) fn can_skip(&self, graph: &Graph) -> bool {
        self.director.can_skip(graph)
    }

    pub(crate) fn skip(&mut self, graph: &Graph) {
        let (rig, her) = (View::of(&self.memory.pose, self.field_of_view()), self.memory.subject.unwrap_or_default());
        if let Some(yaw) = self.director.skip(graph, rig, her.head()) {
            // With nobody to ease from, the next tick is a cut.
            (self.memory.pose.yaw, self.memory.subject) = (yaw, None);
        }
    }

    /// Returns what is to be shown.
    pub(super) fn direct(&mut self, graph: &Graph, scene: &Scene) -> View {
        let rig = View::of(&self.memory.pose, self.field_of_view());
        let (memory, director) = (&mut *self.memory, &mut *self.director);
        let set =
            Set { graph, world: scene.world, rig, head: scene.subject.core(), dt: scene.dt, is_cut: scene.is_cut };
        let before = if director.share > 0.0 { director.shown.yaw } else { rig.yaw };
        director.update(&set);
        if director.has_cut && !scene.is_cut {
            memory.held_stick.cut(director.shown.yaw - before);
        }
        // Unseen, the orbit takes over the shot's heading.
        if director.share >= 1.0 {
            memory.pose.yaw = director.shown.yaw;
        }
        director.shown
    }

    /// Goes on with what the other was doing, as if it had never been moved.
    pub(crate) fn carry_on_from(&mut self, other: &Self, shift: Shift, is_new_scene: bool) {
        let old = *other.memory;
        let [pose, previous] = [old.pose, old.previous].map(|pose| pose.shifted(shift));
        *self.memory = Memory { pose, previous, subject: old.subject.map(|her| her.shifted(shift)), ..old };
        *self.director = other.director.carried(shift, is_new_scene);
        self.focus.carry_on_from(&other.focus);
        self.pan.carry_on_from(&other.pan);
        self.vertical_pan.carry_on_from(&other.vertical_pan, shift);
        self.arm.carry_on_from(&other.arm, shift);
    }

    /// For when she has been put somewhere, perhaps before its first tick.
    pub(crate) fn start_facing(&mut self, yaw: f32, node: Handle<Node>, graph: &mut Graph) {
        self.face(yaw);
        space::set_rotation(graph, node, rotation(self.memory.pose.pitch, yaw, 0.0));
    }
}
