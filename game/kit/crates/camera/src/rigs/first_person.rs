//! The first-person rig.

use super::BuiltInRig;
use crate::{CameraContext, arm::Arm, eyes::Eyes, focus, orbit::Orbit, pan};
use magpie_core::{Pose, space::Shift, tuning::prelude::*};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct FirstPerson {
    /// Her pace, as a share of her top speed.
    #[reflect(min_value = 0.1, max_value = 1.0, step = 0.05, tag = "×")]
    pub pace: InheritableVariable<f32>,
    /// Whether she can jump and plunge.
    pub can_jump: InheritableVariable<bool>,
    /// How the player turns it.
    orbit: Orbit,
    /// Where her eyes are, and how they move as she walks.
    eyes: Eyes,
}

impl Default for FirstPerson {
    fn default() -> Self {
        let orbit = Orbit { max_look_down: 85.0.into(), max_look_up: 85.0.into(), ..Default::default() };
        Self { pace: 0.4.into(), can_jump: false.into(), orbit, eyes: Eyes::default() }
    }
}

impl BuiltInRig for FirstPerson {
    fn orbit(&self) -> &Orbit {
        &self.orbit
    }

    fn full_length(&self, _: f32) -> f32 {
        0.0
    }

    fn pivot_height(&self, height: f32) -> f32 {
        height - *self.eyes.below_top
    }

    fn arm(&self) -> Option<&Arm> {
        None
    }

    fn run(&mut self, cx: &CameraContext, pose: &mut Pose) {
        self.eyes.apply(cx, pose);
        focus::keep_clear(cx, pose);
        pan::keep_clear(cx.world, pose);
    }

    fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        self.eyes.carry_on_from(&other.eyes, shift);
    }
}
