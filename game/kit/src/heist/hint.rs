//! Words for the player at a place.

use super::Her;
use crate::{gizmos::Sketch, space::position_of, tuning::prelude::*};
use fyrox::core::color::Color;

/// Shows a line of text while she is near.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a10")]
#[visit(optional)]
pub struct Hint {
    /// `{jump}`, `{plunge}`, `{interact}`, `{move}` and `{look}` become the player's real buttons.
    pub(crate) text: InheritableVariable<String>,
    /// How near she must be, in metres.
    #[reflect(min_value = 0.5, max_value = 50.0, step = 0.5)]
    radius: InheritableVariable<f32>,
}

impl Default for Hint {
    fn default() -> Self {
        Self { text: Default::default(), radius: 4.0.into() }
    }
}

impl ScriptTrait for Hint {}

impl Hint {
    /// How far away she is, if it is for her to read.
    pub(crate) fn distance(&self, node: Handle<Node>, graph: &Graph, her: &Her) -> Option<f32> {
        let spot = position_of(graph, node);
        (!self.text.is_empty() && her.is_near(spot, *self.radius, graph)).then(|| her.distance_to(spot))
    }

    pub(crate) fn sketch(&self, node: Handle<Node>, graph: &Graph, sketch: &mut Sketch) {
        sketch.ball(position_of(graph, node), *self.radius, Color::WHITE);
    }
}
