//! Getting at a node's scripts, and lending one out so that it can change the graph that holds it.

use crate::tuning::prelude::*;
use fyrox::script::Script;

pub fn script<S: ScriptTrait>(graph: &Graph, node: Handle<Node>) -> Option<&S> {
    graph.try_get_node(node).ok()?.try_get_script()
}

pub fn script_mut<S: ScriptTrait>(graph: &mut Graph, node: Handle<Node>) -> Option<&mut S> {
    nth_script_mut(graph, node, 0)
}

pub fn nth_script_mut<S: ScriptTrait>(graph: &mut Graph, node: Handle<Node>, index: usize) -> Option<&mut S> {
    graph.try_get_node_mut(node).ok()?.try_get_scripts_mut().nth(index)
}

/// What scripts can be lent from: a graph, a tick or a frame.
pub trait HasGraph {
    /// That graph.
    fn graph_mut(&mut self) -> &mut Graph;
}

impl HasGraph for Graph {
    fn graph_mut(&mut self) -> &mut Graph {
        self
    }
}

/// Calls the node's first script of a kind, which is missing from the node meanwhile.
pub fn lend<S: ScriptTrait, G: HasGraph, T>(
    owner: &mut G,
    node: Handle<Node>,
    work: impl FnOnce(&mut S, &mut G) -> T,
) -> Option<T> {
    let graph = owner.graph_mut();
    let (slot, mut script) = slots(graph, node).find_map(|slot| Some((slot, take(graph, node, slot, is::<S>)?)))?;
    let result = script.cast_mut().map(|script| work(script, owner));
    put_back(script, owner.graph_mut(), node, slot);
    result
}

/// The same for each of that kind that the node has, in turn.
pub fn lend_each<S: ScriptTrait, G: HasGraph>(owner: &mut G, node: Handle<Node>, mut work: impl FnMut(&mut S, &mut G)) {
    for slot in slots(owner.graph_mut(), node) {
        let Some(mut script) = take(owner.graph_mut(), node, slot, is::<S>) else { continue };
        script.cast_mut().into_iter().for_each(|script| work(script, owner));
        put_back(script, owner.graph_mut(), node, slot);
    }
}

fn is<S: ScriptTrait>(script: &Script) -> bool {
    script.cast::<S>().is_some()
}

/// Keeps a lent script's place. It has no size, so lending allocates nothing.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7aff")]
struct Vacancy;

impl ScriptTrait for Vacancy {}

pub(crate) fn take(
    graph: &mut Graph,
    node: Handle<Node>,
    slot: usize,
    is_wanted: impl Fn(&Script) -> bool,
) -> Option<Script> {
    let script = graph.try_get_node_mut(node).ok()?.script_mut(slot).filter(|script| is_wanted(script))?;
    Some(std::mem::replace(script, Script::new(Vacancy)))
}

/// It may have removed its own node meanwhile.
pub(crate) fn put_back(script: Script, graph: &mut Graph, node: Handle<Node>, slot: usize) {
    let place = graph.try_get_node_mut(node).ok().and_then(|node| node.script_mut(slot));
    if let Some(place) = place.filter(|place| place.cast::<Vacancy>().is_some()) {
        *place = script;
    }
}

pub(crate) fn slots(graph: &Graph, node: Handle<Node>) -> std::ops::Range<usize> {
    0..graph.try_get_node(node).map_or(0, |node| node.script_count())
}
