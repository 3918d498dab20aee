//! Whiskers: rays to each side of the line from her to the camera. They find what she is about to walk behind, and the
//! camera turns by itself to stay on this side of it.

use super::CameraContext;
use magpie_core::{
    Pose,
    smoothing::Eased,
    space::{flat, forward, right, wrapped},
    tuning::prelude::*,
    world::Probe,
};

tuning! {
    /// How it turns by itself to keep her in sight.
    Whiskers {
        /// Degrees from one ray to the next. There are four on each side.
        spacing = 5.0 "°" in 1.0..=20.0 by 0.5,
        /// Its fastest turn, in degrees a second. At 0 it never turns.
        turn_speed = 110.0 "°/s" in 0.0..=360.0 by 5.0,
        /// Seconds to get up to speed, and to stop.
        turn_time = 0.25 "s" in 0.05..=2.0 by 0.05,
        /// Seconds after the player has turned it in which it does not.
        yield_time = 1.0 "s" in 0.0..=10.0 by 0.1,
        /// Seconds after a turn in which it does not turn the other way.
        commit_time = 1.0 "s" in 0.0..=10.0 by 0.1,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    /// Degrees a second of yaw.
    rate: Eased,
    yield_left: f32,
    /// The sign of the last turn.
    way: f32,
    commit_left: f32,
}

/// For each ray from the inmost, how much of an obstacle's approach it matches.
const URGENCY: [f32; 4] = [1.5, 1.15, 0.8, 0.45];

impl Whiskers {
    /// Degrees a second of yaw.
    pub(super) fn rate(&self) -> f32 {
        self.memory.rate.value
    }

    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose) {
        if cx.is_cut || cx.is_aimed || cx.assists.calm_camera {
            *self.memory = Memory { yield_left: if cx.is_cut { 0.0 } else { *self.yield_time }, ..Default::default() };
            return;
        }
        let is_free = self.memory.yield_left <= 0.0 && flat(cx.subject.velocity).norm() > 0.1 && *self.turn_speed > 0.0;
        let urge: f32 = if is_free { [-1.0, 1.0].into_iter().map(|side| self.urge(cx, pose, side)).sum() } else { 0.0 };
        let memory = &mut *self.memory;
        (memory.yield_left, memory.commit_left) = (memory.yield_left - cx.dt, memory.commit_left - cx.dt);
        let is_dithering = memory.commit_left > 0.0 && urge * memory.way < 0.0;
        let goal = if is_dithering { 0.0 } else { urge.clamp(-*self.turn_speed, *self.turn_speed) };
        if goal != 0.0 {
            (memory.way, memory.commit_left) = (goal.signum(), *self.commit_time);
        }
        pose.yaw = wrapped(pose.yaw + memory.rate.follow(goal, *self.turn_time, cx.dt) * cx.dt);
    }

    /// Degrees a second of yaw, for what is on one side. A `side` of 1 is towards more yaw.
    fn urge(&self, cx: &CameraContext, pose: &Pose, side: f32) -> f32 {
        let chest = cx.subject.core();
        let back = pose.position() - chest;
        let (yaw, pitch) = (magpie_core::space::yaw_of(-back), magpie_core::space::pitch_of(-back));
        let closing = cx.subject.velocity.dot(&right(yaw)) * side;
        let ray = |(index, urgency): (u8, f32)| {
            let path = -forward(yaw + side * *self.spacing * f32::from(index), pitch) * back.norm();
            let obstacle = cx.scenery.cast(Probe::Ray, chest, path).filter(|hit| hit.normal.y < 0.7)?;
            Some(-side * urgency * (closing / obstacle.distance.max(1.0)).to_degrees())
        };
        if closing > 0.05 { (1..).zip(URGENCY).find_map(ray).unwrap_or(0.0) } else { 0.0 }
    }
}
