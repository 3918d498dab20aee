//! A node on its way to another's place.

use fyrox::{
    core::algebra::UnitQuaternion,
    scene::rigidbody::{RigidBody, RigidBodyType},
};
use magpie_core::{
    smoothing::Ease,
    space::{self, Vec3, position_of, rotation_of},
    tuning::prelude::*,
};

#[derive(Clone, Copy, Debug, Default, Visit)]
struct Place(Vec3, UnitQuaternion<f32>);

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Moving {
    pub node: Handle<Node>,
    from: Place,
    to: Place,
    seconds: f32,
    /// From 0 to 1.
    done: f32,
}

fn place_of(graph: &Graph, node: Handle<Node>) -> Place {
    Place(position_of(graph, node), rotation_of(graph, node))
}

impl Moving {
    pub fn new(node: Handle<Node>, to: Handle<Node>, seconds: f32, graph: &Graph) -> Option<Self> {
        let (from, to) = [node, to]
            .iter()
            .all(|it| graph.is_valid_handle(*it))
            .then(|| (place_of(graph, node), place_of(graph, to)))?;
        Some(Self { node, from, to, seconds, done: 0.0 })
    }

    /// Returns whether it has further to go.
    pub fn step(&mut self, graph: &mut Graph, dt: f32) -> bool {
        if self.done >= 1.0 || self.seconds.is_nan() || self.seconds <= dt || !graph.is_valid_handle(self.node) {
            self.finish(graph);
            return false;
        }
        self.done = (self.done + dt / self.seconds).min(1.0);
        let (share, Place(position, rotation)) = (Ease::Smooth.at(self.done), place_of(graph, self.node));
        let goal = Place(self.from.0.lerp(&self.to.0, share), space::turn_between(self.from.1, self.to.1, share));
        // A body is driven, so that it carries her and the camera sees it coming.
        match graph.try_get_mut_of_type::<RigidBody>(self.node).ok().filter(|body| body.is_globally_enabled()) {
            Some(body) => {
                if body.body_type() != RigidBodyType::KinematicVelocityBased {
                    body.set_body_type(RigidBodyType::KinematicVelocityBased);
                }
                body.set_lin_vel((goal.0 - position) / dt);
                body.set_ang_vel((goal.1 * rotation.inverse()).scaled_axis() / dt);
            }
            None => self.put(goal, graph),
        }
        true
    }

    pub fn finish(&self, graph: &mut Graph) {
        if let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(self.node) {
            body.set_lin_vel(Vec3::zeros());
            body.set_ang_vel(Vec3::zeros());
        }
        if graph.is_valid_handle(self.node) {
            self.put(self.to, graph);
        }
    }

    fn put(&self, Place(position, rotation): Place, graph: &mut Graph) {
        space::set_pose(graph, self.node, position, rotation);
    }
}
