//! While she flies, her craft decides where her body goes.

use super::Thief;
use crate::{
    movement::physical,
    space::{self, Vec3, position_of, rotation},
    tuning::prelude::*,
    world::STOPS_FLIGHT,
};
use fyrox::{core::algebra::UnitQuaternion, scene::rigidbody::RigidBody};

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Ride {
    pub craft: Handle<Node>,
    pub is_jet: bool,
    pub is_landing: bool,
    /// Of the way that it flies, in degrees.
    pub yaw: f32,
    pub pitch: f32,
    /// Her parcel, or with that its customer.
    pub bound_for: Option<Vec3>,
}

impl Thief {
    /// The node of the [`crate::Craft`] that she is flying.
    pub fn craft(&self) -> Option<Handle<Node>> {
        self.memory.ride.map(|ride| ride.craft)
    }

    pub(crate) fn board(
        &mut self,
        craft: Handle<Node>,
        (dock, yaw): (Vec3, f32),
        node: Handle<Node>,
        graph: &mut Graph,
    ) {
        self.put_at(dock, yaw, node, graph);
        self.memory.ride = Some(Ride { craft, yaw, ..Default::default() });
        self.pose_figure(rotation(0.0, yaw, 0.0), graph);
    }

    /// Where she is, so that the camera need not cut.
    pub(crate) fn step_off(&mut self, node: Handle<Node>, graph: &mut Graph) {
        let teleports = self.memory.teleports;
        self.put_at(position_of(graph, node), self.memory.motion.facing, node, graph);
        self.memory.teleports = teleports;
    }

    /// In place of her own step.
    pub(crate) fn ride(
        &mut self,
        ride: Ride,
        (goal, attitude): (Vec3, UnitQuaternion<f32>),
        node: Handle<Node>,
        graph: &mut Graph,
        dt: f32,
    ) {
        let (velocity, collider_mass) =
            ((goal - position_of(graph, node)) / dt, physical::fit(node, graph, &self.body));
        physical::stop_by(STOPS_FLIGHT, !ride.is_landing, node, graph);
        if let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(node) {
            body.apply_impulse((velocity - body.lin_vel()) * (body.mass() + collider_mass));
        }
        let memory = &mut *self.memory;
        (memory.ride, memory.motion.velocity, memory.motion.facing) = (Some(ride), velocity, ride.yaw);
        (memory.sent_to, memory.sent_at, memory.apex) = (goal, velocity, goal.y);
        self.pose_figure(attitude, graph);
    }

    pub(super) fn pose_figure(&self, turn: UnitQuaternion<f32>, graph: &mut Graph) {
        if graph.is_valid_handle(*self.figure) {
            space::set_rotation(graph, *self.figure, turn);
        }
    }
}
