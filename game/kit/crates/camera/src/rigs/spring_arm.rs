//! The spring-arm rig.

use super::BuiltInRig;
use crate::{CameraContext, focus, following::Following, orbit::Orbit, spring::Spring};
use magpie_core::{Pose, space::Shift, tuning::prelude::*};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct SpringArm {
    /// From the pivot to the camera when nothing is in the way, in metres.
    #[reflect(min_value = 1.0, max_value = 30.0, step = 0.1, tag = "m")]
    distance: InheritableVariable<f32>,
    /// How the player turns it.
    orbit: Orbit,
    /// How the pivot goes after her.
    following: Following,
    /// How it comes in for what is between it and her.
    spring: Spring,
}

impl Default for SpringArm {
    fn default() -> Self {
        let orbit = Orbit {
            field_of_view: 66.0.into(),
            max_look_up: 75.0.into(),
            turn_time: 0.06.into(),
            ..Default::default()
        };
        Self { distance: 3.0.into(), orbit, following: Default::default(), spring: Default::default() }
    }
}

impl BuiltInRig for SpringArm {
    fn orbit(&self) -> &Orbit {
        &self.orbit
    }

    fn full_length(&self, _: f32) -> f32 {
        *self.distance
    }

    fn pivot_height(&self, _: f32) -> f32 {
        *self.following.height
    }

    fn run(&mut self, cx: &CameraContext, pose: &mut Pose) {
        self.following.apply(cx, pose);
        focus::keep_clear(cx, pose);
        pose.pan = 0.0;
        self.spring.apply(cx, pose, cx.full_length);
    }

    fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        self.following.carry_on_from(&other.following, shift);
        self.spring.carry_on_from(&other.spring, shift);
    }
}
