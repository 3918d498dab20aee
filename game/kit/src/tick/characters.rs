//! The characters' part in a tick: the player's, and that of all the others with their cameras.

use super::{SceneRun, Surroundings, index::target_of, script, with_script};
use crate::{
    Controls, Event, InputContext, InputFrame, InputSource, PlayerCamera, Thief,
    space::{Vec3, forward},
    tuning::prelude::*,
};

impl SceneRun {
    pub(super) fn step_player(&mut self, graph: &mut Graph, controls: &Controls, view: Vec3) {
        let mut events = std::mem::take(&mut self.events);
        let around = self.surroundings(controls, 1.0);
        if step(self.thief(), self.rig, graph, view, &around, &mut events) {
            self.interpolation.skip(self.thief());
        }
        self.events = events;
    }

    /// What happens to them is no part of the story, and ropes and bubbles are the player's alone.
    pub(super) fn step_others(&mut self, graph: &mut Graph) {
        self.gamepads.claimed = Default::default();
        self.other_controls.retain(|(node, _)| self.index.other_thieves.contains(node));
        if self.index.other_thieves.is_empty() && self.index.other_rigs.is_empty() {
            return;
        }
        self.only_hazards.hazards.clone_from(&self.nearby.hazards);
        for index in 0..self.index.other_thieves.len() {
            let node = self.index.other_thieves[index];
            let input = self.read_source(node, graph);
            match self.other_controls.iter_mut().find(|(known, _)| *known == node) {
                Some((_, controls)) => controls.latch(input),
                None => self.other_controls.push((node, Controls::default())),
            }
        }
        for &rig in &self.index.other_rigs {
            let own = self.other_controls.iter().find(|(node, _)| *node == target_of(graph, rig));
            let controls = own.map(|(_, controls)| *controls).unwrap_or_default();
            with_script(graph, rig, |camera: &mut PlayerCamera, graph| {
                camera.turn(rig, graph, &self.surroundings(&controls, 1.0));
            });
        }
        let mut events = std::mem::take(&mut self.other_events);
        for index in 0..self.other_controls.len() {
            let (node, controls) = self.other_controls[index];
            let rig = self.rigs().find(|rig| target_of(graph, *rig) == node).unwrap_or_default();
            let by_camera = || script::<PlayerCamera>(graph, rig).map(PlayerCamera::forward);
            let view = controls.input.heading.map(|yaw| forward(yaw, 0.0)).or_else(by_camera).unwrap_or(Vec3::z());
            let around = Surroundings { nearby: &self.only_hazards, ..self.surroundings(&controls, 1.0) };
            if step(node, rig, graph, view, &around, &mut events) {
                self.interpolation.skip(node);
            }
            events.clear();
        }
        self.other_events = events;
    }

    fn read_source(&self, node: Handle<Node>, graph: &mut Graph) -> InputFrame {
        let (mut input, player) = (InputFrame::default(), self.player(graph));
        self.registry.lend_each::<dyn InputSource>(
            graph,
            node,
            |_| true,
            |source, graph| {
                input.add(&source.read(&InputContext { dt: self.dt, node, player, graph, gamepads: &self.gamepads }));
            },
        );
        if input.is_finite() { input } else { InputFrame::default() }
    }
}

/// Returns whether the character has been brought back.
fn step(
    node: Handle<Node>,
    rig: Handle<Node>,
    graph: &mut Graph,
    view: Vec3,
    around: &Surroundings,
    events: &mut Vec<Event>,
) -> bool {
    let facing = with_script(graph, node, |thief: &mut Thief, graph| {
        around.lend_all(graph, node, |scripts, graph| thief.step(node, graph, view, around, scripts, events))
    });
    if let Some(yaw) = facing.flatten() {
        with_script(graph, rig, |rig: &mut PlayerCamera, _| rig.face(yaw));
    }
    let is_back = events.contains(&Event::Respawn);
    if is_back {
        with_script(graph, rig, |rig: &mut PlayerCamera, graph| rig.end_endless_shots(graph));
    }
    is_back
}
