//! Spikes, deep water and whatever else sends her back.

use crate::movement::Nearby;
use fyrox::core::color::Color;
use magpie_core::{Behaviour, Gizmos, Tick, tuning::prelude::*, world::Volume};

/// Touching this node's volume, a one-metre cube under its transform, returns the thief to the
/// last safe place on which she stood.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a05")]
#[non_exhaustive]
pub struct Hazard {}

impl ScriptTrait for Hazard {}

impl Behaviour for Hazard {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        tick.states.get_mut::<Nearby>().hazards.extend(Volume::of(node, tick.graph));
    }
}

impl Hazard {
    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.volume(node, graph, Color::ORANGE);
    }
}
