//! Keeps a flock in view along with her, when the camera looks its way.

use super::CameraContext;
use magpie_core::{
    Pose,
    smoothing::{Ease, Eased},
    space::{UP, flat, forward, right, wrapped, yaw_of},
    tuning::prelude::*,
};

tuning! {
    /// How it frames her and the flock together.
    GroupFraming {
        /// The flock's weight when the camera looks straight at it. Hers is 1.
        weight = 1.0 "×" in 0.0..=5.0 by 0.1,
        /// The flock has its whole weight within this many degrees of the way that the camera looks.
        full_within = 45.0 "°" in 0.0..=90.0 by 1.0,
        /// It has none beyond this many degrees.
        none_beyond = 100.0 "°" in 10.0..=180.0 by 1.0,
        /// It has none either when it is further than this many metres from her.
        range = 45.0 "m" in 5.0..=200.0 by 1.0,
        /// The furthest that the camera draws back to fit it in, in metres.
        most_drawn_back = 6.0 "m" in 0.0..=30.0 by 0.5,
        /// She stays within this share of a 4 by 3 screen.
        safe_frame = 0.7 "×" in 0.1..=0.9 by 0.05,
        /// Seconds to take up a new framing.
        time = 2.0 "s" in 0.1..=10.0 by 0.1,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    /// As shares of what keeps her in the safe frame, so that she stays there when the arm is cut short.
    aside: Eased,
    lift: Eased,
    drawn_back: Eased,
}

/// The shapes of screen on which she, and the flock, are to fit.
const NARROW: f32 = 4.0 / 3.0;
const USUAL: f32 = 16.0 / 9.0;

impl GroupFraming {
    pub(super) fn carry_on_from(&mut self, other: &Self) {
        *self.memory = *other.memory;
    }

    /// Moves the Focus Point, and returns how long the arm should be in place of `length`.
    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose, length: f32) -> f32 {
        let group = cx.group.unwrap_or_default();
        let gap = flat(group.centre - cx.subject.feet);
        // From the camera, so that a flock all round her counts as in view.
        let off = wrapped(yaw_of(gap + forward(pose.yaw, 0.0) * length / 2.0) - pose.yaw).abs();
        let fade = |share: f32| Ease::Smooth.at(share.clamp(0.0, 1.0));
        let looked_at = fade((*self.none_beyond - off) / (*self.none_beyond - *self.full_within).max(1.0));
        let is_wanted = cx.group.is_some() && !cx.assists.calm_camera;
        let interest = looked_at * fade((*self.range - gap.norm()) / 10.0) * f32::from(is_wanted);
        let share = *self.weight * interest / (1.0 + *self.weight * interest);

        let (aside, ahead) = (gap.dot(&right(pose.yaw)), gap.dot(&forward(pose.yaw, 0.0)));
        let room_aside = |length: f32| *self.safe_frame * cx.half_view * NARROW * length.max(0.01);
        let pan = (aside * share).clamp(-room_aside(length), room_aside(length));
        let needed = ((aside - pan).abs() + group.radius + 1.5) / (cx.half_view * USUAL) - ahead;
        let drawn_back = (needed - length).clamp(0.0, *self.most_drawn_back) * interest * self.weight.min(1.0);
        let room_above = |pose: &Pose| (pose.room_on_screen(-*self.safe_frame * cx.half_view) - 1.4).max(0.0);
        let lift = (ahead * pose.pitch.to_radians().tan() + group.centre.y - cx.subject.feet.y) * share;

        let wanted = Pose { length: length + drawn_back, ..*pose };
        let goals = [aside * share / room_aside(wanted.length), lift.max(0.0) / room_above(&wanted).max(0.01)];
        let (memory, seconds) = (&mut *self.memory, if cx.is_cut { 0.0 } else { *self.time });
        let [aside, lift] = [(&mut memory.aside, goals[0]), (&mut memory.lift, goals[1])]
            .map(|(eased, goal)| eased.follow(goal.clamp(-1.0, 1.0), seconds, cx.dt));
        (pose.pan, pose.pivot) = (aside * room_aside(pose.length), pose.pivot + UP * lift * room_above(pose));
        length + memory.drawn_back.follow(drawn_back, seconds, cx.dt)
    }
}
