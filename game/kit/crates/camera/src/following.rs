//! A pivot that goes softly after her, and more tightly when the camera is close or she swings.

use super::CameraContext;
use magpie_core::{
    Pose,
    smoothing::Eased,
    space::{Shift, UP, Vec3},
    tuning::prelude::*,
};

tuning! {
    /// How the pivot goes after her.
    Following {
        /// How far above her feet it is, in metres.
        height = 1.3 "m" in 0.25..=5.0 by 0.05,
        /// The same while she swings, with the arm at its full length.
        swing_height = 0.3 "m" in 0.25..=5.0 by 0.05,
        /// Seconds to go from the one to the other.
        sink_time = 0.8 "s" in 0.05..=3.0 by 0.05,
        /// Seconds to catch up with her, with the arm at its full length.
        far_time = 0.2 "s" in 0.0..=2.0 by 0.01,
        /// The same, with the arm short.
        near_time = 0.03 "s" in 0.0..=2.0 by 0.01,
        /// An arm of this many metres or less is short.
        near_length = 1.85 "m" in 0.0..=10.0 by 0.05,
        /// Seconds of swinging after which it does not trail her at all.
        swing_fade_time = 2.0 "s" in 0.05..=10.0 by 0.05,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    feet: [Eased; 3],
    height: Eased,
    /// From 0 to 1, when a swing has used up the smoothing.
    tightness: f32,
}

/// It trails her by no more than this share of the arm, so that no fall or dash takes her off the screen.
const MOST_LAG: f32 = 0.25;
/// Nor does it trail so far that the top of her head is higher above it than this share of the arm.
const MOST_RISE: f32 = 0.43;
/// Seconds in which the smoothing is back after a swing.
const LOOSENING_TIME: f32 = 0.6;

impl Following {
    pub(super) fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        let feet = shift.point(other.memory.feet.map(|along| along.value).into());
        let speed = shift.vector(other.memory.feet.map(|along| along.speed).into());
        let feet = [0, 1, 2].map(|axis| Eased { value: feet[axis], speed: speed[axis] });
        *self.memory = Memory { feet, ..*other.memory };
    }

    /// The pivot's upward speed.
    pub(super) fn rising(&self) -> f32 {
        self.memory.feet[1].speed
    }

    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose) {
        let (subject, memory) = (&cx.subject, &mut *self.memory);
        let far = ((pose.length - *self.near_length) / (cx.full_length - *self.near_length).max(0.01)).clamp(0.0, 1.0);
        // From close by, a sunken pivot would leave her head above the screen.
        let sunk = if subject.swinging { far } else { 0.0 };
        let height = *self.height + (*self.swing_height - *self.height) * sunk;
        if cx.is_cut {
            *memory = Memory { feet: subject.feet.data.0[0].map(Eased::at), height: Eased::at(height), tightness: 0.0 };
        }
        let change = if subject.swinging { cx.dt / *self.swing_fade_time } else { -cx.dt / LOOSENING_TIME };
        memory.tightness = (memory.tightness + change).clamp(0.0, 1.0);
        let seconds = (*self.near_time + (*self.far_time - *self.near_time) * far) * (1.0 - memory.tightness);

        let trailing = Vec3::from([0, 1, 2].map(|axis| memory.feet[axis].follow(subject.feet[axis], seconds, cx.dt)));
        let mut feet = subject.feet + (trailing - subject.feet).cap_magnitude(MOST_LAG * cx.full_length);
        let height = memory.height.follow(height, *self.sink_time, cx.dt);
        feet.y = feet.y.max(subject.feet.y - (MOST_RISE * cx.full_length - (subject.height - height)).max(0.0));
        (0..3).for_each(|axis| memory.feet[axis].value = feet[axis]);
        pose.pivot = feet + UP * height;
    }
}
