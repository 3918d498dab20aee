//! The sideways slide that shows more of where she is steered.

use super::{CLEARANCE, CameraContext};
use magpie_core::{
    Pose,
    smoothing::Eased,
    space::{Vec3, right},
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
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    /// Metres to the right, were the camera at its full distance.
    slide: Eased,
}

const PROBE_RADIUS: f32 = CLEARANCE + 0.02;
/// With the camera this many metres away there is no pan left.
const CLOSEST: f32 = 0.5;

impl Pan {
    pub(super) fn carry_on_from(&mut self, other: &Self) {
        *self.memory = *other.memory;
    }

    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose) {
        if cx.is_cut {
            self.memory.slide = Eased::at(0.0);
        }
        // In step with the arm, so that she keeps her spot on screen.
        let scale = ((pose.length - CLOSEST) / (cx.full_length - CLOSEST)).clamp(0.01, 1.0);
        let slide = self.memory.slide.value;
        let (mut goal, mut seconds) = match cx.steering.x * *self.width {
            _ if cx.subject.held => (0.0, *self.recentre_time),
            wanted if wanted.abs() < 0.01 => (0.0, *self.return_time),
            wanted => (wanted, *self.slide_time),
        };
        if slide == 0.0 && goal == 0.0 {
            pose.pan = 0.0;
            return;
        }
        let side = if slide == 0.0 { goal } else { slide }.signum();
        let gap = *self.wall_gap - PROBE_RADIUS;
        let room_at =
            |offset: Vec3, yaw: f32| room(cx.world, pose.pivot + offset, right(yaw) * side * (*self.width + gap));
        let here = room_at(Vec3::zeros(), pose.yaw);
        let (run, turn) = (cx.run_ahead(*self.wall_time), (cx.turning.x * *self.wall_time).clamp(-60.0, 60.0));
        let soon =
            [0.5, 1.0].into_iter().map(|share| room_at(run * share, pose.yaw + turn * share)).fold(here, f32::min);
        let allowed = (soon - gap).max(0.0) / scale;
        if slide.abs() > allowed {
            (goal, seconds) = (side * (goal * side).min(allowed).max(0.0), seconds.min(*self.wall_time));
        } else {
            goal = side * (goal * side).min(allowed);
        }
        self.memory.slide.follow(goal, seconds, cx.dt);
        let (low, high) = if side > 0.0 { (-0.01, here / scale) } else { (-here / scale, 0.01) };
        pose.pan = self.memory.slide.confine(low, high) * scale;
    }
}

fn room(world: &dyn World, from: Vec3, path: Vec3) -> f32 {
    world.room(Probe::Ball(PROBE_RADIUS), from, path)
}

/// For a pose that no stage has seen, such as one drawn between two ticks.
pub(super) fn keep_clear(world: &dyn World, pose: &mut Pose) {
    if let Some(wall) = world.cast(Probe::Ball(CLEARANCE + 0.01), pose.pivot, right(pose.yaw) * pose.pan) {
        pose.pan = wall.distance * pose.pan.signum();
    }
}
