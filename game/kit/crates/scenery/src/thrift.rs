//! Drawing as little as a small picture needs.

use crate::{Scenery, hidden::Shadows, node::reaches_into};
use fyrox::scene::{camera::Camera, collider::BitMask, mesh::Mesh};
use magpie_core::tuning::prelude::*;
use std::sync::Arc;

/// Leaves out of a frame what merged blocks hide, and the detail of merged scenery that is too small to see. It is for
/// drawing in software with no shadows: a GPU gains nothing by being handed new triangles for each frame.
#[derive(Debug, Default)]
pub struct Thrift {
    masked: Vec<(Handle<Node>, BitMask)>,
}

impl Thrift {
    /// Call it before each frame, with the height of the picture in pixels. A mesh is drawn even if it is hidden when it, or
    /// a node above it, `shows_through`.
    pub fn apply(&mut self, graph: &mut Graph, rows: u32, shows_through: fn(&Node) -> bool) {
        self.undo(graph);
        let shown = || graph.linear_iter().filter(|node| node.global_visibility() && node.is_globally_enabled());
        let cameras = Vec::from_iter(shown().filter_map(|node| node.cast::<Camera>()).filter(|it| it.is_enabled()));
        let shadows = cameras.first().map(|camera| {
            let (eye, frustum) = (camera.global_position(), camera.frustum());
            let all = shown().filter_map(|node| node.cast::<Scenery>()).flat_map(Scenery::occluders);
            let in_view = all.filter(|(_, bounds)| reaches_into(bounds, &frustum)).map(|(block, _)| block);
            (eye, Arc::new(Shadows::of(in_view, eye)))
        });
        if let (Some((_, shadows)), [_]) = (&shadows, &cameras[..]) {
            // The bounds of any other say too little about where it is drawn.
            let is_rigid =
                |mesh: &Mesh| mesh.frustum_culling() && mesh.surfaces().iter().all(|it| it.bones().is_empty());
            let hidden =
                shown().filter(|node| node.cast().is_some_and(is_rigid) && shadows.hide(&node.world_bounding_box()));
            let hidden = hidden.filter(|node| graph.find_up(node.handle(), &mut |it| shows_through(it)).is_none());
            self.masked.extend(hidden.map(|node| (node.handle(), *node.render_mask)));
        }
        self.masked.iter().for_each(|(node, _)| _ = graph[*node].render_mask.set_value_silent(BitMask::none()));
        all_in(graph).for_each(|scenery| scenery.simplify_for(Some(rows), shadows.clone()));
    }

    /// Call it after that frame, so that nothing else ever finds a mesh changed.
    pub fn undo(&mut self, graph: &mut Graph) {
        for (node, mask) in self.masked.drain(..) {
            _ = graph.try_get_node_mut(node).map(|node| node.render_mask.set_value_silent(mask));
        }
    }

    /// Has all of the scenery drawn again.
    pub fn stop(&mut self, graph: &mut Graph) {
        self.undo(graph);
        all_in(graph).for_each(|scenery| scenery.simplify_for(None, None));
    }
}

fn all_in(graph: &mut Graph) -> impl Iterator<Item = &mut Scenery> {
    graph.linear_iter_mut().filter_map(|node| node.cast_mut())
}
