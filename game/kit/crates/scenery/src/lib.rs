//! Merges what never changes in a level, as that is loaded, so that a tick and a frame cost what moves and not what is
//! there. `docs/kit.md` says which nodes that is.
#![warn(missing_docs)]

mod batch;
mod fixed;
mod gone;
mod hidden;
mod node;
mod runs;
mod simplified;
#[cfg(test)]
mod tests;
mod thrift;
mod underfoot;
mod vertices;

pub use batch::is_a_wall;
pub use gone::mark_place_of;
pub use node::Scenery;
pub use thrift::Thrift;
pub use underfoot::pattern_under;

use batch::Batches;
use fixed::Fixed;
use fyrox::scene::{mesh::Mesh, pivot::Pivot};
use gone::Gone;
use magpie_core::{
    Registry,
    space::footing,
    tuning::prelude::*,
    world::{Bedrock, Solid},
};
use std::collections::BTreeMap;

/// A level with more than this many triangles to merge keeps the rest as they are, since each instance is a copy.
const MOST_TRIANGLES: usize = 2_000_000;

/// For a scene that has yet to run. Nodes whose name `is_spared` stay as they are, with all below them.
pub fn merge(graph: &mut Graph, registry: &Registry, is_spared: &dyn Fn(&str) -> bool) {
    graph.update_hierarchical_data();
    let (mut bedrock, mut groups, mut room) =
        (Bedrock::for_scene(graph, registry), BTreeMap::<_, Batches>::new(), MOST_TRIANGLES);
    let (mut drawn, mut solid) = (Vec::new(), Vec::new());
    let fixed = fixed::find(graph, registry, is_spared);
    for &Fixed { node, group } in &fixed {
        if graph[node].try_get_script::<Solid>().is_some_and(|it| bedrock.take_in(node, it, graph)) {
            solid.push(node);
        }
        if groups.entry(group).or_default().take_in(&graph[node], &mut room) {
            drawn.push(node);
        }
    }
    solid.into_iter().for_each(|node| graph[node].remove_all_scripts());
    drawn.into_iter().for_each(|node| graph[node].as_mesh_mut().clear_surfaces());
    let mut gone = remove_the_empty(&fixed, graph);
    // After that, so that the new nodes fill the gaps: the engine walks over those too.
    bedrock.lay(graph);
    for (group, batches) in groups {
        let node = graph.add_node(Node::new(Scenery::new(batches, std::mem::take(&mut gone))));
        graph.link_nodes(node, group);
    }
}

/// A pivot that never had anything below it marks a place, and stays.
fn remove_the_empty(fixed: &[Fixed], graph: &mut Graph) -> Vec<Gone> {
    let is_a_mark =
        |node: &Node| node.cast::<Pivot>().is_some() && node.children().is_empty() && node.script_count() == 0;
    let others = Vec::from_iter(fixed.iter().map(|it| it.node).filter(|node| !is_a_mark(&graph[*node])));
    let mut gone = Vec::new();
    for handle in others.into_iter().rev() {
        let node = &graph[handle];
        let is_drawn = node.visibility() && node.cast::<Mesh>().is_some_and(|mesh| !mesh.surfaces().is_empty());
        if !is_drawn && node.children().is_empty() && node.scripts().next().is_none() {
            gone.push(Gone { name: node.name_owned(), footing: footing(graph, handle) });
            graph.remove_node(handle);
        }
    }
    gone
}
