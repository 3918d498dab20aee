//! The chase rig.

use super::BuiltInRig;
use crate::{CameraContext, arm::Arm, focus::Focus, following::Following, orbit::Orbit, pursuit::Pursuit};
use magpie_core::{Pose, space::Shift, tuning::prelude::*};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Chase {
    /// From the pivot to the camera when nothing is in the way, in metres.
    #[reflect(min_value = 1.0, max_value = 30.0, step = 0.1, tag = "m")]
    distance: InheritableVariable<f32>,
    /// Its field of view, and on foot how the player turns it.
    orbit: Orbit,
    /// How it keeps behind her craft.
    pursuit: Pursuit,
    /// How the pivot goes after her.
    following: Following,
    /// How the pivot goes to her head when the camera is close, and ducks under ceilings.
    focus: Focus,
    /// How it comes in for what is between it and her.
    spring: Arm,
}

impl Default for Chase {
    fn default() -> Self {
        let (orbit, mut following) = (
            Orbit { max_look_down: 85.0.into(), max_look_up: 85.0.into(), ..Default::default() },
            Following::default(),
        );
        (*following.height, *following.far_time) = (2.8, 0.12);
        let (mut focus, spring) = (Focus::at_the_pivot(), Arm::spring(0.45));
        (*focus.sink_begins, *focus.sink_ends) = (5.5, 1.5);
        Self { distance: 8.0.into(), orbit, pursuit: Default::default(), following, focus, spring }
    }
}

impl BuiltInRig for Chase {
    fn orbit(&self) -> &Orbit {
        &self.orbit
    }

    fn full_length(&self, _: f32) -> f32 {
        *self.distance
    }

    fn pivot_height(&self, _: f32) -> f32 {
        *self.following.height
    }

    fn wider(&self) -> f32 {
        self.pursuit.wider()
    }

    fn arm(&self) -> Option<&Arm> {
        Some(&self.spring)
    }

    fn run(&mut self, cx: &CameraContext, pose: &mut Pose) {
        self.pursuit.apply(cx, pose);
        self.following.apply(cx, pose);
        self.focus.apply(cx, pose);
        pose.pan = 0.0;
        self.spring.apply(cx, pose, self.following.rising());
    }

    fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        self.following.carry_on_from(&other.following, shift);
        self.focus.carry_on_from(&other.focus);
        self.spring.carry_on_from(&other.spring, shift);
    }
}
