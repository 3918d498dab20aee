//! The characters' part in a tick.

use crate::{
    Thief,
    movement::{Nearby, StepInput},
};
use magpie_core::{
    Ability, Event, FollowCamera, Registry, Tick,
    scripts::{lend, script},
    space::{Vec3, forward},
    tuning::prelude::*,
};
use std::collections::BTreeSet;

/// For characters other than the player. It is used again on each tick, so that none allocates.
#[derive(Debug, Default, Visit)]
struct Others {
    #[visit(skip)]
    shared: Nearby,
    #[visit(skip)]
    events: Vec<Event>,
}

/// Each such thing then adds itself.
pub fn forget_nearby(tick: &mut Tick) {
    let Nearby { hazards, bubbles, ropes, surfaces } = tick.states.get_mut();
    hazards.clear();
    bubbles.clear();
    ropes.clear();
    surfaces.clear();
}

/// A crystal, the Inspector or a game's code may have given her one.
pub fn note_abilities(tick: &mut Tick) {
    if let Some(thief) = script::<Thief>(tick.graph, tick.index.character) {
        tick.progress.abilities.clear();
        tick.progress.abilities.extend(Ability::ALL.iter().filter(|ability| thief.has(**ability)));
    }
}

pub fn step_characters(tick: &mut Tick) {
    tick.with_state(|nearby: &mut Nearby, tick| {
        let Tick { dt, index, registry, .. } = *tick;
        if !tick.steering.is_carried {
            let (controls, view, unlocked) = (&tick.steering.controls, tick.steering.forward, &tick.progress.moves);
            let input = StepInput { dt, controls, view, faces: tick.steering.faces, nearby, unlocked, index };
            if step(index.character, index.camera, &input, tick.graph, registry, tick.events) {
                tick.skip_interpolation(index.character);
            }
        }
        if !tick.steering.others.is_empty() {
            tick.with_state(|others: &mut Others, tick| others.step(nearby, tick));
        }
    });
}

impl Others {
    /// What happens to them is no part of the story, and ropes and bubbles are the player's alone.
    fn step(&mut self, nearby: &Nearby, tick: &mut Tick) {
        let Tick { dt, index, registry, .. } = *tick;
        self.shared.hazards.clone_from(&nearby.hazards);
        self.shared.surfaces.clone_from(&nearby.surfaces);
        for other in 0..tick.steering.others.len() {
            let (node, controls) = tick.steering.others[other];
            let mut cameras =
                index.cameras().filter_map(|it| Some((it, registry.role::<dyn FollowCamera>(tick.graph, it)?)));
            let (camera, report) =
                cameras.find(|(_, camera)| camera.target() == node).map(|(it, camera)| (it, camera.report())).unzip();
            drop(cameras);
            let (its_view, faces) = (report.map(|it| it.forward()), report.and_then(|it| it.faces));
            let view = controls.input.heading.map(|yaw| forward(yaw, 0.0)).or(its_view).unwrap_or(Vec3::z());
            let input = StepInput {
                dt,
                controls: &controls,
                view,
                faces,
                nearby: &self.shared,
                unlocked: &BTreeSet::new(),
                index,
            };
            if step(node, camera.unwrap_or_default(), &input, tick.graph, registry, &mut self.events) {
                tick.skip_interpolation(node);
            }
            self.events.clear();
        }
    }
}

/// Returns whether the character has been brought back.
fn step(
    node: Handle<Node>,
    camera: Handle<Node>,
    input: &StepInput,
    graph: &mut Graph,
    registry: &Registry,
    events: &mut Vec<Event>,
) -> bool {
    let facing = lend(graph, node, |thief: &mut Thief, graph| {
        registry.lend_all(graph, node, |scripts, graph| thief.step(node, graph, input, scripts, events))
    });
    let is_back = events.contains(&Event::Respawn);
    if is_back {
        registry.lend_each::<dyn FollowCamera, _>(graph, camera, |camera, graph| {
            facing.flatten().into_iter().for_each(|yaw| camera.face(yaw));
            camera.end_endless_shots(graph);
        });
    }
    is_back
}
