//! What is drawn, as against what is simulated.

pub mod cord;
mod dynamic_mesh;
mod interpolation;
mod paint;
mod pattern;
mod shine;

pub use dynamic_mesh::{add_dynamic_mesh, reshape, tube};
pub use interpolation::Interpolation;
pub use paint::Paint;
pub use pattern::Pattern;
pub use shine::Shine;

use crate::tuning::prelude::*;

/// Costs nothing if there is no change, or no such node.
pub fn set_visible(graph: &mut Graph, node: Handle<Node>, visible: bool) {
    if let Some(node) = graph.try_get_node_mut(node).ok().filter(|node| node.visibility() != visible) {
        node.set_visibility(visible);
    }
}
