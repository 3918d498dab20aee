//! Keeps the camera above the ground behind her, by raising its pitch.

use super::{CAMERA, CameraContext};
use magpie_core::{
    Pose,
    smoothing::Eased,
    space::{DOWN, UP, flat},
    tuning::prelude::*,
    world::Probe,
};

tuning! {
    /// How it keeps above the ground.
    Terrain {
        /// The least height that it keeps, in metres.
        clearance = 0.8 "m" in 0.2..=5.0 by 0.1,
        /// Seconds to rise.
        rise_time = 0.35 "s" in 0.05..=3.0 by 0.05,
        /// Seconds to sink back.
        sink_time = 1.5 "s" in 0.05..=10.0 by 0.05,
    }
    remembers Eased
}

/// In degrees.
const MOST_RAISED: f32 = 40.0;
/// It looks down from this many metres above the arm, or from below a ceiling.
const OVERHEAD: f32 = 6.0;
/// The least upward part of the ground's normal.
const STEEPEST: f32 = 0.5;
/// The top of a wall that is this many metres above the Focus Point is a roof, and no ground to rise over.
const LOWEST_ROOF: f32 = 1.5;

impl Terrain {
    pub(super) fn carry_on_from(&mut self, other: &Self) {
        *self.memory = *other.memory;
    }

    /// Takes back what it added to the pitch on the last tick.
    pub(super) fn undo(&self, cx: &CameraContext, pose: &mut Pose) {
        pose.pitch = (pose.pitch - if cx.is_cut { 0.0 } else { self.memory.value }).max(cx.pitch_limits.0);
    }

    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose, length: f32) {
        let focus = pose.focus();
        let needed = |share: f32| {
            let above = cx.world.reach(CAMERA, focus, pose.position_at(length * share) - focus + UP * OVERHEAD * share);
            let ground =
                cx.world.cast(Probe::Ray, above, DOWN * 2.0 * OVERHEAD).filter(|hit| hit.normal.y > STEEPEST)?;
            let is_behind_a_wall = || {
                let arm = pose.position_at(length * share) - focus;
                cx.world.cast(Probe::Ray, focus, arm).is_some_and(|hit| hit.normal.y <= STEEPEST)
            };
            if ground.point.y > focus.y + LOWEST_ROOF && is_behind_a_wall() {
                return None;
            }
            let gap = ground.point + UP * *self.clearance - focus;
            Some(gap.y.atan2(flat(gap).norm().max(1.0)).to_degrees())
        };
        let goal = [0.5, 1.0]
            .into_iter()
            .filter_map(needed)
            .map(|pitch| pitch - pose.pitch)
            .fold(0.0, f32::max)
            .min(MOST_RAISED);
        // A cut starts afresh from the player's pitch, which it could not tell from a raised one.
        if cx.is_cut {
            *self.memory = Eased::at(0.0);
            return;
        }
        let seconds = if goal > self.memory.value { *self.rise_time } else { *self.sink_time };
        self.memory.follow(goal, seconds, cx.dt);
        pose.pitch += self.memory.confine(0.0, (cx.pitch_limits.1 - pose.pitch).max(0.0));
    }
}
