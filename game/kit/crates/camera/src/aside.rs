//! Moving the Focus Point across the screen, as far as walls allow.

use super::{CLEARANCE, CameraContext};
use magpie_core::{
    Pose,
    smoothing::Eased,
    space::{Vec3, right},
    tuning::prelude::*,
    world::Probe,
};

tuning! {
    /// How it stands to one side of her.
    Aside {
        /// How far to her right, in metres, with the camera at its full distance. Less than 0 is to her left.
        offset = 0.65 "m" in -3.0..=3.0 by 0.05,
        /// Seconds to move there.
        slide_time = 0.4 "s" in 0.05..=5.0 by 0.05,
        /// The gap that it keeps from walls, in metres.
        wall_gap = 0.35 "m" in 0.25..=2.0 by 0.05,
        /// Seconds by which it looks ahead for a wall, and in which it gives way.
        wall_time = 0.25 "s" in 0.05..=2.0 by 0.05,
    }
    remembers Slide
}

impl Aside {
    pub(super) fn at(offset: f32, slide_time: f32) -> Self {
        Self { offset: offset.into(), slide_time: slide_time.into(), ..Default::default() }
    }

    pub(super) fn carry_on_from(&mut self, other: &Self) {
        *self.memory = *other.memory;
    }

    /// Heads for this `share` of its offset.
    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose, share: f32) {
        let (metres, seconds, width) = (*self.offset * share * cx.zoom.min(1.0), *self.slide_time, self.offset.abs());
        let (wall_gap, wall_time) = (*self.wall_gap, *self.wall_time);
        self.memory.apply(cx, pose, SlideGoal { metres, seconds, width, wall_gap, wall_time, minds_the_arm: true });
    }
}

/// Metres to the right, were the camera at its full distance.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub(super) struct Slide(Eased);

pub(super) struct SlideGoal {
    pub metres: f32,
    pub seconds: f32,
    /// The most that `metres` ever is.
    pub width: f32,
    pub wall_gap: f32,
    pub wall_time: f32,
    /// It gives way to what is beside the arm too, so that the camera need not come in.
    pub minds_the_arm: bool,
}

const PROBE_RADIUS: f32 = CLEARANCE + 0.02;
const PROBE: Probe = Probe::Ball(PROBE_RADIUS);
/// With the camera this many metres away there is no slide left.
const CLOSEST: f32 = 0.5;

impl Slide {
    pub fn apply(&mut self, cx: &CameraContext, pose: &mut Pose, wanted: SlideGoal) {
        if cx.is_cut {
            self.0 = Eased::at(wanted.metres);
        }
        let (slide, mut goal, mut seconds) = (self.0.value, wanted.metres, wanted.seconds);
        if slide == 0.0 && goal == 0.0 {
            pose.pan = 0.0;
            return;
        }
        // In step with the arm, so that she keeps her spot on screen.
        let scale = ((pose.length - CLOSEST) / (cx.full_length - CLOSEST).max(0.01)).clamp(0.01, 1.0);
        let (side, gap) = (if slide == 0.0 { goal } else { slide }.signum(), wanted.wall_gap - PROBE_RADIUS);
        let room_at = |offset: Vec3, yaw: f32| {
            cx.world.room(PROBE, pose.pivot + offset, right(yaw) * side * (wanted.width + gap))
        };
        let here = room_at(Vec3::zeros(), pose.yaw);
        let (run, turn) = (cx.run_ahead(wanted.wall_time), (cx.turning.x * wanted.wall_time).clamp(-60.0, 60.0));
        let mut soon =
            [0.5, 1.0].into_iter().map(|share| room_at(run * share, pose.yaw + turn * share)).fold(here, f32::min);
        if wanted.minds_the_arm {
            let arm = cx.world.reach(PROBE, pose.pivot, -pose.forward() * pose.length) - pose.pivot;
            soon = [0.4, 0.8].into_iter().map(|share| room_at(arm * share, pose.yaw)).fold(soon, f32::min);
        }
        let allowed = (soon - gap).max(0.0) / scale;
        goal = side * (goal * side).min(allowed);
        if slide.abs() > allowed {
            (goal, seconds) = (side * (goal * side).max(0.0), seconds.min(wanted.wall_time));
        }
        self.0.follow(goal, if cx.is_cut { 0.0 } else { seconds }, cx.dt);
        let (low, high) = if side > 0.0 { (-0.01, here / scale) } else { (-here / scale, 0.01) };
        pose.pan = self.0.confine(low, high) * scale;
    }
}
