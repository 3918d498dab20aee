//! A script to copy. Give each copy a UUID of its own.

use fyrox::core::color::Color;
use magpie_kit::{Behaviour, Gizmos, Phase, Registry, Tick, prelude::*, space};

pub fn register(registry: &mut Registry) {
    registry.script::<Spinner>("Spinner").behaviour(Phase::Props).gizmo(Spinner::draw_gizmo);
}

/// Turns its node about the upright.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b7a1f3c4-92d6-4e08-8c5b-3a6e0d17f249")]
#[visit(optional)]
pub struct Spinner {
    /// In degrees a second.
    #[reflect(min_value = -720.0, max_value = 720.0, step = 10.0)]
    speed: InheritableVariable<f32>,
}

impl Default for Spinner {
    fn default() -> Self {
        Self { speed: 90.0.into() }
    }
}

impl ScriptTrait for Spinner {}

impl Behaviour for Spinner {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let transform = tick.graph[node].local_transform_mut();
        transform.set_rotation(space::rotation(0.0, *self.speed * tick.dt, 0.0) * **transform.rotation());
    }
}

impl Spinner {
    fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let middle = space::position_of(graph, node);
        gizmos.circle(middle, 1.0, Color::ORANGE);
        gizmos.arrow(middle + Vector3::z(), Vector3::x() * self.speed.to_radians(), Color::ORANGE);
    }
}
