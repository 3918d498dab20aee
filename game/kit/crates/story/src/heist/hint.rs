//! Words for the player at a place.

use crate::{Story, When};
use fyrox::core::color::Color;
use magpie_core::{Ability, Behaviour, Gizmos, Tick, space::position_of, tuning::prelude::*};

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

impl Behaviour for Hint {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let (spot, player) = (position_of(tick.graph, node), &*tick.player);
        let is_past = self.until_she_has.iter().any(|ability| tick.progress.abilities.contains(ability));
        let is_now = !self.text.is_empty() && self.when.is_now(tick.progress) && !is_past;
        if is_now && player.is_near(spot, *self.radius, tick.graph) {
            let (nearest, distance) = (&mut tick.states.get_mut::<Story>().hint, player.distance_to(spot));
            *nearest = nearest.filter(|(_, other)| *other <= distance).or(Some((node, distance)));
        }
    }
}

impl Hint {
    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.ball(position_of(graph, node), *self.radius, Color::WHITE);
    }
}
