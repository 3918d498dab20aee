//! How the rig gives way to shots, and goes on in another place.

use super::{Memory, PlayerCamera};
use crate::{
    Event,
    camera::{CameraContext, View, director::Set, rigs::Stages},
    space::{self, Shift, rotation},
    story::Story,
    tuning::prelude::*,
};

impl PlayerCamera {
    pub(crate) fn has_orders(&self, story: &Story) -> bool {
        story.rig.is_some()
            || !story.shot_orders.is_empty()
            || !story.held_shots.is_empty()
            || self.director.holds_any()
    }

    /// Takes up the shots that the story has asked for on this tick.
    pub(crate) fn take_orders(&mut self, story: &mut Story, graph: &Graph, events: &mut Vec<Event>) {
        self.memory.ordered = story.rig.take().or(self.memory.ordered);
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
            (self.memory.own.yaw, self.memory.pose.yaw, self.memory.subject) = (yaw, yaw, None);
        }
    }

    /// Returns what is to be shown.
    pub(super) fn direct(&mut self, graph: &Graph, cx: &CameraContext) -> View {
        let rig = View::of(&self.memory.pose, self.field_of_view());
        let (memory, director) = (&mut *self.memory, &mut *self.director);
        let set = Set { graph, world: cx.world, rig, head: cx.subject.core(), dt: cx.dt, is_cut: cx.is_cut };
        let before = if director.share > 0.0 { director.shown.yaw } else { rig.yaw };
        director.update(&set);
        if director.has_cut && !cx.is_cut {
            memory.held_stick.cut(director.shown.yaw - before);
        }
        // Unseen, the orbit takes over the shot's heading.
        if director.share >= 1.0 {
            (memory.own.yaw, memory.pose.yaw) = (director.shown.yaw, director.shown.yaw);
        }
        director.shown
    }

    /// Goes on with what the other was doing, as if it had never been moved.
    pub(crate) fn carry_on_from(&mut self, other: &Self, shift: Shift, is_new_scene: bool) {
        let old = *other.memory;
        let [own, pose, previous] = [old.own, old.pose, old.previous].map(|pose| pose.shifted(shift));
        let (subject, handover) = (old.subject.map(|her| her.shifted(shift)), old.handover.shifted(shift));
        *self.memory = Memory { own, pose, previous, subject, handover, ordered: self.memory.ordered, ..old };
        *self.director = other.director.carried(shift, is_new_scene);
        self.keep.carry_on_from(&other.keep, shift);
        self.first_person.carry_on_from(&other.first_person, shift);
        self.free_look.carry_on_from(&other.free_look, shift);
        self.chase.carry_on_from(&other.chase, shift);
        self.custom.carry_on_from(&other.custom, shift);
        self.spring_arm.carry_on_from(&other.spring_arm, shift);
    }

    /// For when she has been put somewhere, perhaps before its first tick.
    pub(crate) fn start_facing(&mut self, yaw: f32, node: Handle<Node>, graph: &mut Graph) {
        self.face(yaw);
        space::set_rotation(graph, node, rotation(self.memory.pose.pitch, yaw, 0.0));
    }
}
