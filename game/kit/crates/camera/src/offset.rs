//! What effects do to the view, kept apart so that it can be drawn between two ticks.

use super::LENS;
use magpie_core::{
    View,
    space::{wrapped, yaw_between},
    tuning::prelude::*,
    world::World,
};

/// How far effects have moved the view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub(super) struct Offset(View);

impl Offset {
    /// None at all, if an effect has made something that is no number.
    pub fn between(plain: &View, shown: &View) -> Self {
        let (position, yaw) = (shown.position - plain.position, wrapped(shown.yaw - plain.yaw));
        let (pitch, field_of_view) = (shown.pitch - plain.pitch, shown.field_of_view - plain.field_of_view);
        let is_finite = (position.sum() + yaw + pitch + field_of_view).is_finite();
        if is_finite { Self(View { position, yaw, pitch, field_of_view }) } else { Self::default() }
    }

    pub fn towards(&self, next: &Self, share: f32) -> Self {
        Self(View { yaw: yaw_between(self.0.yaw, next.0.yaw, share), ..self.0.towards(&next.0, share) })
    }

    /// The view moved as far as there is room for, unless there is no offset.
    pub fn apply(&self, view: &View, world: &dyn World) -> Option<View> {
        (*self != Self::default()).then(|| View {
            position: world.reach(LENS, view.position, self.0.position),
            yaw: view.yaw + self.0.yaw,
            pitch: (view.pitch + self.0.pitch).clamp(-89.0, 89.0),
            field_of_view: (view.field_of_view + self.0.field_of_view).clamp(5f32.to_radians(), 150f32.to_radians()),
        })
    }
}
