//! The shoulder rig.

use super::BuiltInRig;
use crate::{CameraContext, arm::Arm, aside::Aside, focus::Focus, following::Following, orbit::Orbit};
use magpie_core::{Pose, space::Shift, tuning::prelude::*};
use magpie_director::SWAP_SHOULDER;

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Shoulder {
    /// From the pivot to the camera when nothing is in the way, in metres.
    #[reflect(min_value = 1.0, max_value = 30.0, step = 0.1, tag = "m")]
    distance: InheritableVariable<f32>,
    /// She faces the way that it looks, wherever she goes.
    pub strafes: InheritableVariable<bool>,
    /// How the player turns it.
    orbit: Orbit,
    /// How the pivot goes after her.
    following: Following,
    /// How it stands to one side of her, and gives way to walls.
    aside: Aside,
    /// How the pivot goes to her head when the camera is close, and ducks under ceilings.
    focus: Focus,
    /// How it comes in for what is between it and her.
    spring: Arm,
    #[reflect(hidden)]
    pub is_swapped: Transient<bool>,
}

impl Default for Shoulder {
    fn default() -> Self {
        let (orbit, mut following) = (Orbit { max_look_up: 65.0.into(), ..Default::default() }, Following::default());
        (*following.height, *following.swing_height, *following.far_time) = (1.5, 1.0, 0.1);
        Self {
            distance: 3.0.into(),
            strafes: true.into(),
            orbit,
            following,
            aside: Aside::default(),
            focus: Focus::at_the_pivot(),
            spring: Arm::spring(0.45),
            is_swapped: Transient(false),
        }
    }
}

impl BuiltInRig for Shoulder {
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
        *self.is_swapped ^= cx.controls.is_pressed(SWAP_SHOULDER) && !cx.is_cut;
        self.following.apply(cx, pose);
        self.focus.apply(cx, pose);
        self.aside.apply(cx, pose, if *self.is_swapped { -1.0 } else { 1.0 });
        self.spring.apply(cx, pose, self.following.rising());
    }

    fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        *self.is_swapped = *other.is_swapped;
        self.following.carry_on_from(&other.following, shift);
        self.aside.carry_on_from(&other.aside);
        self.focus.carry_on_from(&other.focus);
        self.spring.carry_on_from(&other.spring, shift);
    }
}
