//! Draws moving things between their last two ticks. Bodies are never moved for this: what
//! hangs from them is, and is put back before the next tick.

use crate::{
    space::{rotation_of, transform_of},
    tuning::prelude::*,
};
use fyrox::{
    core::{
        algebra::{Isometry3, Point3},
        math::Matrix4Ext,
    },
    material::MaterialResource,
    scene::{collider::Collider, mesh::Mesh, rigidbody::RigidBody, transform::Transform},
};

/// Something that has gone this many metres in a tick was put there, and is not drawn on the way.
const TELEPORT_DISTANCE: f32 = 2.0;

#[derive(Debug, Default)]
pub struct Interpolation {
    before_tick: Vec<(Handle<Node>, Isometry3<f32>)>,
    shifted: Vec<(Handle<Node>, Transform)>,
    put_elsewhere: Vec<Handle<Node>>,
    hidden: Vec<Handle<Node>>,
    /// Each with the materials that it had.
    repainted: Vec<(Handle<Node>, Vec<MaterialResource>)>,
}

fn pose_of(graph: &Graph, node: Handle<Node>) -> Isometry3<f32> {
    Isometry3::from_parts(transform_of(graph, node).position().into(), rotation_of(graph, node))
}

fn is_drawn_only(node: &Node) -> bool {
    node.cast::<Collider>().is_none() && node.cast::<RigidBody>().is_none()
}

impl Interpolation {
    pub fn note_poses(&mut self, graph: &Graph, moving: impl Iterator<Item = Handle<Node>>) {
        self.before_tick.clear();
        self.before_tick.extend(moving.map(|node| (node, pose_of(graph, node))));
    }

    /// For one more that moves on this tick, before it does.
    pub fn note_pose(&mut self, graph: &Graph, node: Handle<Node>) {
        self.before_tick.push((node, pose_of(graph, node)));
    }

    /// The node is drawn where it is now, however it got there.
    pub fn skip(&mut self, node: Handle<Node>) {
        self.before_tick.retain(|(moving, _)| *moving != node);
    }

    /// Where a node is drawn, `share` of the way through the last tick.
    pub fn pose(&self, graph: &Graph, node: Handle<Node>, share: f32) -> Isometry3<f32> {
        let before = self.before_tick.iter().find(|(moving, _)| *moving == node);
        let now = pose_of(graph, node);
        before.map_or(now, |(_, before)| between(before, &now, share))
    }

    pub fn shift(&mut self, graph: &mut Graph, share: f32) {
        for (node, before) in &self.before_tick {
            if !graph.is_valid_handle(*node) {
                continue;
            }
            let now = pose_of(graph, *node);
            let offset = now.inv_mul(&between(before, &now, share));
            for index in 0..graph[*node].children().len() {
                let child = graph[*node].children()[index];
                if is_drawn_only(&graph[child]) {
                    let transform = graph[child].local_transform_mut();
                    let (position, rotation) = (**transform.position(), **transform.rotation());
                    self.shifted.push((child, transform.clone()));
                    transform.set_position((offset * Point3::from(position)).coords);
                    transform.set_rotation(offset.rotation * rotation);
                }
            }
            graph.update_hierarchical_data_for_descendants(*node);
        }
    }

    /// Draws a node with another local transform in this frame.
    pub fn put(&mut self, graph: &mut Graph, node: Handle<Node>, transform: Transform) {
        self.shifted.push((node, std::mem::replace(graph[node].local_transform_mut(), transform)));
        self.put_elsewhere.push(node);
        graph.update_hierarchical_data_for_descendants(node);
    }

    /// Lets a node's local transform be changed for this frame. Call `put` on a node above it afterwards.
    pub fn borrow<'a>(&mut self, graph: &'a mut Graph, node: Handle<Node>) -> Option<&'a mut Node> {
        let borrowed = graph.try_get_node_mut(node).ok()?;
        self.shifted.push((node, borrowed.local_transform().clone()));
        Some(borrowed)
    }

    /// Leaves a node out of this frame.
    pub fn hide(&mut self, graph: &mut Graph, node: Handle<Node>) {
        if graph[node].set_visibility(false) {
            self.hidden.push(node);
        }
        graph.update_hierarchical_data_for_descendants(node);
    }

    /// Lets the materials of a mesh be replaced for this frame.
    pub fn borrow_materials(&mut self, graph: &Graph, mesh: Handle<Node>) {
        let surfaces = graph.try_get_of_type::<Mesh>(mesh).map(Mesh::surfaces).unwrap_or_default();
        self.repainted.push((mesh, surfaces.iter().map(|surface| surface.material().clone()).collect()));
    }

    /// Undoes all that was done for drawing.
    pub fn restore(&mut self, graph: &mut Graph) {
        for (node, transform) in self.shifted.drain(..).rev() {
            if let Ok(node) = graph.try_get_node_mut(node) {
                *node.local_transform_mut() = transform;
            }
        }
        // What is worked out from where these are must not depend on whether a frame was drawn.
        for node in self.put_elsewhere.drain(..) {
            if graph.is_valid_handle(node) {
                graph.update_hierarchical_data_for_descendants(node);
            }
        }
        for (mesh, materials) in self.repainted.drain(..).rev() {
            let surfaces = graph.try_get_mut_of_type::<Mesh>(mesh).map(Mesh::surfaces_mut).unwrap_or_default();
            surfaces.iter_mut().zip(materials).for_each(|(surface, material)| surface.set_material(material));
        }
        for node in self.hidden.drain(..) {
            if let Ok(node) = graph.try_get_node_mut(node) {
                node.set_visibility(true);
            }
        }
    }
}

fn between(before: &Isometry3<f32>, now: &Isometry3<f32>, share: f32) -> Isometry3<f32> {
    let is_travel = (now.translation.vector - before.translation.vector).norm() < TELEPORT_DISTANCE;
    before.try_lerp_slerp(now, share, 1e-6).filter(|_| is_travel).unwrap_or(*now)
}
