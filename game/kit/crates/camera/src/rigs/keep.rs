//! The Keep rig.

use super::BuiltInRig;
use crate::{
    CameraContext,
    arm::Arm,
    focus::{self, Focus},
    orbit::Orbit,
    pan::Pan,
    sightline,
    vertical_pan::VerticalPan,
};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use magpie_core::{
    Pose,
    space::{Shift, UP},
    tuning::prelude::*,
};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Keep {
    /// From the Focus Point to the camera when nothing is in the way, in metres.
    #[reflect(min_value = 1.0, max_value = 30.0, step = 0.1, tag = "m")]
    distance: InheritableVariable<f32>,
    /// How the player turns it.
    orbit: Orbit,
    /// The point that the camera orbits and looks at.
    focus: Focus,
    /// How the Focus Point slides the way of the input.
    pan: Pan,
    /// How the Focus Point follows her up and down.
    pub vertical_pan: VerticalPan,
    /// How the camera comes in for terrain, and goes out again.
    arm: Arm,
    /// Switches, to feel what each stage adds.
    stages: Switches,
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
struct Switches {
    /// The Focus Point sinks when the camera is close, and ducks under ceilings.
    focus: InheritableVariable<bool>,
    /// The Focus Point slides the way of the input.
    pan: InheritableVariable<bool>,
    /// Off, the Focus Point is fixed to her head.
    vertical_pan: InheritableVariable<bool>,
    /// The Focus Point starts early towards a ledge that her jump will reach.
    ledge_anticipation: InheritableVariable<bool>,
    /// Off, the arm is a plain one: one cast, and it snaps both ways.
    arm: InheritableVariable<bool>,
}

impl Default for Switches {
    fn default() -> Self {
        let on = || true.into();
        Self { focus: on(), pan: on(), vertical_pan: on(), ledge_anticipation: on(), arm: on() }
    }
}

impl Default for Keep {
    fn default() -> Self {
        let (orbit, focus, pan, vertical_pan, arm, stages) = Default::default();
        Self { distance: 5.0.into(), orbit, focus, pan, vertical_pan, arm, stages }
    }
}

impl Keep {
    pub fn register_editors(editors: &PropertyEditorDefinitionContainer) {
        register_groups!(editors: Self, Pan, VerticalPan, Switches);
    }
}

impl BuiltInRig for Keep {
    fn orbit(&self) -> &Orbit {
        &self.orbit
    }

    fn full_length(&self, _: f32) -> f32 {
        *self.distance
    }

    fn pivot_height(&self, height: f32) -> f32 {
        height + *self.focus.height
    }

    fn arm(&self) -> Option<&Arm> {
        Some(&self.arm).filter(|_| *self.stages.arm)
    }

    fn run(&mut self, cx: &CameraContext, pose: &mut Pose) {
        let (subject, on) = (&cx.subject, &self.stages);
        let above_head = if *on.focus { self.focus.above_head(cx, pose) } else { *self.focus.height };
        let level = if *on.vertical_pan {
            self.vertical_pan.level(cx, pose, above_head, *on.ledge_anticipation && !cx.assists.calm_camera)
        } else {
            subject.feet.y
        };
        pose.pivot = subject.upright_head() + UP * (level - subject.feet.y + above_head);
        if *on.focus {
            self.focus.duck(cx, pose);
        }
        focus::keep_clear(cx, pose);
        if *on.pan {
            self.pan.apply(cx, pose);
        } else {
            pose.pan = 0.0;
        }
        if *on.arm {
            self.arm.apply(cx, pose, self.vertical_pan.speed());
        } else {
            pose.length = sightline::open_length(cx.world, pose, cx.full_length);
        }
    }

    fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        self.focus.carry_on_from(&other.focus);
        self.pan.carry_on_from(&other.pan);
        self.vertical_pan.carry_on_from(&other.vertical_pan, shift);
        self.arm.carry_on_from(&other.arm, shift);
    }
}
