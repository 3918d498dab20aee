//! The turning and the collision of a rig that is a game's own script.

use super::BuiltInRig;
use crate::{CameraContext, CameraRig, focus, orbit::Orbit, pan, spring::Spring};
use magpie_core::{Pose, space::Shift, tuning::prelude::*};

/// In metres, until a script has said otherwise.
const USUAL_LENGTH: f32 = 5.0;
const LONGEST: f32 = 1000.0;

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Custom {
    /// How the player turns it.
    orbit: Orbit,
    /// How it comes in for what is between it and her.
    spring: Spring,
    #[reflect(hidden)]
    length: Transient<f32>,
}

impl Default for Custom {
    fn default() -> Self {
        // Turning is smoothed, so that no frame shows a turn that the script has yet to allow.
        let orbit = Orbit { max_look_down: 85.0.into(), turn_time: 0.03.into(), ..Default::default() };
        Self { orbit, spring: Default::default(), length: Transient(USUAL_LENGTH) }
    }
}

impl Custom {
    /// With no script, or one that makes something that is no number, it is a plain arm from her head.
    pub fn place(&mut self, script: Option<&mut (dyn CameraRig + 'static)>, cx: &CameraContext, pose: &mut Pose) {
        let placed = script.map(|script| {
            let mut placed = Pose { pivot: if cx.is_cut { cx.subject.head() } else { pose.pivot }, ..*pose };
            let length = script.place(cx, &mut placed);
            (placed, length)
        });
        let placed = placed.filter(|(pose, length)| pose.position_at(*length).sum().is_finite());
        let (placed, length) = placed.unwrap_or((Pose { pivot: cx.subject.head(), ..*pose }, USUAL_LENGTH));
        (*pose, *self.length) = (placed.turned(Default::default(), cx.pitch_limits), length.clamp(0.0, LONGEST));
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

    fn run(&mut self, cx: &CameraContext, pose: &mut Pose) {
        focus::keep_clear(cx, pose);
        pan::keep_clear(cx.world, pose);
        self.spring.apply(cx, pose, *self.length);
    }

    fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        *self.length = *other.length;
        self.spring.carry_on_from(&other.spring, shift);
    }
}
