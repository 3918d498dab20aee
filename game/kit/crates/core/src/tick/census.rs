//! The one walk over every node that a tick makes. As a rule it finds what the last one did, and nothing more is done.

use crate::{tuning::prelude::*, world::Solid};
use fyrox::{
    core::Uuid,
    scene::{
        base::Base,
        collider::{Collider, ColliderShape},
        rigidbody::{RigidBody, RigidBodyType},
    },
};

/// Something about a node that matters to the kit. Only a solid counts while it is disabled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    UnfinishedSolid,
    Driven,
    Loose,
    TriangleMesh,
    /// Any but a `Solid`.
    Script {
        id: Uuid,
        slot: usize,
    },
}

#[derive(Debug, Default)]
pub struct Census {
    findings: Vec<(Handle<Node>, Finding)>,
    before: Vec<(Handle<Node>, Finding)>,
    /// By their indices, whether nodes are bodies or colliders. That never changes, and asking is a virtual call.
    are_physical: Vec<(Handle<Node>, bool)>,
}

impl Census {
    /// In the order in which the nodes are stored.
    pub fn findings(&self) -> &[(Handle<Node>, Finding)] {
        &self.findings
    }

    /// Returns whether they differ from the last.
    pub fn take(&mut self, graph: &Graph) -> bool {
        std::mem::swap(&mut self.findings, &mut self.before);
        self.findings.clear();
        self.are_physical.resize(graph.capacity() as usize, Default::default());
        let solid_id = Solid::type_uuid();
        for (handle, node) in graph.pair_iter() {
            let known = &mut self.are_physical[handle.index() as usize];
            if known.0 != handle {
                *known = (handle, node.cast::<RigidBody>().is_some() || node.cast::<Collider>().is_some());
            }
            // Each use of a node's base is a virtual call too.
            let base: &Base = node;
            if known.1 && base.is_globally_enabled() {
                self.findings.extend(physical_finding(node).map(|finding| (handle, finding)));
            }
            for (slot, script) in (0..base.script_count()).filter_map(|slot| Some((slot, base.script(slot)?))) {
                let (id, is_enabled) = (script.id(), base.is_globally_enabled());
                let finding = match id == solid_id {
                    true => script
                        .cast::<Solid>()
                        .filter(|it| !it.is_finished(is_enabled))
                        .map(|_| Finding::UnfinishedSolid),
                    false => is_enabled.then_some(Finding::Script { id, slot }),
                };
                self.findings.extend(finding.map(|finding| (handle, finding)));
            }
        }
        self.findings != self.before
    }
}

fn physical_finding(node: &Node) -> Option<Finding> {
    match node.cast::<RigidBody>().map(RigidBody::body_type) {
        Some(RigidBodyType::Dynamic) => Some(Finding::Loose),
        Some(RigidBodyType::Static) => None,
        Some(_) => Some(Finding::Driven),
        None => matches!(node.cast::<Collider>()?.shape(), ColliderShape::Trimesh(_)).then_some(Finding::TriangleMesh),
    }
}
