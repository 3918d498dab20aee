//! Deocclusion: collision that comes in for anything between the camera and her, softly while that is safe.

use super::{CameraContext, LEAST_CLEARANCE, arm::can_move};
use magpie_core::{
    Pose,
    smoothing::Eased,
    space::{Shift, Vec3},
    tuning::prelude::*,
    world::Probe,
};

tuning! {
    /// How the camera comes in for what is between it and her.
    Spring {
        /// Of the ball that is cast back from the pivot, in metres.
        radius = 0.2 "m" in 0.12..=0.23 by 0.01,
        /// Seconds to come in. It is quicker if it would clip.
        adjust_time = 0.12 "s" in 0.0..=2.0 by 0.01,
        /// Seconds to go out again.
        return_time = 0.45 "s" in 0.0..=5.0 by 0.01,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    length: Eased,
    position: Vec3,
}

impl Spring {
    pub(super) fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        *self.memory = Memory { position: shift.point(other.memory.position), ..*other.memory };
    }

    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose, full_length: f32) {
        let room = |radius, length: f32| cx.world.room(Probe::Ball(radius), pose.focus(), -pose.forward() * length);
        let (open, memory) = (room(*self.radius, full_length), &mut *self.memory);
        if cx.is_cut {
            memory.length = Eased::at(open);
        }
        let is_coming_in = open < memory.length.value;
        let length =
            memory.length.follow(open, if is_coming_in { *self.adjust_time } else { *self.return_time }, cx.dt);
        if length > open && !(is_coming_in && can_move(cx.world, memory.position, pose.position_at(length))) {
            memory.length.confine(0.0, room(LEAST_CLEARANCE + 0.02, length));
        }
        pose.length = memory.length.confine(0.0, f32::MAX);
        memory.position = pose.position();
    }
}
