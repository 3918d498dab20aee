//! What is drawn, as against what is simulated.

mod drop_shadow;
mod dynamic_mesh;
mod fading;
mod interpolation;
mod paint;
mod see_through;
mod shine;
mod split_screen;

pub use drop_shadow::DropShadow;
pub(crate) use dynamic_mesh::{add_dynamic_mesh, reshape, tube};
pub(crate) use fading::Fades;
pub use fading::Fading;
pub(crate) use interpolation::Interpolation;
pub(crate) use paint::Paint;
pub use see_through::SeeThrough;
pub(crate) use see_through::SilhouettePass;
pub(crate) use shine::Shine;
pub(crate) use split_screen::SplitScreen;

use crate::tuning::prelude::*;

/// Costs nothing if there is no change, or no such node.
pub(crate) fn set_visible(graph: &mut Graph, node: Handle<Node>, visible: bool) {
    if let Some(node) = graph.try_get_node_mut(node).ok().filter(|node| node.visibility() != visible) {
        node.set_visibility(visible);
    }
}
