//! The spring-arm rig.

use super::BuiltInRig;
use crate::{CameraContext, arm::Arm, aside::Aside, focus::Focus, following::Following, orbit::Orbit};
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
    /// How it stands to one side while she swings, so that she does not cover where she is to land.
    on_a_rope: Aside,
    /// How the pivot goes to her head when the camera is close, and ducks under ceilings.
    focus: Focus,
    /// How it comes in for what is between it and her.
    spring: Arm,
}

impl Default for SpringArm {
    fn default() -> Self {
        let orbit = Orbit {
            field_of_view: 66.0.into(),
            max_look_up: 75.0.into(),
            turn_time: 0.06.into(),
            ..Default::default()
        };
        let on_a_rope = Aside::at(0.9, 0.9);
        let (mut following, focus, spring) = (Following::default(), Focus::at_the_pivot(), Arm::spring(0.45));
        *following.swing_height = 0.7;
        Self { distance: 3.0.into(), orbit, following, on_a_rope, focus, spring }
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

    fn arm(&self) -> Option<&Arm> {
        Some(&self.spring)
    }

    fn run(&mut self, cx: &CameraContext, pose: &mut Pose) {
        self.following.apply(cx, pose);
        self.focus.apply(cx, pose);
        self.on_a_rope.apply(cx, pose, f32::from(cx.subject.swinging && !cx.assists.calm_camera));
        self.spring.apply(cx, pose, self.following.rising());
    }

    fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        self.following.carry_on_from(&other.following, shift);
        self.on_a_rope.carry_on_from(&other.on_a_rope);
        self.focus.carry_on_from(&other.focus);
        self.spring.carry_on_from(&other.spring, shift);
    }
}
