//! Handles as paths. They are relative, such as `../Body`, so that they read the same in a prefab
//! and in each instance of it.

use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use magpie_kit::tooling::{find_named, suggestion};
use std::any::TypeId;

pub const GONE: &str = "(gone)";

/// The node that a field refers to, if it is a handle to any kind of node.
pub fn handle_in(value: &dyn Reflect) -> Option<Handle<Node>> {
    let mut found = None;
    value.as_handle(&mut |handle| {
        let node = TypeId::of::<Node>();
        let to_node = handle
            .filter(|handle| handle.reflect_inner_type_id() == node || handle.query_derived_types().contains(&node));
        found = to_node.map(|handle| Handle::new(handle.reflect_index(), handle.reflect_generation()));
    });
    found
}

/// From the root down to `node`.
fn lineage(graph: &Graph, node: Handle<Node>) -> Vec<Handle<Node>> {
    let parent = |node: &Handle<Node>| Some(graph[*node].parent()).filter(|parent| graph.is_valid_handle(*parent));
    let mut lineage: Vec<_> = std::iter::successors(Some(node), parent).take(graph.capacity() as usize).collect();
    lineage.reverse();
    lineage
}

/// Its name, made unlike any sibling's and unlike the path's own signs.
fn step(graph: &Graph, node: Handle<Node>) -> String {
    let name = graph[node].name();
    let siblings = graph.try_get_node(graph[node].parent()).map(|parent| parent.children()).unwrap_or_default();
    let namesakes =
        siblings.iter().take_while(|sibling| **sibling != node).filter(|sibling| graph[**sibling].name() == name);
    let plain = name.replace('\\', "\\\\").replace('/', "\\/").replace('#', "\\#");
    let plain = if ["", ".", "..", GONE].contains(&name) { format!("\\{plain}") } else { plain };
    match namesakes.count() {
        0 => plain,
        before => format!("{plain}#{}", before + 1),
    }
}

pub fn path(graph: &Graph, from: Handle<Node>, to: Handle<Node>) -> String {
    if !graph.is_valid_handle(to) {
        return if to.is_none() { String::new() } else { GONE.to_owned() };
    }
    let (from, to) = (lineage(graph, from), lineage(graph, to));
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    let up = from[shared..].iter().map(|_| "..".to_owned());
    let steps: Vec<_> = up.chain(to[shared..].iter().map(|node| step(graph, *node))).collect();
    if steps.is_empty() { ".".to_owned() } else { steps.join("/") }
}

/// For messages.
pub fn full_path(graph: &Graph, node: Handle<Node>) -> String {
    if node == graph.get_root() { graph[node].name_owned() } else { path(graph, graph.get_root(), node) }
}

pub fn resolve(graph: &Graph, from: Handle<Node>, wanted: &str) -> Result<Handle<Node>, String> {
    let paths = || graph.pair_iter().map(|(node, _)| (node, path(graph, from, node)));
    match find_named(wanted, paths().map(|(_, path)| path)).and_then(|index| paths().nth(index)) {
        Some((node, _)) => Ok(node),
        None if wanted.is_empty() => Ok(Handle::NONE),
        None => Err(format!("there is no node at `{wanted}`{}", suggestion(wanted, paths().map(|(_, path)| path)))),
    }
}
