//! The nodes that take part in a tick.

use super::script;
use crate::{InputSource, PlayerCamera, Registry, Solid, Thief, tuning::prelude::*};
use fyrox::scene::{
    collider::{Collider, ColliderShape},
    rigidbody::{RigidBody, RigidBodyType},
};

/// Found afresh on every tick, so that they can come and go.
#[derive(Debug, Default)]
pub struct ScriptIndex {
    pub scripted: Vec<Handle<Node>>,
    /// Those whose collider has to be made, disabled or enabled again.
    pub solids: Vec<Handle<Node>>,
    pub driven: Vec<Handle<Node>>,
    pub loose: Vec<Handle<Node>>,
    pub triangle_meshes: Vec<Handle<Node>>,
    /// The player's.
    pub thief: Option<Handle<Node>>,
    pub rig: Option<Handle<Node>>,
    pub other_thieves: Vec<Handle<Node>>,
    pub other_rigs: Vec<Handle<Node>>,
}

impl ScriptIndex {
    pub fn find(&mut self, graph: &Graph, registry: &Registry) {
        let Self { scripted, solids, driven, loose, triangle_meshes, other_thieves, other_rigs, .. } = self;
        [scripted, solids, driven, loose, triangle_meshes, other_thieves, other_rigs].into_iter().for_each(Vec::clear);
        for (handle, node) in graph.pair_iter() {
            let solid = node.try_get_script::<Solid>();
            self.solids.extend(solid.filter(|solid| !solid.is_finished(node.is_globally_enabled())).map(|_| handle));
            if !node.is_globally_enabled() {
                continue;
            }
            match node.cast::<RigidBody>().map(RigidBody::body_type) {
                Some(RigidBodyType::Dynamic) => self.loose.push(handle),
                Some(RigidBodyType::Static) | None => {}
                Some(_) => self.driven.push(handle),
            }
            if node.cast::<Collider>().is_some_and(|collider| matches!(collider.shape(), ColliderShape::Trimesh(_))) {
                self.triangle_meshes.push(handle);
            }
            if node.script_count() > usize::from(solid.is_some()) {
                self.scripted.push(handle);
                self.other_thieves.extend(node.has_script::<Thief>().then_some(handle));
                self.other_rigs.extend(node.has_script::<PlayerCamera>().then_some(handle));
            }
        }
        (self.thief, self.rig) = player_among(&self.other_thieves, &self.other_rigs, graph, registry);
        self.other_thieves.retain(|thief| Some(*thief) != self.thief);
        self.other_rigs.retain(|rig| Some(*rig) != self.rig);
    }

    pub fn nodes(&self) -> impl Iterator<Item = Handle<Node>> {
        [&self.scripted, &self.driven, &self.loose, &self.triangle_meshes].into_iter().flatten().copied()
    }
}

pub fn target_of(graph: &Graph, rig: Handle<Node>) -> Handle<Node> {
    script::<PlayerCamera>(graph, rig).map(PlayerCamera::target).unwrap_or_default()
}

/// The player's Thief and camera. Hers is the first camera whose target has no source of input.
pub fn player_among(
    thieves: &[Handle<Node>],
    rigs: &[Handle<Node>],
    graph: &Graph,
    registry: &Registry,
) -> (Option<Handle<Node>>, Option<Handle<Node>>) {
    let is_free =
        |node: &Handle<Node>| graph.try_get_node(*node).is_ok_and(|node| !registry.has_role::<dyn InputSource>(node));
    let rig = rigs.iter().find(|rig| is_free(&target_of(graph, **rig))).or(rigs.first()).copied();
    let (mut free, shown) = (thieves.iter().copied().filter(is_free), target_of(graph, rig.unwrap_or_default()));
    (free.clone().find(|thief| *thief == shown).or(free.next()), rig)
}
