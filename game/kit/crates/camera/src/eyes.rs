//! The view from her head: it takes steps softly, and bobs as she walks.

use super::CameraContext;
use magpie_core::{
    Pose,
    smoothing::Eased,
    space::{Shift, UP, flat},
    tuning::prelude::*,
};
use std::f32::consts::TAU;

tuning! {
    /// Where her eyes are, and how they move as she walks.
    Eyes {
        /// How far below the top of her head they are, in metres.
        below_top = 0.1 "m" in 0.0..=0.5 by 0.01,
        /// Seconds to follow her up or down a step.
        step_time = 0.2 "s" in 0.0..=1.0 by 0.01,
        /// How far they rise and fall with each stride, in metres. The player can turn it off.
        bob = 0.018 "m" in 0.0..=0.1 by 0.002,
        /// How far they sway to each side, in metres.
        sway = 0.012 "m" in 0.0..=0.1 by 0.002,
        /// Metres from one footfall to the next.
        stride = 1.2 "m" in 0.3..=5.0 by 0.05,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    level: Eased,
    /// Of a stride with each foot.
    phase: f32,
    /// From 0 to 1.
    vigour: Eased,
}

/// At this many m/s the bob is whole.
const BRISK: f32 = 2.5;
/// They trail her feet by no more metres than this.
const MOST_LAG: f32 = 0.35;

impl Eyes {
    pub(super) fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        *self.memory = *other.memory;
        self.memory.level.value = shift.height(other.memory.level.value);
    }

    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose) {
        let (subject, memory) = (&cx.subject, &mut *self.memory);
        let level = subject.feet.y - subject.stoop;
        if cx.is_cut {
            *memory = Memory { level: Eased::at(level), ..Default::default() };
        }
        memory.level.value += subject.carried.y * cx.dt;
        memory.level.follow(level, *self.step_time, cx.dt);
        let lag = memory.level.confine(level - MOST_LAG, level + MOST_LAG) - level;

        let is_bobbing = subject.grounded && !cx.assists.steady_head && !cx.assists.calm_camera;
        let speed = if is_bobbing { flat(subject.velocity - subject.carried).norm() } else { 0.0 };
        memory.phase = (memory.phase + speed * cx.dt / (2.0 * *self.stride)).fract();
        let (vigour, angle) = (memory.vigour.follow((speed / BRISK).min(1.0), 0.3, cx.dt), memory.phase * TAU);
        pose.pivot = subject.head() + UP * (lag - *self.below_top + vigour * *self.bob * (2.0 * angle).sin());
        (pose.pan, pose.length) = (vigour * *self.sway * angle.sin(), 0.0);
    }
}
