//! Her rigid body and its collider.

use super::Body;
use crate::{
    space::{self, UP, Vec3},
    tuning::prelude::*,
    world::STOPS_THIEF,
};
use fyrox::scene::{
    base::BaseBuilder,
    collider::{BitMask, Collider, ColliderBuilder, ColliderShape, InteractionGroups},
    graph::physics::CoefficientCombineRule,
    rigidbody::{RigidBody, RigidBodyType},
};
use std::f32::consts::PI;

/// The collider is this much thinner than the capsule that she is moved with, so that the
/// physics engine has a say only when something runs into her. In metres.
const INSET: f32 = 0.02;

pub fn shape(body: &Body) -> ColliderShape {
    let (centre, half) = (body.centre(Vec3::zeros()), UP * body.half_length());
    ColliderShape::capsule(centre - half, centre + half, *body.radius - INSET)
}

pub fn is_prepared(body: &RigidBody) -> bool {
    body.gravity_scale() == 0.0 && !body.is_can_sleep()
}

/// Sets up the body as movement needs it, whatever the scene says.
pub fn prepare(node: Handle<Node>, graph: &mut Graph) {
    if let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(node) {
        body.set_body_type(RigidBodyType::Dynamic);
        body.set_gravity_scale(0.0);
        body.set_lin_damping(0.0);
        body.set_can_sleep(false);
        body.enable_ccd(false);
        body.lock_x_rotations(true);
        body.lock_y_rotations(true);
        body.lock_z_rotations(true);
        body.set_lin_vel(Vec3::zeros());
    }
    // The engine estimates a body's turn, and could leave her tilted. Only her figure turns.
    space::set_rotation(graph, node, Default::default());
    let collider = collider_of(node, graph).unwrap_or_else(|| {
        let collider = ColliderBuilder::new(BaseBuilder::new().with_name("Capsule")).build(graph);
        graph.link_nodes(collider, node);
        collider
    });
    let collider = &mut graph[collider];
    collider.set_local_transform(Default::default());
    collider.set_friction(0.0);
    collider.set_friction_combine_rule(CoefficientCombineRule::Min);
    stop_by(STOPS_THIEF, node, graph);
}

/// Only members of these collision groups can run into her.
pub fn stop_by(groups: u32, node: Handle<Node>, graph: &mut Graph) {
    let groups = InteractionGroups::new(BitMask(u32::MAX), BitMask(groups));
    if let Some(collider) = collider_of(node, graph).filter(|it| graph[*it].collision_groups() != groups) {
        graph[collider].set_solver_groups(groups);
        graph[collider].set_collision_groups(groups);
    }
}

fn collider_of(node: Handle<Node>, graph: &Graph) -> Option<Handle<Collider>> {
    graph[node]
        .children()
        .iter()
        .find(|child| graph[**child].cast::<Collider>().is_some())
        .map(|child| child.to_variant())
}

/// Gives the collider her size, and returns what it adds to her mass.
pub fn fit(node: Handle<Node>, graph: &mut Graph, body: &Body) -> f32 {
    let Some(collider) = collider_of(node, graph) else { return 0.0 };
    let (collider, shape) = (&mut graph[collider], shape(body));
    if *collider.shape() != shape {
        collider.set_shape(shape);
    }
    let radius = *body.radius - INSET;
    collider.density().unwrap_or(1.0) * PI * radius.powi(2) * (2.0 * body.half_length() + radius * 4.0 / 3.0)
}
