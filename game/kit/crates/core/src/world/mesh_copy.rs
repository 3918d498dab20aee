//! Copies of a scene's triangle colliders, since the engine does not let its own be read.

use super::{
    Triangle,
    convex::{Approach, Convex, Rod},
    form::{exact_pose, fine},
    triangles_of,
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
    parry::{
        bounding_volume::Aabb,
        partitioning::{Bvh, BvhBuildStrategy, BvhNode},
    },
};

/// Metres by which the tree's single precision may be out.
const ROUNDING: f64 = 2e-3;

#[derive(Debug)]
pub struct MeshCopy {
    collider: Handle<Node>,
    /// If that changes, it is made again.
    made_from: TrimeshShape,
    /// The triangles are where they were in the world at the time. This takes them into the collider's frame.
    pub to_collider: DAffine3,
    triangles: Vec<Triangle>,
    tree: Bvh,
}

/// In the order of their colliders.
#[derive(Debug, Default)]
pub struct MeshCopies(pub Vec<MeshCopy>);

fn mesh_collider(graph: &Graph, node: Handle<Node>) -> Option<(&Collider, &TrimeshShape)> {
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
            {
                self.0.insert(index, MeshCopy::of(collider, shape, graph));
            }
        }
    }
}

impl MeshCopy {
    fn of(collider: &Collider, shape: &TrimeshShape, graph: &Graph) -> Self {
        let all = shape.sources.iter().flat_map(|source| triangles_of(graph, source.0));
        let triangles: Vec<_> = all.filter(|corners| corners.iter().flatten().all(|along| along.is_finite())).collect();
        let bounds = |[a, b, c]: &Triangle| Aabb::new(a.inf(b).inf(c).into(), a.sup(b).sup(c).into());
        Self {
            collider: collider.handle(),
            made_from: shape.clone(),
            to_collider: exact_pose(collider, graph).inverse(),
            tree: Bvh::from_iter(BvhBuildStrategy::Binned, triangles.iter().map(bounds).enumerate()),
            triangles,
        }
    }

    pub fn find(all: &[Self], collider: Handle<Node>) -> Option<&Self> {
        all.binary_search_by_key(&collider, |copy| copy.collider).ok().map(|index| &all[index])
    }

    fn triangle(&self, index: u32) -> Convex {
        let [a, b, c] = self.triangles[index as usize];
        Convex::triangle([fine(a), fine(b), fine(c)])
    }

    pub fn sweep(&self, rod: Rod, way: DVec3, limit: f64) -> Option<(f64, Approach)> {
        let (bounds, mut first) = (bounds_of(rod), None::<(f64, Approach)>);
        let per_metre = way.as_vec3().map(|along| 1.0 / if along == 0.0 { 1e-20 } else { along });
        let distance_to_box = |node: &BvhNode, _| {
            let (low, high) = ((node.mins() - bounds.maxs) * per_metre, (node.maxs() - bounds.mins) * per_metre);
            let enters = low.min(high).max_element().max(0.0);
            if enters <= low.max(high).min_element() { enters } else { f32::MAX }
        };
        let nearest = std::cell::RefCell::new(&mut first);
        self.tree.find_best(limit as f32, distance_to_box, |index, _| {
            let mut first = nearest.borrow_mut();
            let limit = first.map_or(limit, |(distance, _)| distance);
            let touch = self.triangle(index).sweep(rod, way, limit)?;
            **first = Some(touch);
            Some(touch.0 as f32)
        });
        first
    }

    /// Of the triangle that it is deepest in, or nearest to, among those whose bounds it touches.
    pub fn approach(&self, rod: Rod) -> Option<Approach> {
        let bounds = bounds_of(rod);
        let near = self.tree.intersect_aabb(&bounds).map(|index| self.triangle(index).approach(rod));
        near.min_by(|one, other| one.gap.total_cmp(&other.gap))
    }
}

fn bounds_of(Rod { ends: [a, b], radius }: Rod) -> Aabb {
    Aabb::new((a.min(b) - radius - ROUNDING).as_vec3(), (a.max(b) + radius + ROUNDING).as_vec3())
}
