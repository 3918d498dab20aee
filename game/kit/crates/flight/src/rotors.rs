//! Draws a flying thing where it is, with its rotors turning.

use fyrox::core::algebra::UnitQuaternion;
use magpie_core::{
    space::{self, Placement, rotation, visit_shown},
    tuning::prelude::*,
};

/// In degrees a second. It is no multiple of a usual frame rate, so a rotor does not seem to stand still.
const SPIN: f32 = 1130.0;

/// The parts of a model whose names begin with `Rotor`, each with the turn that it was given. Found once.
#[derive(Clone, Debug, Default)]
pub struct Rotors(Option<Vec<(Handle<Node>, UnitQuaternion<f32>)>>);

impl Rotors {
    /// `seconds` is how long they have been turning.
    pub fn draw(&mut self, node: Handle<Node>, placement: Placement, seconds: f32, graph: &mut Graph) {
        let rotors = self.0.get_or_insert_with(|| {
            let mut rotors = Vec::new();
            visit_shown(graph, node, &mut |handle, part| {
                rotors.extend(part.name().starts_with("Rotor").then(|| (handle, **part.local_transform().rotation())));
            });
            rotors
        });
        for (rotor, turn) in rotors.iter() {
            _ = graph
                .try_get_node_mut(*rotor)
                .map(|it| it.local_transform_mut().set_rotation(turn * rotation(0.0, seconds * SPIN % 360.0, 0.0)));
        }
        space::set_pose(graph, node, placement.position, placement.attitude);
        graph.update_hierarchical_data_for_descendants(node);
    }
}
