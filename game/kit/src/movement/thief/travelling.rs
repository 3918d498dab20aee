//! How she goes from one level to another. Each scene has a thief of its own, who takes over.

use super::{Memory, Thief};
use crate::{
    Ability,
    movement::{Freedom, State, ground::Ground},
    space::{self, Shift, Vec3, rotation, transform_of, yaw_of},
    tuning::prelude::*,
};
use fyrox::{core::math::Matrix4Ext, scene::rigidbody::RigidBody};

impl Thief {
    /// Before the first tick, so that the physics engine knows her body as it will be.
    pub(crate) fn make_ready(&mut self, node: Handle<Node>, graph: &mut Graph) {
        self.memory.first_facing.get_or_insert(yaw_of(transform_of(graph, node).look()));
        self.move_in(node, graph);
    }

    /// Takes all that the other has achieved.
    pub(crate) fn learn_from(&mut self, other: &Self, node: Handle<Node>, graph: &mut Graph) {
        Ability::ALL.iter().filter(|ability| other.has(**ability)).for_each(|ability| self.unlock(*ability));
        self.progress = other.progress.clone();
        if self.memory.ticks == 0 {
            self.wake(node, graph);
            (self.memory.ticks, self.memory.warm_up_left) = (1, 0);
        }
    }

    pub(crate) fn put_at(&mut self, feet: Vec3, yaw: f32, node: Handle<Node>, graph: &mut Graph) {
        self.memory.motion.facing = yaw;
        self.memory.rescue.start_over();
        self.arrive(feet);
        set_body(node, graph, feet, Vec3::zeros());
    }

    pub(crate) fn put_at_checkpoint(&mut self, node: Handle<Node>, graph: &mut Graph) {
        self.put_at(self.memory.rescue.start(graph, 0.0), self.memory.start_facing, node, graph);
    }

    /// Goes on with what the other was doing with these feet and this velocity, as if she had never been moved.
    pub(crate) fn carry_on_from(
        &mut self,
        other: &Self,
        (feet, velocity): (Vec3, Vec3),
        shift: Shift,
        node: Handle<Node>,
        graph: &mut Graph,
    ) {
        let (old, mut motion) = (*other.memory, other.memory.motion);
        [motion.velocity, motion.carried, motion.approach] =
            [motion.velocity, motion.carried, motion.approach].map(|it| shift.vector(it));
        motion.facing = shift.yaw(motion.facing);
        motion.ground = motion.ground.map(|ground| Ground {
            height: shift.height(ground.height),
            normal: shift.vector(ground.normal),
            body: Handle::NONE,
            ..ground
        });
        // A move may hold on to things of the other place. Her speed is all that is left of it.
        if let State::Using(_) | State::Swing = motion.state {
            (motion.state, motion.freedom) = (State::Fall, Freedom::Free);
        }
        self.memory.rescue.start_over();
        *self.memory = Memory {
            motion,
            rescue: self.memory.rescue,
            start_facing: self.memory.start_facing,
            sent_to: shift.point(old.sent_to),
            sent_at: shift.vector(old.sent_at),
            apex: shift.height(old.apex),
            landing: old.landing.map(|height| shift.height(height)),
            ride: None,
            trail: Default::default(),
            ..old
        };
        set_body(node, graph, shift.point(feet), shift.vector(velocity));
        self.pose_figure(rotation(0.0, motion.facing, 0.0), graph);
    }
}

pub(super) fn set_body(node: Handle<Node>, graph: &mut Graph, feet: Vec3, velocity: Vec3) {
    space::set_position(graph, node, feet);
    _ = graph.try_get_mut_of_type::<RigidBody>(node).map(|body| body.set_lin_vel(velocity));
}
