//! Leaves out of a frame what walls hide anyway. The engine draws all that is in front of the camera.

use fyrox::core::color::Color;
use magpie_core::{Frame, Gizmos, scripts::lend_each, tuning::prelude::*, world::Volume};

/// While the camera is in this node's volume, a one-metre cube under its transform, some nodes are not drawn.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f22")]
#[visit(optional)]
pub struct ViewCell {
    /// Those that cannot be seen from it. Their children, lamps and shadows go with them, and they work as ever.
    hides: InheritableVariable<Vec<Handle<Node>>>,
}

impl ScriptTrait for ViewCell {}

impl ViewCell {
    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.volume(node, graph, Color::opaque(170, 170, 190));
    }
}

pub(crate) fn hide_the_unseen(frame: &mut Frame) {
    // Another camera may be anywhere.
    if frame.request.is_from_outside || !frame.shown.is_followed || !frame.index.other_cameras.is_empty() {
        return;
    }
    let lens = frame.shown.pose.position();
    for &node in frame.index.all_with::<ViewCell>() {
        lend_each(frame, node, |cell: &mut ViewCell, frame| {
            let is_inside = Volume::of(node, frame.graph).is_some_and(|volume| volume.distance(lens) == 0.0);
            for &hidden in cell.hides.iter().filter(|_| is_inside) {
                if frame.graph.try_get_node(hidden).is_ok_and(|node| node.visibility()) {
                    frame.interpolation.hide(frame.graph, hidden);
                }
            }
        });
    }
}
