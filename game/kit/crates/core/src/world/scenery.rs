//! What a scene's solids come to as a whole: their triangles, and how far down they go.

use super::{STOPS_THIEF, Solid, Triangle, triangles_of};
use crate::{
    Character, Registry,
    scripts::lend,
    space::{Vec3, transform_of},
    tuning::prelude::*,
};
use fyrox::{
    core::algebra::Vector2,
    scene::{
        collider::{Collider, ColliderShape},
        graph::GraphUpdateSwitches,
        mesh::Mesh,
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use rapier3d::geometry::{Ball, Capsule, Cone, Cuboid, Cylinder};

/// Round shapes get this many sides.
const SIDES: u32 = 12;

/// All that stops the thief and cannot be pushed, where it now is. It makes the scene's colliders first.
pub fn fixed_triangles(graph: &mut Graph, registry: &Registry) -> Vec<[Vec3; 3]> {
    settle(graph, registry);
    let stops_her = |collider: &&Collider| {
        let body = graph.try_get_of_type::<RigidBody>(collider.parent());
        body.is_ok_and(|body| body.body_type() != RigidBodyType::Dynamic)
            && collider.collision_groups().memberships.0 & STOPS_THIEF != 0
            && collider.is_globally_enabled()
            && !collider.is_sensor()
    };
    let colliders = graph.linear_iter().filter_map(|node| node.cast::<Collider>()).filter(stops_her);
    colliders
        .flat_map(|collider| surface_of(collider, graph))
        .filter(|corners| corners.iter().sum::<Vec3>().sum().is_finite())
        .collect()
}

fn surface_of(collider: &Collider, graph: &Graph) -> Vec<Triangle> {
    let (points, triangles) = match collider.shape() {
        ColliderShape::Cuboid(it) => Cuboid::new(it.half_extents.into()).to_trimesh(),
        ColliderShape::Cylinder(it) => Cylinder::new(it.half_height, it.radius).to_trimesh(SIDES),
        ColliderShape::Cone(it) => Cone::new(it.half_height, it.radius).to_trimesh(SIDES),
        ColliderShape::Ball(it) => Ball::new(it.radius).to_trimesh(SIDES, SIDES),
        ColliderShape::Capsule(it) => Capsule::new(it.begin.into(), it.end.into(), it.radius).to_trimesh(SIDES, SIDES),
        ColliderShape::Trimesh(it) => {
            return it.sources.iter().flat_map(|source| triangles_of(graph, source.0)).collect();
        }
        ColliderShape::Polyhedron(it) => return triangles_of(graph, it.geometry_source.0),
        _ => return Vec::new(),
    };
    let transform = transform_of(graph, collider.handle());
    let place = |index: u32| transform.transform_point(&points[index as usize].to_array().into()).coords;
    triangles.into_iter().map(|corners| corners.map(place)).collect()
}

/// A height with nothing to land on below it. What can fall does not count.
pub fn lowest_point(graph: &Graph) -> Option<f32> {
    let bottom_of = |(handle, node): (Handle<Node>, &Node)| {
        let body = graph.try_get_of_type::<RigidBody>(node.parent()).ok()?;
        if body.body_type() == RigidBodyType::Dynamic {
            return None;
        }
        let transform = transform_of(graph, handle);
        let lowest_of = |node: &Node| node.world_bounding_box().min.y;
        match node.cast::<Collider>()?.shape() {
            ColliderShape::Cuboid(cuboid) => {
                Some(transform[13] - transform.fixed_view::<1, 3>(1, 0).abs().transpose().dot(&cuboid.half_extents))
            }
            ColliderShape::Trimesh(mesh) => mesh
                .sources
                .iter()
                .filter_map(|source| graph.try_get_node(source.0).ok().filter(|node| node.cast::<Mesh>().is_some()))
                .map(lowest_of)
                .min_by(f32::total_cmp),
            ColliderShape::Heightfield(field) => graph.try_get_node(field.geometry_source.0).ok().map(lowest_of),
            _ => Some(transform[13]),
        }
    };
    graph.pair_iter().filter_map(bottom_of).min_by(f32::total_cmp)
}

/// Gives the physics engine all the colliders, with no time passing, so that the first tick costs no more than others.
pub fn settle(graph: &mut Graph, registry: &Registry) {
    let scripted = graph.pair_iter().filter(|(_, node)| node.script_count() > 0 && node.is_globally_enabled());
    for node in scripted.map(|(node, _)| node).collect::<Vec<_>>() {
        lend(graph, node, |solid: &mut Solid, graph| solid.step(node, graph));
        registry.lend_each::<dyn Character, _>(graph, node, |character, graph| character.prepare_body(node, graph));
    }
    // One for the bodies, one for their colliders, and one for casts to find those.
    for _ in 0..3 {
        graph.update(Vector2::repeat(1.0), 0.0, GraphUpdateSwitches { physics_dt: false, ..Default::default() });
    }
}
