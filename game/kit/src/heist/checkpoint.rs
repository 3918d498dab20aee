//! Where she starts again.

use super::{Her, id_or_name};
use crate::{
    Event,
    gizmos::Gizmos,
    look::set_visible,
    space::{UP, position_of, transform_of, yaw_of},
    tuning::prelude::*,
};
use fyrox::core::{color::Color, math::Matrix4Ext};

/// Once she has come near, she returns here when caught, with her feet at this node and facing its +Z.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a0d")]
#[visit(optional)]
pub struct Checkpoint {
    /// Its name in events and playtests. If empty, the node's name.
    id: InheritableVariable<String>,
    /// The name of the place, for the player.
    place: InheritableVariable<String>,
    /// How near she must come, in metres.
    #[reflect(min_value = 0.5, max_value = 30.0, step = 0.5)]
    radius: InheritableVariable<f32>,
    /// The child that is shown once she has been here.
    lit: InheritableVariable<Handle<Node>>,
}

impl Default for Checkpoint {
    fn default() -> Self {
        Self { id: Default::default(), place: Default::default(), radius: 2.5.into(), lit: Default::default() }
    }
}

impl ScriptTrait for Checkpoint {}

impl Checkpoint {
    /// The node of the checkpoint with this id.
    #[doc(hidden)]
    pub fn find(graph: &Graph, id: &str) -> Option<Handle<Node>> {
        let has_id = |node: &Node| node.try_get_script::<Self>().is_some_and(|it| id_or_name(&it.id, node) == id);
        graph.pair_iter().find(|(_, node)| has_id(node)).map(|(handle, _)| handle)
    }

    /// The name of the place, for the player.
    pub fn place(&self) -> &str {
        &self.place
    }

    pub(super) fn event(&self, node: &Node) -> Event {
        Event::Checkpoint(id_or_name(&self.id, node).to_owned())
    }

    pub(crate) fn step(&self, node: Handle<Node>, graph: &mut Graph, her: &mut Her) -> Option<Event> {
        let (id, place) = (id_or_name(&self.id, &graph[node]), transform_of(graph, node));
        let is_last = her.thief.progress.checkpoints.last().is_some_and(|last| last == id);
        let is_reached = !is_last && !her.thief.is_caught() && her.is_near(place.position(), *self.radius, graph);
        if is_reached {
            her.thief.progress.note_checkpoint(id);
        }
        if is_last || is_reached {
            her.thief.set_checkpoint(place.position(), yaw_of(place.look()));
        }
        let is_lit = her.thief.progress.checkpoints.iter().any(|reached| reached == id);
        set_visible(graph, *self.lit, is_lit);
        is_reached.then(|| self.event(&graph[node]))
    }

    pub(crate) fn sketch(&self, node: Handle<Node>, graph: &Graph, sketch: &mut Gizmos) {
        let (feet, colour) = (position_of(graph, node), Color::opaque(90, 170, 255));
        sketch.ball(feet, *self.radius, colour);
        sketch.arrow(feet + UP * 0.3, transform_of(graph, node).look(), colour);
    }
}
