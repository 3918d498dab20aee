//! How she goes from one level to another. Each scene has a thief of its own, who takes over.

use super::{Memory, Thief};
use crate::movement::{Freedom, State, ground::Ground};
use fyrox::scene::rigidbody::RigidBody;
use magpie_core::{
    Ability,
    space::{self, Shift, Vec3, rotation},
    tuning::prelude::*,
};

impl Thief {
    /// Takes the other's abilities, and is ready to move at once.
    pub(super) fn learn_from(&mut self, other: Option<&Self>, node: Handle<Node>, graph: &mut Graph) {
        let known = Ability::ALL.iter().filter(|ability| other.is_some_and(|other| other.has(**ability)));
        known.for_each(|ability| self.unlock(*ability));
        if self.memory.ticks == 0 {
            self.wake(node, graph);
            (self.memory.ticks, self.memory.warm_up_left) = (1, 0);
        }
    }

    /// Goes on with what the other was doing, as if she had never been moved.
    pub(super) fn carry_on_from(&mut self, other: &Self, shift: Shift, graph: &mut Graph) {
        let (old, mut motion) = (*other.memory, other.memory.motion);
        [motion.velocity, motion.carried, motion.approach] =
            [motion.velocity, motion.carried, motion.approach].map(|it| shift.vector(it));
        motion.facing = shift.yaw(motion.facing);
        motion.ground = motion.ground.map(|ground| Ground {
            height: shift.height(ground.height),
            normal: shift.vector(ground.normal),
            body: Handle::NONE,
            collider: Handle::NONE,
            ..ground
        });
        // A move may hold on to things of the other place. Her speed is all that is left of it.
        if let State::Using(_) | State::Swing = motion.state {
            (motion.state, motion.freedom) = (State::Fall, Freedom::Free);
        }
        self.memory.respawn_points.start_over();
        *self.memory = Memory {
            motion,
            respawn_points: self.memory.respawn_points,
            start_facing: self.memory.start_facing,
            sent_to: shift.point(old.sent_to),
            sent_at: shift.vector(old.sent_at),
            apex: shift.height(old.apex),
            landing: old.landing.map(|height| shift.height(height)),
            ride: None,
            trail: Default::default(),
            ..old
        };
        self.pose_figure(rotation(0.0, motion.facing, 0.0), graph);
    }
}

pub(super) fn set_body(node: Handle<Node>, graph: &mut Graph, feet: Vec3, velocity: Vec3) {
    space::set_position(graph, node, feet);
    _ = graph.try_get_mut_of_type::<RigidBody>(node).map(|body| body.set_lin_vel(velocity));
}
