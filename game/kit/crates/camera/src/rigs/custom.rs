//! The turning and the collision of a rig that is a game's own script.

use super::BuiltInRig;
use crate::{CameraContext, arm::Arm, focus::Focus, orbit::Orbit, pan};
use magpie_core::{
    Pose,
    space::{Shift, Vec3},
    tuning::prelude::*,
};
use magpie_director::CameraRig;

/// In metres, until a script has said otherwise.
const USUAL_LENGTH: f32 = 5.0;
const LONGEST: f32 = 1000.0;

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Custom {
    /// How the player turns it.
    orbit: Orbit,
    /// How the pivot goes to her head when the camera is close, and ducks under ceilings.
    focus: Focus,
    /// How it comes in for what is between it and her.
    spring: Arm,
    #[reflect(hidden)]
    length: Transient<f32>,
    /// Where the script last put the pivot. It gets that back, and not what collision made of it.
    #[reflect(hidden)]
    pivot: Transient<Vec3>,
}

impl Default for Custom {
    fn default() -> Self {
        // Turning is smoothed, so that no frame shows a turn that the script has yet to allow.
        let orbit = Orbit { max_look_down: 85.0.into(), turn_time: 0.03.into(), ..Default::default() };
        Self {
            orbit,
            focus: Focus::at_the_pivot(),
            spring: Arm::spring(0.45),
            length: Transient(USUAL_LENGTH),
            pivot: Default::default(),
        }
    }
}

impl Custom {
    /// With no script, or one that makes something that is no number, it is a plain arm from her head.
    pub fn place(&mut self, script: Option<&mut (dyn CameraRig + 'static)>, cx: &CameraContext, pose: &mut Pose) {
        let placed = script.map(|script| {
            let mut placed = Pose { pivot: if cx.is_cut { cx.subject.head() } else { *self.pivot }, ..*pose };
            let length = script.place(cx, &mut placed);
            (placed, length)
        });
        let placed = placed.filter(|(pose, length)| pose.position_at(*length).sum().is_finite());
        let (placed, length) = placed.unwrap_or((Pose { pivot: cx.subject.head(), ..*pose }, USUAL_LENGTH));
        (*pose, *self.length) = (placed.turned(Default::default(), cx.pitch_limits), length.clamp(0.0, LONGEST));
        *self.pivot = pose.pivot;
    }
}

impl BuiltInRig for Custom {
    fn orbit(&self) -> &Orbit {
        &self.orbit
    }

    fn full_length(&self, _: f32) -> f32 {
        *self.length
    }

    fn pivot_height(&self, height: f32) -> f32 {
        height
    }

    fn arm(&self) -> Option<&Arm> {
        Some(&self.spring)
    }

    fn run(&mut self, cx: &CameraContext, pose: &mut Pose) {
        self.focus.apply(cx, pose);
        pan::keep_clear(cx.world, pose);
        let rising = if cx.subject.grounded { 0.0 } else { cx.subject.velocity.y };
        self.spring.apply(&CameraContext { full_length: *self.length * cx.zoom, ..*cx }, pose, rising);
    }

    fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        (*self.length, *self.pivot) = (*other.length, shift.point(*other.pivot));
        self.focus.carry_on_from(&other.focus);
        self.spring.carry_on_from(&other.spring, shift);
    }
}
