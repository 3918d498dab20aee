//! Words for the player at a place.

use super::Her;
use crate::{Ability, gizmos::Gizmos, space::position_of, story::When, tuning::prelude::*};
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
    /// The stretch of the story in which it is shown.
    pub(crate) when: When,
    /// It is no longer shown once she has any of these.
    until_she_has: InheritableVariable<Vec<Ability>>,
}

impl Default for Hint {
    fn default() -> Self {
        let (text, when, until_she_has) = Default::default();
        Self { text, radius: 4.0.into(), when, until_she_has }
    }
}

impl ScriptTrait for Hint {}

impl Hint {
    /// How far away she is, if it is for her to read.
    pub(crate) fn distance(&self, node: Handle<Node>, graph: &Graph, her: &Her) -> Option<f32> {
        let (spot, done) = (position_of(graph, node), &her.thief.progress.quests);
        let is_past = self.until_she_has.iter().any(|ability| her.thief.has(*ability));
        (!self.text.is_empty() && self.when.is_now(done) && !is_past && her.is_near(spot, *self.radius, graph))
            .then(|| her.distance_to(spot))
    }

    pub(crate) fn sketch(&self, node: Handle<Node>, graph: &Graph, sketch: &mut Gizmos) {
        sketch.ball(position_of(graph, node), *self.radius, Color::WHITE);
    }
}
