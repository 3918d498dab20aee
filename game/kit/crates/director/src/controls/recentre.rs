//! Getting behind her: at a press, and as she runs.

use super::RECENTRE;
use crate::{CameraContext, CameraStage};
use fyrox::core::algebra::Vector2;
use magpie_core::{
    Pose,
    smoothing::{Ease, Eased},
    space::{right, wrapped},
    tuning::prelude::*,
};

tuning! {
    /// How it gets behind her.
    Recentre {
        /// Seconds that the swing takes.
        time = 0.4 "s" in 0.05..=3.0 by 0.05,
        /// How far it then looks down, in degrees.
        pitch = 15.0 "°" in 0.0..=80.0 by 1.0,
        /// With the player's setting on, how closely it swings behind her as she runs. At 1 it is as if on a leash.
        follow = 0.7 "×" in 0.0..=3.0 by 0.05,
        /// Seconds after the player has turned it in which it does not do that.
        yield_time = 1.0 "s" in 0.0..=10.0 by 0.1,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    is_asked_for: bool,
    /// Degrees of yaw and pitch.
    swing: Vector2<f32>,
    /// Of its time, from 1 to 0.
    left: f32,
    /// Degrees a second of yaw, in following her.
    rate: Eased,
    yield_left: f32,
}

/// An arm of fewer metres than this is followed as if it were so long, or it would whip round.
const SHORTEST_LEASH: f32 = 4.0;
/// Seconds in which following gets up to speed, and stops.
const FOLLOW_TIME: f32 = 0.5;

impl Recentre {
    pub fn begin(&mut self) {
        self.memory.is_asked_for = true;
    }

    pub fn is_swinging(&self) -> bool {
        self.memory.left > 0.0
    }

    pub fn cancel(&mut self) {
        *self.memory = Memory { yield_left: *self.yield_time, ..Default::default() };
    }

    fn follow_behind(&mut self, cx: &CameraContext, pose: &Pose) -> f32 {
        let (subject, memory) = (&cx.subject, &mut *self.memory);
        memory.yield_left -= cx.dt;
        let is_free = cx.assists.follow_behind && !cx.assists.calm_camera && !subject.held && memory.yield_left <= 0.0;
        let sideways = if is_free { (subject.velocity - subject.carried).dot(&right(pose.yaw)) } else { 0.0 };
        let rate = -*self.follow * (sideways / pose.length.max(SHORTEST_LEASH)).to_degrees();
        memory.rate.follow(rate, FOLLOW_TIME, cx.dt) * cx.dt
    }
}

impl CameraStage for Recentre {
    fn turn(&mut self, cx: &CameraContext, pose: &Pose) -> [f32; 2] {
        if std::mem::take(&mut self.memory.is_asked_for) || cx.controls.is_pressed(RECENTRE) {
            let is_her_own_view = cx.full_length == 0.0;
            let (yaw, pitch) = if is_her_own_view { (pose.yaw, 0.0) } else { (cx.subject.facing, *self.pitch) };
            let swing = Vector2::new(wrapped(yaw - pose.yaw), pitch - pose.pitch);
            *self.memory = Memory { swing, left: 1.0, ..Default::default() };
        }
        if cx.hand != Vector2::zeros() {
            self.cancel();
        }
        let before = self.memory.left;
        if before == 0.0 {
            return [self.follow_behind(cx, pose), 0.0];
        }
        self.memory.left = if cx.is_cut { 0.0 } else { (before - cx.dt / *self.time).max(0.0) };
        (self.memory.swing * (Ease::Smooth.at(before) - Ease::Smooth.at(self.memory.left))).into()
    }
}
