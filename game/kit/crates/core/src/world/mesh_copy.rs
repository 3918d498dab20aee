//! Copies of a scene's triangle colliders, since the engine does not let its own be read.

use super::{
    Triangle,
    convex::{Approach, Convex, Rod},
    form::{exact_pose, fine},
    tree::Tree,
    triangles_of,
    welded::Welded,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape, TrimeshShape},
        graph::Graph,
        node::Node,
    },
};
use rapier3d::{
    glamx::{DAffine3, DVec3},
    parry::bounding_volume::Aabb,
};

#[derive(Clone, Debug)]
pub struct MeshCopy {
    collider: Handle<Node>,
    /// If that changes, it is made again.
    made_from: TrimeshShape,
    /// The triangles are where they were in the world at the time. This takes them into the collider's frame.
    pub to_collider: DAffine3,
    pub(super) triangles: Vec<Triangle>,
    pub(super) tree: Tree,
}

/// In the order of their colliders.
#[derive(Debug, Default)]
pub struct MeshCopies(pub Vec<MeshCopy>);

pub(super) fn mesh_collider(graph: &Graph, node: Handle<Node>) -> Option<(&Collider, &TrimeshShape)> {
    let collider = graph.try_get_of_type::<Collider>(node).ok()?;
    if let ColliderShape::Trimesh(shape) = collider.shape() { Some((collider, shape)) } else { None }
}

impl MeshCopies {
    /// `colliders` are all those of the scene that are triangle meshes.
    pub fn refresh(&mut self, graph: &Graph, colliders: &[Handle<Node>]) {
        self.0.retain(|copy| mesh_collider(graph, copy.collider).is_some_and(|(_, shape)| *shape == copy.made_from));
        for &node in colliders {
            if let Err(index) = self.0.binary_search_by_key(&node, |copy| copy.collider)
                && let Some((collider, shape)) = mesh_collider(graph, node)
                && Welded::shapes_of(collider, graph).is_none()
            {
                self.0.insert(index, MeshCopy::of(collider, shape, graph));
            }
        }
    }
}

impl MeshCopy {
    pub(super) fn of(collider: &Collider, shape: &TrimeshShape, graph: &Graph) -> Self {
        let all = shape.sources.iter().flat_map(|source| triangles_of(graph, source.0));
        let triangles: Vec<_> = all.filter(|corners| corners.iter().flatten().all(|along| along.is_finite())).collect();
        let bounds = |[a, b, c]: &Triangle| Aabb::new(a.inf(b).inf(c).into(), a.sup(b).sup(c).into());
        Self {
            collider: collider.handle(),
            made_from: shape.clone(),
            to_collider: exact_pose(collider, graph).inverse(),
            tree: Tree::of(triangles.iter().map(bounds)),
            triangles,
        }
    }

    pub fn find(all: &[Self], collider: Handle<Node>) -> Option<&Self> {
        all.binary_search_by_key(&collider, |copy| copy.collider).ok().map(|index| &all[index])
    }

    fn triangle(&self, index: usize) -> Convex {
        let [a, b, c] = self.triangles[index];
        Convex::triangle([fine(a), fine(b), fine(c)])
    }

    pub fn sweep(&self, rod: Rod, way: DVec3, limit: f64) -> Option<(f64, Approach)> {
        self.tree.first(rod, way, limit, |index, limit| self.triangle(index).sweep(rod, way, limit))
    }

    pub fn approach(&self, rod: Rod) -> Option<Approach> {
        self.tree.nearest(rod, |index| self.triangle(index).approach(rod))
    }
}
