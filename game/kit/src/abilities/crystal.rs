//! The pickup that unlocks an ability.

use super::Ability;
use crate::{events::Event, gizmos::Gizmos, heist::Her, look::Shine, space::position_of, tuning::prelude::*};

/// Unlocks an ability for good when the thief touches it.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a09")]
#[visit(optional)]
pub struct Crystal {
    /// The move that it unlocks.
    ability: InheritableVariable<Ability>,
    /// How near its centre she must come, in metres.
    #[reflect(min_value = 0.1, max_value = 5.0, step = 0.1)]
    radius: InheritableVariable<f32>,
    /// The child that bobs and turns, and that vanishes in a flourish. The script sets its transform.
    gem: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    shine: Transient<Shine>,
}

impl Default for Crystal {
    fn default() -> Self {
        Self { ability: Default::default(), radius: 0.6.into(), gem: Default::default(), shine: Default::default() }
    }
}

impl ScriptTrait for Crystal {}

impl Crystal {
    pub(crate) fn step(
        &mut self,
        node: Handle<Node>,
        graph: &mut Graph,
        her: Option<&mut Her>,
        dt: f32,
    ) -> Option<Event> {
        let (centre, mut event) = (position_of(graph, node), None);
        if let Some(her) = her {
            if !her.thief.has(*self.ability) && her.distance_to(centre) < *self.radius {
                her.thief.unlock(*self.ability);
                event = Some(Event::Unlock(*self.ability));
            }
            self.shine.update(her.thief.has(*self.ability), event.is_some(), dt);
        }
        self.shine.show(graph, node, *self.gem);
        event
    }

    pub(crate) fn sketch(&self, node: Handle<Node>, graph: &Graph, sketch: &mut Gizmos) {
        sketch.ball(position_of(graph, node), *self.radius, self.ability.hue());
    }
}
