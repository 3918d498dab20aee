//! A faster way to send a ball through a triangle mesh that never moves.
//!
//! The engine runs an iterative search for each triangle near the path, which was most of the
//! cost of a tick in a detailed level. This keeps a copy of the triangles, and solves each directly.

use super::{
    ball_sweep::{Ball, nearest_point},
    model::Triangle,
    triangles_of,
};
use crate::space::{Vec3, transform_of};
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape, TrimeshShape},
        graph::Graph,
        node::Node,
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use rapier3d::parry::{
    bounding_volume::Aabb,
    partitioning::{Bvh, BvhBuildStrategy, BvhNode},
};

/// With fewer, the engine is as fast, and it does not have to ask each such mesh in turn.
const FEWEST_TRIANGLES: usize = 1000;

#[derive(Debug)]
pub struct FixedMesh {
    pub collider: Handle<Node>,
    /// What the copy was made from. If either changes, it is made again.
    made_from: (TrimeshShape, Matrix4<f32>),
    triangles: Vec<Triangle>,
    tree: Bvh,
}

/// Copies of the large, fixed triangle meshes of one scene.
#[derive(Debug, Default)]
pub struct FixedMeshes {
    pub all: Vec<FixedMesh>,
    too_small: Vec<Handle<Node>>,
}

fn fixed_shape(graph: &Graph, collider: Handle<Node>) -> Option<&TrimeshShape> {
    let node = graph.try_get_of_type::<Collider>(collider).ok().filter(|node| node.is_globally_enabled())?;
    let body = graph.try_get_of_type::<RigidBody>(node.parent()).ok()?;
    match node.shape() {
        ColliderShape::Trimesh(shape) if body.body_type() == RigidBodyType::Static => Some(shape),
        _ => None,
    }
}

impl FixedMeshes {
    /// `colliders` are all those of the scene that are triangle meshes.
    pub fn refresh(&mut self, graph: &Graph, colliders: &[Handle<Node>]) {
        self.all.retain(|mesh| {
            fixed_shape(graph, mesh.collider) == Some(&mesh.made_from.0)
                && transform_of(graph, mesh.collider) == mesh.made_from.1
        });
        self.too_small.retain(|collider| graph.is_valid_handle(*collider));
        for &collider in colliders {
            let is_known = self.too_small.binary_search(&collider).is_ok()
                || self.all.iter().any(|mesh| mesh.collider == collider);
            let Some(shape) = fixed_shape(graph, collider).filter(|_| !is_known) else { continue };
            let triangles: Vec<_> = shape.sources.iter().flat_map(|source| triangles_of(graph, source.0)).collect();
            if triangles.len() < FEWEST_TRIANGLES {
                self.too_small.insert(self.too_small.partition_point(|other| *other < collider), collider);
                continue;
            }
            let bounds = |[a, b, c]: &Triangle| Aabb::new(a.inf(b).inf(c).into(), a.sup(b).sup(c).into());
            let tree = Bvh::from_iter(BvhBuildStrategy::Binned, triangles.iter().map(bounds).enumerate());
            self.all.push(FixedMesh {
                collider,
                made_from: (shape.clone(), transform_of(graph, collider)),
                triangles,
                tree,
            });
        }
    }
}

impl FixedMesh {
    /// How far the ball goes, if less than `limit`, and the point that it then touches.
    pub fn cast(&self, ball: Ball, limit: f32) -> Option<(f32, Vec3)> {
        type Fast = rapier3d::math::Vector;
        let (from, radius) = (Fast::from(ball.from), Fast::splat(ball.radius));
        let per_metre = Fast::from(ball.way.map(|along| 1.0 / if along == 0.0 { 1e-20 } else { along }));
        let distance_to_box = |node: &BvhNode, _| {
            let (low, high) = ((node.mins() - radius - from) * per_metre, (node.maxs() + radius - from) * per_metre);
            let enters = low.min(high).max_element().max(0.0);
            if enters <= low.max(high).min_element() { enters } else { f32::MAX }
        };
        let distance_to_triangle = |index: u32, best| ball.distance_to(&self.triangles[index as usize], best);
        let (index, distance) = self.tree.find_best(limit, distance_to_box, distance_to_triangle)?;
        Some((distance, nearest_point(&self.triangles[index as usize], ball.from + ball.way * distance)))
    }
}
