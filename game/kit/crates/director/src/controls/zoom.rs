//! The player's say in how far away the camera is.

use super::{ZOOM_IN, ZOOM_OUT};
use crate::{CameraContext, CameraStage};
use magpie_core::{smoothing::Eased, tuning::prelude::*};

tuning! {
    /// How the player moves it in and out.
    Zoom {
        /// The nearest, as a share of the rig's own distance.
        nearest = 0.5 "×" in 0.2..=1.0 by 0.05,
        /// The furthest, as a multiple of that.
        furthest = 1.8 "×" in 1.0..=5.0 by 0.05,
        /// Seconds in which a held button doubles or halves the distance.
        doubling_time = 0.9 "s" in 0.1..=10.0 by 0.05,
        /// What a notch of the wheel multiplies or divides it by.
        notch = 1.12 "×" in 1.0..=2.0 by 0.01,
        /// Seconds over which it is smoothed.
        time = 0.25 "s" in 0.0..=2.0 by 0.01,
    }
    remembers Memory
}

/// In doublings, so that a notch feels the same at any distance.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    goal: f32,
    level: Eased,
}

impl Zoom {
    /// What it is heading for.
    pub fn factor(&self) -> f32 {
        self.memory.goal.exp2()
    }

    /// The player's limits do not bind it.
    pub fn set_factor(&mut self, factor: f32) {
        self.memory.goal = factor.log2();
    }

    pub fn carry_on_from(&mut self, other: &Self) {
        *self.memory = *other.memory;
    }
}

impl CameraStage for Zoom {
    fn zoom(&mut self, cx: &CameraContext) -> f32 {
        let is_down = |action| f32::from(cx.controls.is_held(action) || cx.controls.is_pressed(action));
        let held = (is_down(ZOOM_OUT) - is_down(ZOOM_IN)) * cx.dt / *self.doubling_time;
        let (memory, wheel) = (&mut *self.memory, cx.controls.input.wheel * self.notch.log2());
        // Through her own eyes the player could not see what she was changing.
        if cx.full_length > 0.0 {
            let (least, most) = (self.nearest.log2().min(memory.goal), self.furthest.log2().max(memory.goal));
            memory.goal = (memory.goal + held - wheel).clamp(least, most);
        }
        // In flight she has no say, and the rig has its own distance.
        let goal = if cx.subject.ride.is_some() { 0.0 } else { memory.goal };
        memory.level.follow(goal, if cx.is_cut { 0.0 } else { *self.time }, cx.dt).exp2()
    }
}
