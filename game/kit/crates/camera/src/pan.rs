//! The sideways slide that shows more of where she is steered.

use super::{
    CLEARANCE, CameraContext,
    aside::{Slide, SlideGoal},
};
use magpie_core::{
    Pose,
    space::right,
    tuning::prelude::*,
    world::{Probe, World},
};

tuning! {
    /// How the Focus Point slides the way of the input.
    Pan {
        /// Its farthest slide, in metres, with the camera at its full distance.
        width = 1.5 "m" in 0.0..=5.0 by 0.1,
        /// Seconds to slide out.
        slide_time = 1.9 "s" in 0.1..=10.0 by 0.1,
        /// Seconds to glide back once she is no longer steered sideways.
        return_time = 1.9 "s" in 0.1..=10.0 by 0.1,
        /// Seconds to return when a ledge or a bubble holds her.
        recentre_time = 0.3 "s" in 0.05..=2.0 by 0.01,
        /// The gap that it keeps from terrain, in metres.
        wall_gap = 0.45 "m" in 0.25..=2.0 by 0.05,
        /// Seconds by which it looks ahead for terrain, and in which it draws back from it.
        wall_time = 0.3 "s" in 0.05..=2.0 by 0.05,
    }
    remembers Slide
}

impl Pan {
    pub(super) fn carry_on_from(&mut self, other: &Self) {
        *self.memory = *other.memory;
    }

    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose) {
        let (metres, seconds) = match cx.steering.x * *self.width * cx.zoom.min(1.0) {
            _ if cx.is_cut => (0.0, 0.0),
            _ if cx.subject.held => (0.0, *self.recentre_time),
            wanted if wanted.abs() < 0.01 => (0.0, *self.return_time),
            wanted => (wanted, *self.slide_time),
        };
        let (width, wall_gap, wall_time) = (*self.width, *self.wall_gap, *self.wall_time);
        self.memory.apply(cx, pose, SlideGoal { metres, seconds, width, wall_gap, wall_time, minds_the_arm: false });
    }
}

/// For a pose that no stage has seen, such as one drawn between two ticks.
pub(super) fn keep_clear(world: &dyn World, pose: &mut Pose) {
    if let Some(wall) = world.cast(Probe::Ball(CLEARANCE + 0.01), pose.pivot, right(pose.yaw) * pose.pan) {
        pose.pan = wall.distance * pose.pan.signum();
    }
}
