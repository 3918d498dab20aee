//! A wider view when she is faster than she can run.

use crate::{CameraContext, CameraStage};
use magpie_core::{smoothing::Eased, space::flat, tuning::prelude::*};

tuning! {
    /// How the view widens with her speed on foot.
    SpeedView {
        /// The most degrees that are added to the field of view.
        widening = 10.0 "°" in 0.0..=40.0 by 1.0,
        /// It is at its widest at this multiple of her running speed.
        fast = 2.4 "×" in 1.1..=10.0 by 0.1,
        /// Seconds to widen.
        widen_time = 0.35 "s" in 0.05..=5.0 by 0.05,
        /// Seconds to narrow again.
        narrow_time = 1.0 "s" in 0.05..=5.0 by 0.05,
    }
    remembers Eased
}

/// Up to this multiple of her running speed she is only running.
const RUNNING: f32 = 1.02;

impl SpeedView {
    pub fn carry_on_from(&mut self, other: &Self) {
        *self.memory = *other.memory;
    }
}

impl CameraStage for SpeedView {
    fn widen(&mut self, cx: &CameraContext) -> f32 {
        let subject = &cx.subject;
        let pace = flat(subject.velocity - subject.carried).norm() / subject.running_speed.max(0.1);
        let is_wanted = subject.ride.is_none() && !cx.assists.calm_camera;
        let goal = *self.widening * f32::from(is_wanted) * ((pace - RUNNING) / (*self.fast - RUNNING)).clamp(0.0, 1.0);
        let seconds = if goal > self.memory.value { *self.widen_time } else { *self.narrow_time };
        self.memory.follow(goal, if cx.is_cut { 0.0 } else { seconds }, cx.dt);
        self.memory.confine(0.0, *self.widening)
    }
}
