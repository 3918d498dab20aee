//! The pointer that she steers and aims by.

use fyrox::core::algebra::Vector2;
use magpie_core::{
    InputFrame, View,
    space::{Vec3, rotation},
    tuning::prelude::*,
};

/// How far it goes to each side, and up and down, in halves of the screen's height. That fits a screen of 4 by 3.
pub const RANGE: Vector2<f32> = Vector2::new(1.25, 0.8);
/// Halves of the screen's height for a count of the mouse.
const MOUSE: f32 = 1.0 / 400.0;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Pointer {
    /// Right and up from the middle, in halves of the screen's height.
    pub place: Vector2<f32>,
    /// A stick has moved it, so it goes back to the middle when that is let go.
    is_sprung: bool,
}

impl Pointer {
    pub fn update(&mut self, input: &InputFrame, dt: f32) {
        let is_mouse = input.look_mouse != Vector2::zeros() || input.pointer.is_some();
        self.is_sprung = !is_mouse && (self.is_sprung || input.look_stick != Vector2::zeros());
        let flipped = |down: Vector2<f32>| Vector2::new(down.x, -down.y);
        let place = match self.is_sprung {
            true => self.place.lerp(&flipped(input.look_stick).component_mul(&RANGE), (8.0 * dt).min(1.0)),
            false => input.pointer.unwrap_or(self.place) + flipped(input.look_mouse) * MOUSE,
        };
        self.place = place.inf(&RANGE).sup(&-RANGE);
    }

    /// From -1 to 1 each way.
    pub fn tilt(&self) -> Vector2<f32> {
        self.place.component_div(&RANGE)
    }

    /// From the camera through it.
    pub fn ray(&self, view: &View) -> Vec3 {
        let across = self.place * (view.field_of_view / 2.0).tan();
        (rotation(view.pitch, view.yaw, 0.0) * Vec3::new(-across.x, across.y, 1.0)).normalize()
    }
}
