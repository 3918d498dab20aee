//! The camera as other features know it.

use super::{Memory, PlayerCamera};
use crate::rigs::BuiltInRig;
use fyrox::core::algebra::Vector2;
use magpie_core::{
    CameraReport, FollowCamera, RESUMING_PITCH, Rig, View,
    space::{self, Shift, rotation},
    tuning::prelude::*,
};
use std::any::Any;

impl FollowCamera for PlayerCamera {
    fn target(&self) -> Handle<Node> {
        *self.target
    }

    fn origin_height(&self) -> f32 {
        *self.other_character.origin_height
    }

    fn report(&self) -> CameraReport {
        let (memory, pose) = (&*self.memory, self.pose());
        let pan = Some(&self.keep.vertical_pan).filter(|_| memory.rig == Rig::Keep);
        CameraReport {
            subject: memory.subject,
            pose,
            pose_on_screen: memory.affected.unwrap_or(pose),
            field_of_view: self.director.shown.field_of_view,
            heading: self.heading(),
            faces: self.faces(),
            locked_on: self.locked_on(),
            rumble: self.shake.level().min(1.0),
            fades_within: *self.fade_props_within,
            is_first_person: memory.rig == Rig::FirstPerson
                && memory.rig_blend.weight() < 0.1
                && self.director.share == 0.0,
            stopped_by: self.stopped_by.0,
            frames: pan.map(|pan| [*pan.safe_frame, *pan.outer_frame]),
            chosen_ledge: pan.and_then(|pan| pan.ledge()),
        }
    }

    fn locks_input(&self, graph: &Graph) -> bool {
        self.director.locks_input(graph)
    }

    fn can_skip(&self, graph: &Graph) -> bool {
        self.director.can_skip(graph)
    }

    fn skip(&mut self, graph: &Graph) {
        let (rig, subject) =
            (View::of(&self.memory.pose, self.field_of_view()), self.memory.subject.unwrap_or_default());
        if let Some(yaw) = self.director.skip(graph, rig, subject.head()) {
            // With nobody to ease from, the next tick is a cut.
            (self.memory.own.yaw, self.memory.pose.yaw, self.memory.subject) = (yaw, yaw, None);
        }
    }

    fn set_rig(&mut self, rig: Rig) {
        *self.rig = rig;
    }

    fn face(&mut self, yaw: f32) {
        self.lock_on.set_target(None);
        self.recentre.cancel();
        self.shake.stop();
        let memory = &mut *self.memory;
        (memory.own.yaw, memory.own.pitch, memory.owed) = (yaw, RESUMING_PITCH, Vector2::zeros());
        (memory.pose.yaw, memory.pose.pitch) = (yaw, RESUMING_PITCH);
    }

    fn start_facing(&mut self, yaw: f32, node: Handle<Node>, graph: &mut Graph) {
        self.face(yaw);
        space::set_rotation(graph, node, rotation(self.memory.pose.pitch, yaw, 0.0));
    }

    fn end_endless_shots(&mut self, graph: &Graph) {
        self.director.end_endless(graph);
    }

    fn forget_shots(&mut self) {
        *self.director = Default::default();
    }

    fn carry_on_from(&mut self, other: &dyn FollowCamera, shift: Shift, is_new_scene: bool) {
        let Some(other) = (other as &dyn Any).downcast_ref::<Self>() else {
            return self.face(shift.yaw(other.report().heading));
        };
        let old = *other.memory;
        let [own, pose, previous] = [old.own, old.pose, old.previous].map(|pose| pose.shifted(shift));
        let (subject, rig_blend) = (old.subject.map(|subject| subject.shifted(shift)), old.rig_blend.shifted(shift));
        let (detour, ordered) = (old.detour.shifted(shift), self.memory.ordered);
        *self.memory = Memory { own, pose, previous, subject, rig_blend, detour, ordered, ..old };
        *self.director = other.director.carried(shift, is_new_scene);
        self.keep.carry_on_from(&other.keep, shift);
        self.first_person.carry_on_from(&other.first_person, shift);
        self.free_look.carry_on_from(&other.free_look, shift);
        self.chase.carry_on_from(&other.chase, shift);
        self.shoulder.carry_on_from(&other.shoulder, shift);
        self.zoom.carry_on_from(&other.zoom);
        self.shake.carry_on_from(&other.shake);
        self.speed_view.carry_on_from(&other.speed_view);
        self.custom.carry_on_from(&other.custom, shift);
        self.spring_arm.carry_on_from(&other.spring_arm, shift);
    }
}
