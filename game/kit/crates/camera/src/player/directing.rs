//! How the rig gives way to shots.

use super::PlayerCamera;
use crate::CameraContext;
use magpie_core::{CameraOrders, Event, View, tuning::prelude::*};
use magpie_director::DirectorInput;

impl PlayerCamera {
    /// Takes up the rig and the shots that have been asked for.
    pub(crate) fn take_orders(&mut self, orders: &mut CameraOrders, graph: &Graph, events: &mut Vec<Event>) {
        self.memory.ordered = orders.rig.take().or(self.memory.ordered);
        self.director.hold(&mut orders.held_shots, graph, events);
        self.commands.shots.append(&mut orders.shots);
        self.take_shots(graph, events);
    }

    pub(crate) fn take_shots(&mut self, graph: &Graph, events: &mut Vec<Event>) {
        for (shot, plays) in self.commands.shots.drain(..) {
            if plays { self.director.play(shot, false, graph, events) } else { self.director.end(shot) }
        }
    }

    /// Returns what is to be shown.
    pub(super) fn direct(&mut self, graph: &Graph, cx: &CameraContext) -> View {
        let mut rig = View::of(&self.memory.pose, self.field_of_view());
        rig.position = self.memory.detour.lens().unwrap_or(rig.position);
        let (memory, director) = (&mut *self.memory, &mut *self.director);
        let input =
            DirectorInput { graph, world: cx.world, rig, head: cx.subject.core(), dt: cx.dt, is_cut: cx.is_cut };
        let before = if director.share > 0.0 { director.shown.yaw } else { rig.yaw };
        director.update(&input);
        if director.has_cut && !cx.is_cut {
            memory.held_stick.cut(director.shown.yaw - before);
        }
        // Unseen, the orbit takes over the shot's heading.
        if director.share >= 1.0 {
            (memory.own.yaw, memory.pose.yaw) = (director.shown.yaw, director.shown.yaw);
        }
        director.shown
    }
}
