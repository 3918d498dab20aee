//! The pickup that unlocks an ability.

use super::Ability;
use crate::{Thief, events::Event, gizmos::Gizmos, heist::Her, look::Shine, space::position_of, tuning::prelude::*};

/// Unlocks an ability for good when the thief touches it.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a09")]
#[visit(optional)]
pub struct Crystal {
    /// The move that it unlocks.
    ability: InheritableVariable<Ability>,
    /// If not empty, it unlocks the game's own move of this name instead.
    own_move: InheritableVariable<String>,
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
        let (ability, own_move, gem, shine) = Default::default();
        Self { ability, own_move, radius: 0.6.into(), gem, shine }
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
            if !self.is_taken(her.thief) && her.distance_to(centre) < *self.radius {
                event = Some(self.give_to(her.thief));
            }
            let is_taken = self.is_taken(her.thief);
            self.shine.update(is_taken, event.is_some(), dt);
        }
        self.shine.show(graph, node, *self.gem);
        event
    }

    fn is_taken(&self, thief: &Thief) -> bool {
        match self.own_move.trim() {
            "" => thief.has(*self.ability),
            name => thief.progress.moves.iter().any(|known| known.eq_ignore_ascii_case(name)),
        }
    }

    fn give_to(&self, thief: &mut Thief) -> Event {
        let name = self.own_move.trim().to_ascii_lowercase();
        if name.is_empty() {
            thief.unlock(*self.ability);
            return Event::Unlock(*self.ability);
        }
        thief.progress.moves.insert(name.clone());
        Event::UnlockMove(name)
    }

    pub(crate) fn sketch(&self, node: Handle<Node>, graph: &Graph, sketch: &mut Gizmos) {
        sketch.ball(position_of(graph, node), *self.radius, self.ability.hue());
    }
}
