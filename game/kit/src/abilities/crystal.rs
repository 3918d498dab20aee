//! The pickup that unlocks an ability.

use super::Ability;
use crate::{
    events::Event,
    movement::Thief,
    space::{UP, Vec3, position_of, rotation},
    tuning::prelude::*,
};

/// Seconds for which a crystal swells and flies up once taken.
const FLOURISH_TIME: f32 = 0.7;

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
    memory: Live<Memory>,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    age: f32,
    taken_for: Option<f32>,
}

impl Default for Crystal {
    fn default() -> Self {
        Self { ability: Default::default(), radius: 0.6.into(), gem: Default::default(), memory: Default::default() }
    }
}

impl ScriptTrait for Crystal {}

impl Crystal {
    /// `thief` comes with the position of her feet.
    pub(crate) fn step(
        &mut self,
        node: Handle<Node>,
        graph: &mut Graph,
        thief: Option<(&mut Thief, Vec3)>,
        dt: f32,
    ) -> Option<Event> {
        let mut event = None;
        if let Some((thief, feet)) = thief.filter(|_| self.memory.taken_for.is_none()) {
            let centre = position_of(graph, node);
            let nearest = feet + UP * (centre.y - feet.y).min(*thief.body.height).max(0.0);
            if thief.has(*self.ability) {
                self.memory.taken_for = Some(if self.memory.age == 0.0 { FLOURISH_TIME } else { 0.0 });
            } else if (centre - nearest).norm() < *self.radius + *thief.body.radius {
                thief.unlock(*self.ability);
                self.memory.taken_for = Some(0.0);
                event = Some(Event::Unlock(*self.ability));
            }
        }
        self.animate(node, graph, dt);
        event
    }

    fn animate(&mut self, node: Handle<Node>, graph: &mut Graph, dt: f32) {
        let memory = &mut *self.memory;
        memory.age += dt;
        memory.taken_for = memory.taken_for.map(|seconds| seconds + dt);
        let flourish = memory.taken_for.unwrap_or(0.0) / FLOURISH_TIME;
        if flourish >= 1.0 {
            graph[node].set_enabled(false);
        } else if let Ok(gem) = graph.try_get_node_mut(*self.gem) {
            let swell = (1.0 + 5.0 * flourish) * (1.0 - flourish.powi(2));
            gem.local_transform_mut()
                .set_position(UP * (0.08 * (memory.age * 2.2).sin() + 2.0 * flourish.sqrt()))
                .set_rotation(rotation(0.0, memory.age * 80.0 + flourish * 900.0, 0.0))
                .set_scale(Vec3::repeat(swell.max(0.01)));
        }
    }
}
