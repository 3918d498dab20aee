//! The Focus Point goes to the top of her head when the camera is close, and ducks under ceilings.

use super::{CLEARANCE, CameraContext};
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
        /// How far it is above her head, or above the pivot of a rig that has one, in metres.
        height = 0.3 "m" in 0.0..=2.0 by 0.05,
        /// With the camera closer than this many metres, it starts for the top of her head.
        sink_begins = 2.5 "m" in 0.5..=10.0 by 0.1,
        /// With the camera this many metres away, it has got there.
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
    /// From 0, at the top of her head, to 1.
    far: Eased,
    duck: Eased,
    /// It stays at her chest for as long as that ceiling lasts, or it would bob between the two.
    is_squeezed: bool,
}

/// The share of the screen's height within which ducking keeps her head.
const HEAD_FRAME: f32 = 0.92;
/// The share of her height at which her chest is.
const CHEST: f32 = 0.7;
/// The least gap from the pivot to a floor or a ceiling, in metres.
const PIVOT_CLEARANCE: f32 = CLEARANCE + 0.04;

impl Focus {
    /// For a rig whose pivot is where it should look already.
    pub(super) fn at_the_pivot() -> Self {
        Self { height: 0.0.into(), sink_begins: 1.8.into(), sink_ends: 0.6.into(), ..Default::default() }
    }

    pub(super) fn carry_on_from(&mut self, other: &Self) {
        *self.memory = *other.memory;
    }

    fn far(&mut self, cx: &CameraContext, pose: &Pose) -> f32 {
        let goal = ((pose.length - *self.sink_ends) / (*self.sink_begins - *self.sink_ends).max(0.1)).clamp(0.0, 1.0);
        if cx.is_cut {
            self.memory.far = Eased::at(goal);
        }
        let seconds = if goal < self.memory.far.value { 0.08 } else { *self.rise_time };
        self.memory.far.follow(goal, seconds, cx.dt)
    }

    /// Metres above her head, for a camera at this pose.
    pub(super) fn above_head(&mut self, cx: &CameraContext, pose: &Pose) -> f32 {
        *self.height * self.far(cx, pose)
    }

    /// All that it does, for a pivot that another stage has placed.
    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose) {
        pose.pivot = cx.subject.upright_head().lerp(&(pose.pivot + UP * *self.height), self.far(cx, pose));
        self.duck(cx, pose);
        keep_clear(cx, pose);
    }

    pub(super) fn duck(&mut self, cx: &CameraContext, pose: &mut Pose) {
        let core = cx.subject.core();
        let rise = (pose.pivot.y - core.y).max(0.0);
        let wanted = rise + *self.ceiling_gap - PIVOT_CLEARANCE;
        let too_high = |from: Vec3| wanted - cx.world.room(Probe::Ball(PIVOT_CLEARANCE), from, UP * wanted);
        let ahead = cx.run_ahead(*self.duck_time);
        let here = too_high(core);
        let goal = if ahead == Vec3::zeros() { here } else { here.max(too_high(core + ahead)) };
        // It ducks only so far that the top of her head stays on screen. Where a ceiling rules that out, it goes for her
        // chest, from where the arm has more room.
        let spare = pose.pivot.y + pose.room_on_screen(HEAD_FRAME * cx.half_view) - cx.subject.head().y;
        let to_chest = pose.pivot.y - cx.subject.at(CHEST).y;
        let is_squeezed = here - (*self.ceiling_gap - PIVOT_CLEARANCE) > spare.max(0.0)
            || self.memory.is_squeezed
                && cx.world.cast(Probe::Ball(PIVOT_CLEARANCE), core, cx.subject.head() - core).is_some();
        self.memory.is_squeezed = is_squeezed;
        let (goal, most) = if is_squeezed { (goal.max(to_chest), f32::MAX) } else { (goal, spare.max(0.0)) };
        if cx.is_cut {
            self.memory.duck = Eased::at(goal);
        }
        let duck_time = *self.duck_time / if is_squeezed { 2.0 } else { 1.0 };
        let seconds = if goal > self.memory.duck.value { duck_time } else { *self.rise_time };
        self.memory.duck.follow(goal, seconds, cx.dt);
        pose.pivot.y -= self.memory.duck.confine(0.0, most);
    }
}

/// Whatever the stages wanted, the pivot stays on her side of floors and ceilings.
pub(super) fn keep_clear(cx: &CameraContext, pose: &mut Pose) {
    let core = cx.subject.core();
    pose.pivot = cx.world.reach(Probe::Ball(PIVOT_CLEARANCE), core, pose.pivot - core);
}
