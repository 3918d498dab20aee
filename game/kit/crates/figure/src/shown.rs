//! Whom a figure shows.

use magpie_core::{Character, Registry, Subject, space::position_of, tuning::prelude::*};

/// A script that has the [`Figure`](crate::Figure) below it animated, with no body or controller: a ghost, or a player
/// on another machine.
pub trait Puppet {
    /// How it is on this tick, and its state as a trace names it.
    fn pose(&self) -> Option<(Subject, &'static str)>;
}

magpie_core::role!(Puppet);

pub(crate) struct Shown {
    pub body: Handle<Node>,
    pub now: Subject,
    pub state: &'static str,
    pub grip: Option<(Handle<Node>, f32)>,
}

fn upwards_from(node: Handle<Node>, graph: &Graph) -> impl Iterator<Item = Handle<Node>> {
    std::iter::successors(Some(node), |it| graph.try_get_node(*it).ok().map(|node| node.parent()))
}

/// The body of the character that a node belongs to.
pub(crate) fn character_above<'a>(
    node: Handle<Node>,
    graph: &'a Graph,
    registry: &Registry,
) -> Option<(Handle<Node>, &'a dyn Character)> {
    upwards_from(node, graph).find_map(|body| Some((body, registry.role(graph, body)?)))
}

impl Shown {
    pub fn above(node: Handle<Node>, graph: &Graph, registry: &Registry) -> Option<Self> {
        if let Some((body, it)) = character_above(node, graph, registry) {
            return Some(Self { body, now: it.subject(position_of(graph, body)), state: it.state(), grip: it.grip() });
        }
        upwards_from(node, graph).find_map(|body| {
            let (now, state) = registry.role::<dyn Puppet>(graph, body)?.pose()?;
            Some(Self { body, now, state, grip: None })
        })
    }
}
