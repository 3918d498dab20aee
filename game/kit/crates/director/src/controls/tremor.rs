//! A source of shakes that a designer places.

use fyrox::core::color::Color;
use magpie_core::{
    Behaviour, Gizmos, Placed, Shake, Tick,
    events::{has_id, known_events},
    space::position_of,
    spelling::{is_alike, suggestion},
    tuning::prelude::*,
};

/// Shakes the cameras of those who are near this node, and rumbles the gamepad: at the deed `Shake`, or at an event.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7e01")]
#[visit(optional)]
pub struct Tremor {
    /// At this node. A plunge's landing has 0.8.
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.05)]
    strength: InheritableVariable<f32>,
    /// Seconds in which it dies away.
    #[reflect(min_value = 0.05, max_value = 60.0, step = 0.05)]
    seconds: InheritableVariable<f32>,
    /// Metres from this node at which it is no longer felt.
    #[reflect(min_value = 0.5, max_value = 10000.0, step = 0.5)]
    reach: InheritableVariable<f32>,
    /// If not empty, this event sets it off too. It is named as in playtests, such as `caught` or `gate:vault`.
    event: InheritableVariable<String>,
}

impl Default for Tremor {
    fn default() -> Self {
        Self { strength: 1.0.into(), seconds: 0.8.into(), reach: 25.0.into(), event: Default::default() }
    }
}

impl ScriptTrait for Tremor {}

impl Behaviour for Tremor {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let is_heard = !self.event().is_empty() && tick.events.iter().any(|event| event.is_called(self.event()));
        if is_heard || tick.camera_orders.tremors.contains(&node) {
            let shake = Shake::new(*self.strength, *self.seconds).at(position_of(tick.graph, node), *self.reach);
            tick.camera_orders.shakes.push(shake);
        }
    }
}

impl Tremor {
    fn event(&self) -> &str {
        self.event.trim()
    }

    pub(crate) fn needs_its_event(&self, placed: &Placed) -> Result<(), String> {
        let (event, known) = (self.event(), known_events(placed.registry));
        let is_known = event.is_empty() || has_id(&event.to_lowercase()) || known.iter().any(|it| is_alike(it, event));
        is_known
            .then_some(())
            .ok_or_else(|| format!("an event that is known, and not `{event}`{}", suggestion(event, known)))
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.ball(position_of(graph, node), *self.reach, Color::opaque(255, 150, 90));
    }
}
