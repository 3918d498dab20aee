//! The thief as other features know her.

use super::{Thief, travelling::set_body};
use crate::{
    Rope,
    movement::{Freedom, State, physical},
};
use fyrox::{core::math::Matrix4Ext, scene::rigidbody::RigidBody};
use magpie_core::{
    Ability, Arrival, Character, Ride, Subject,
    scripts::script,
    space::{Footing, Placement, Vec3, position_of, rotation, transform_of, yaw_of},
    tuning::prelude::*,
    world::STOPS_FLIGHT,
};
use std::any::Any;

/// Seconds from being caught to being back at the checkpoint.
const CAUGHT_TIME: f32 = 0.75;

impl Character for Thief {
    fn subject(&self, feet: Vec3) -> Subject {
        let motion = &self.memory.motion;
        Subject {
            feet,
            height: *self.body.height,
            stoop: *self.body.height - *self.body.ducked_to(motion.ducked_to).height,
            radius: *self.body.radius,
            velocity: motion.velocity + motion.carried,
            running_speed: *self.run.max_speed,
            facing: motion.facing,
            carried: motion.carried,
            grounded: motion.ground.is_some(),
            held: motion.freedom == Freedom::Held,
            swinging: motion.state == State::Swing,
            ride: self.memory.ride,
            gravity: self.jump.pull(0.0, false),
            apex: self.memory.apex,
            landing: self.memory.landing,
            teleports: self.memory.teleports,
        }
    }

    fn facing(&self) -> f32 {
        self.memory.motion.facing
    }

    fn figure(&self) -> Handle<Node> {
        *self.figure
    }

    fn state(&self) -> &'static str {
        Self::state(self)
    }

    fn reach(&self) -> [f32; 2] {
        [*self.run.max_speed, *self.jump.height]
    }

    fn is_caught(&self) -> bool {
        self.memory.caught_for.is_some()
    }

    fn catch(&mut self) {
        self.memory.caught_for.get_or_insert(CAUGHT_TIME);
    }

    fn set_checkpoint(&mut self, checkpoint: Footing) {
        self.memory.respawn_points.set_start(checkpoint.place);
        (self.memory.start_facing, self.memory.has_checkpoint) = (checkpoint.yaw, true);
    }

    fn begin_with(&mut self, abilities: &[Ability], yaw: Option<f32>) {
        abilities.iter().for_each(|ability| self.unlock(*ability));
        self.memory.first_facing = yaw.or(self.memory.first_facing);
    }

    fn prepare_body(&mut self, node: Handle<Node>, graph: &mut Graph) {
        self.memory.first_facing.get_or_insert(yaw_of(transform_of(graph, node).look()));
        if graph.try_get_of_type::<RigidBody>(node).is_ok_and(|body| !physical::is_prepared(body)) {
            physical::prepare(node, graph);
            physical::fit(node, graph, &self.body);
        }
    }

    fn put_at(&mut self, footing: Footing, node: Handle<Node>, graph: &mut Graph) {
        self.memory.motion.facing = footing.yaw;
        self.memory.respawn_points.start_over();
        self.arrive(footing.place);
        set_body(node, graph, footing.place, Vec3::zeros());
    }

    fn take_over(&mut self, other: &dyn Character, arrival: Arrival, node: Handle<Node>, graph: &mut Graph) {
        let thief = (other as &dyn Any).downcast_ref::<Self>();
        self.learn_from(thief, node, graph);
        let footing = match (arrival, thief) {
            (Arrival::Through { shift, feet, velocity }, Some(thief)) => {
                set_body(node, graph, shift.point(feet), shift.vector(velocity));
                return self.carry_on_from(thief, shift, graph);
            }
            (Arrival::Through { shift, feet, .. }, None) => {
                Footing { place: shift.point(feet), yaw: shift.yaw(other.facing()) }
            }
            (Arrival::At(footing), _) => footing,
            (Arrival::AtCheckpoint, _) => {
                Footing { place: self.memory.respawn_points.start(graph, 0.0), yaw: self.memory.start_facing }
            }
        };
        self.put_at(footing, node, graph);
    }

    fn board(&mut self, craft: Handle<Node>, dock: Footing, node: Handle<Node>, graph: &mut Graph) {
        self.put_at(dock, node, graph);
        self.memory.ride = Some(Ride { craft, yaw: dock.yaw, ..Default::default() });
        self.pose_figure(rotation(0.0, dock.yaw, 0.0), graph);
    }

    fn ride(&mut self, ride: Ride, goal: Placement, node: Handle<Node>, graph: &mut Graph, dt: f32) {
        let (velocity, collider_mass) =
            ((goal.position - position_of(graph, node)) / dt, physical::fit(node, graph, &self.body));
        physical::stop_by(STOPS_FLIGHT, !ride.is_landing, node, graph);
        if let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(node) {
            body.apply_impulse((velocity - body.lin_vel()) * (body.mass() + collider_mass));
        }
        let memory = &mut *self.memory;
        (memory.ride, memory.motion.velocity, memory.motion.facing) = (Some(ride), velocity, ride.yaw);
        (memory.sent_to, memory.sent_at, memory.apex) = (goal.position, velocity, goal.position.y);
        self.pose_figure(goal.attitude, graph);
    }

    fn step_off(&mut self, node: Handle<Node>, graph: &mut Graph) {
        let teleports = self.memory.teleports;
        self.put_at(Footing { place: position_of(graph, node), yaw: self.facing() }, node, graph);
        self.memory.teleports = teleports;
    }

    fn grip(&self) -> Option<(Handle<Node>, f32)> {
        Self::grip(self)
    }

    fn leap_reaches(&self, feet: Vec3, goal: Vec3) -> bool {
        self.grip().is_some() && self.swing.leap_reaches(feet, self.velocity(), goal, self.gait())
    }

    fn handhold(&self, thing: Handle<Node>, graph: &Graph) -> Option<Vec3> {
        Some(script::<Rope>(graph, thing)?.handhold(thing, graph))
    }

    fn trail(&self) -> &[Vec3] {
        self.memory.trail.points()
    }
}
