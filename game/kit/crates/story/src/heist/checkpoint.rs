//! Where she starts again.

use super::id_or_name;
use fyrox::core::{color::Color, math::Matrix4Ext};
use magpie_core::{
    Behaviour, Event, Gizmos, Progress, Tick,
    look::set_visible,
    space::{UP, footing, position_of, transform_of},
    tuning::prelude::*,
};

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

impl Behaviour for Checkpoint {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let (id, footing) = (id_or_name(&self.id, &tick.graph[node]), footing(tick.graph, node));
        let is_last = tick.progress.checkpoints.last().is_some_and(|last| last == id);
        let is_reached =
            !is_last && !tick.player.is_caught && tick.player.is_near(footing.place, *self.radius, tick.graph);
        if is_reached {
            tick.progress.note_checkpoint(id);
            tick.events.push(self.event(&tick.graph[node]));
        }
        let is_lit = tick.progress.checkpoints.iter().any(|reached| reached == id);
        set_visible(tick.graph, *self.lit, is_lit);
        if is_last || is_reached {
            tick.change_character(|character, _, _| character.set_checkpoint(footing));
        }
    }
}

impl Checkpoint {
    /// The node of the checkpoint with this id.
    pub fn find(graph: &Graph, id: &str) -> Option<Handle<Node>> {
        let has_id = |node: &Node| node.try_get_script::<Self>().is_some_and(|it| id_or_name(&it.id, node) == id);
        graph.pair_iter().find(|(_, node)| has_id(node)).map(|(handle, _)| handle)
    }

    /// Whether this node has the checkpoint that she touched last.
    pub fn is_last(node: &Node, progress: &Progress) -> bool {
        let own = node.try_get_script::<Self>().map(|it| id_or_name(&it.id, node));
        own.is_some() && own == progress.checkpoints.last().map(String::as_str)
    }

    /// The name of the place, for the player.
    pub fn place(&self) -> &str {
        &self.place
    }

    pub(super) fn event(&self, node: &Node) -> Event {
        Event::Checkpoint(id_or_name(&self.id, node).to_owned())
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let (feet, colour) = (position_of(graph, node), Color::opaque(90, 170, 255));
        gizmos.ball(feet, *self.radius, colour);
        gizmos.arrow(feet + UP * 0.3, transform_of(graph, node).look(), colour);
    }
}
