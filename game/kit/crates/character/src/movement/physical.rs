//! Her rigid body and its collider.

use super::Body;
use fyrox::scene::{
    base::BaseBuilder,
    collider::{BitMask, Collider, ColliderBuilder, ColliderShape, InteractionGroups},
    graph::physics::CoefficientCombineRule,
    rigidbody::{RigidBody, RigidBodyType},
};
use magpie_core::{
    space::{self, UP, Vec3},
    tuning::prelude::*,
    world::{STOPS_CAMERA, STOPS_THIEF},
};
use std::f32::consts::PI;

/// The collider is this much thinner than the capsule that she is moved with, so that the
/// physics engine takes no notice of a wall that she leans on. In metres.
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
    stop_by(STOPS_THIEF, false, node, graph);
}

/// Only members of these collision groups touch her. The engine acts on such a touch only if `is_solved`.
pub fn stop_by(groups: u32, is_solved: bool, node: Handle<Node>, graph: &mut Graph) {
    let Some(collider) = collider_of(node, graph) else { return };
    // One character is never in the way of another's camera.
    let groups_for = |others| InteractionGroups::new(BitMask(!STOPS_CAMERA), BitMask(others));
    let [touching, solving] = [groups, if is_solved { groups } else { 0 }].map(groups_for);
    if (graph[collider].collision_groups(), graph[collider].solver_groups()) != (touching, solving) {
        graph[collider].set_collision_groups(touching);
        graph[collider].set_solver_groups(solving);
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
