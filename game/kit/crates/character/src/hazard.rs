//! Spikes, deep water and whatever else sends her back.

use crate::movement::{Danger, Nearby};
use fyrox::core::color::Color;
use magpie_core::{
    Behaviour, Gizmos, Tick,
    tuning::{inherit_what_is_not_stored, prelude::*},
    world::Volume,
};

/// Touching this node's volume, a one-metre cube under its transform, returns the thief to the
/// last safe place on which she stood.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a05")]
#[visit(optional, pre_visit_method = "before_visit")]
pub struct Hazard {
    /// She falls into it with a splash.
    is_water: InheritableVariable<bool>,
}

impl ScriptTrait for Hazard {}

impl Behaviour for Hazard {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let danger = Volume::of(node, tick.graph).map(|volume| Danger { volume, is_water: *self.is_water });
        tick.states.get_mut::<Nearby>().hazards.extend(danger);
    }
}

impl Hazard {
    fn before_visit(&mut self, visitor: &mut Visitor) {
        inherit_what_is_not_stored(self, visitor);
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.volume(node, graph, Color::ORANGE);
    }
}
