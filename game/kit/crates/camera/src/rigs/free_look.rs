//! The free-look rig.

use super::BuiltInRig;
use crate::{
    CameraContext, arm::Arm, focus::Focus, following::Following, framing::GroupFraming, orbit::Orbit, pan,
    rings::Rings, terrain::Terrain, whiskers::Whiskers,
};
use fyrox::{core::algebra::Vector2, gui::inspector::editors::PropertyEditorDefinitionContainer};
use magpie_core::{Pose, space::Shift, tuning::prelude::*};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct FreeLook {
    /// How the player turns it.
    orbit: Orbit,
    /// The three rings that it moves on.
    rings: Rings,
    /// How the pivot goes after her.
    following: Following,
    /// How it turns by itself to keep her in sight.
    whiskers: Whiskers,
    /// How it frames her together with a flock, or whatever is Framed.
    framing: GroupFraming,
    /// How it keeps above the ground.
    terrain: Terrain,
    /// How the pivot goes to her head when the camera is close, and ducks under ceilings.
    focus: Focus,
    /// How it stays inside walls and the level's boundaries.
    spring: Arm,
}

impl Default for FreeLook {
    fn default() -> Self {
        let (rings, whiskers, framing, terrain) = Default::default();
        let (orbit, mut following, mut spring) =
            (Orbit { turn_time: 0.1.into(), ..Default::default() }, Following::default(), Arm::spring(1.0));
        (*following.height, *following.far_time, *spring.patience) = (1.4, 0.35, 1.0);
        Self { orbit, rings, following, whiskers, framing, terrain, focus: Focus::at_the_pivot(), spring }
    }
}

impl FreeLook {
    pub fn register_editors(editors: &PropertyEditorDefinitionContainer) {
        register_groups!(editors: Self, Rings, Whiskers, GroupFraming, Terrain);
    }
}

impl BuiltInRig for FreeLook {
    fn orbit(&self) -> &Orbit {
        &self.orbit
    }

    fn full_length(&self, pitch: f32) -> f32 {
        self.rings.length(pitch, *self.following.height)
    }

    fn pivot_height(&self, _: f32) -> f32 {
        *self.following.height
    }

    fn pitch_limits(&self) -> (f32, f32) {
        let ((low, high), (up, down)) = (self.rings.pitch_limits(*self.following.height), self.orbit.pitch_limits());
        (low.max(up), high.min(down))
    }

    fn pitch_pace(&self, pitch: f32) -> f32 {
        self.rings.pace(pitch, *self.following.height)
    }

    fn arm(&self) -> Option<&Arm> {
        Some(&self.spring)
    }

    fn run(&mut self, cx: &CameraContext, pose: &mut Pose) {
        self.whiskers.apply(cx, pose);
        self.terrain.undo(cx, pose);
        self.following.apply(cx, pose);
        let on_the_rings = self.full_length(pose.pitch) * cx.zoom;
        let length = self.framing.apply(cx, pose, on_the_rings);
        self.focus.apply(cx, pose);
        pan::keep_clear(cx.world, pose);
        self.terrain.apply(cx, pose, length);
        let turning = cx.turning + Vector2::x() * self.whiskers.rate();
        self.spring.apply(&CameraContext { full_length: length, turning, ..*cx }, pose, self.following.rising());
    }

    fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        self.following.carry_on_from(&other.following, shift);
        self.framing.carry_on_from(&other.framing);
        self.terrain.carry_on_from(&other.terrain);
        self.focus.carry_on_from(&other.focus);
        self.spring.carry_on_from(&other.spring, shift);
    }
}
