//! The height of the Focus Point above her head: it sinks when the camera is close, and it
//! ducks under ceilings.

use super::{CAMERA, CLEARANCE, CameraContext};
use magpie_core::{
    Pose,
    smoothing::Eased,
    space::{UP, Vec3},
    tuning::prelude::*,
    world::Probe,
};

tuning! {
    /// The point that the camera orbits and looks at.
    Focus {
        /// How far above her head it is, in metres.
        height = 0.3 "m" in 0.0..=2.0 by 0.05,
        /// With the camera closer than this many metres, it starts to sink.
        sink_begins = 2.5 "m" in 0.5..=10.0 by 0.1,
        /// With the camera this many metres away, it has sunk to the top of her head.
        sink_ends = 0.7 "m" in 0.0..=5.0 by 0.1,
        /// The gap that it keeps below a ceiling, in metres.
        ceiling_gap = 0.4 "m" in 0.25..=1.0 by 0.05,
        /// Seconds to duck under a ceiling that she is running towards.
        duck_time = 0.2 "s" in 0.05..=2.0 by 0.05,
        /// Seconds to rise again.
        rise_time = 0.5 "s" in 0.05..=3.0 by 0.05,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    above_head: Eased,
    duck: Eased,
}

/// The share of the screen's height within which ducking keeps her head.
const HEAD_FRAME: f32 = 0.92;

impl Focus {
    pub(super) fn carry_on_from(&mut self, other: &Self) {
        *self.memory = *other.memory;
    }

    /// Metres above her head, for a camera at this pose.
    pub(super) fn above_head(&mut self, cx: &CameraContext, pose: &Pose) -> f32 {
        let far = (pose.length - *self.sink_ends) / (*self.sink_begins - *self.sink_ends).max(0.1);
        let goal = *self.height * far.clamp(0.0, 1.0);
        if cx.is_cut {
            self.memory.above_head = Eased::at(goal);
        }
        let seconds = if goal < self.memory.above_head.value { 0.08 } else { *self.rise_time };
        self.memory.above_head.follow(goal, seconds, cx.dt)
    }

    pub(super) fn duck(&mut self, cx: &CameraContext, pose: &mut Pose) {
        let core = cx.subject.core();
        let rise = (pose.pivot.y - core.y).max(0.0);
        let wanted = rise + *self.ceiling_gap - CLEARANCE;
        let too_high = |from: Vec3| wanted - cx.world.room(CAMERA, from, UP * wanted);
        let ahead = cx.run_ahead(*self.duck_time);
        let goal = if ahead == Vec3::zeros() { too_high(core) } else { too_high(core).max(too_high(core + ahead)) };
        if cx.is_cut {
            self.memory.duck = Eased::at(goal);
        }
        let seconds = if goal > self.memory.duck.value { *self.duck_time } else { *self.rise_time };
        self.memory.duck.follow(goal, seconds, cx.dt);
        // Never so far that the top of her head leaves the screen.
        let spare = pose.pivot.y + pose.room_on_screen(HEAD_FRAME * cx.half_view) - cx.subject.head().y;
        pose.pivot.y -= self.memory.duck.confine(0.0, spare.max(0.0));
    }
}

/// Whatever the stages wanted, the pivot stays on her side of floors and ceilings.
pub(super) fn keep_clear(cx: &CameraContext, pose: &mut Pose) {
    let core = cx.subject.core();
    pose.pivot = cx.world.reach(Probe::Ball(CLEARANCE + 0.04), core, pose.pivot - core);
}
