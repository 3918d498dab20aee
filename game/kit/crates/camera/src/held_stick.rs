//! Keeps a held stick's direction in the world across a cut.

use fyrox::core::algebra::Vector2;
use magpie_core::{space::wrapped, tuning::prelude::*};

/// Tilted less than this, the stick has been let go.
const LET_GO: f32 = 0.2;
/// Turned by more degrees than this, it is meant for the new view.
const MEANT_ANEW: f32 = 30.0;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct HeldStick {
    stick: Vector2<f32>,
    /// As it was at the cut.
    at_the_cut: Vector2<f32>,
    /// Degrees of yaw from the view to the way that she is steered by.
    pub offset: f32,
}

impl HeldStick {
    pub fn update(&mut self, stick: Vector2<f32>, is_looking_round: bool) {
        self.stick = stick;
        if stick.norm() < LET_GO || is_looking_round || stick.angle(&self.at_the_cut).to_degrees() > MEANT_ANEW {
            self.offset = 0.0;
        }
    }

    /// The view has jumped by this yaw.
    pub fn cut(&mut self, turn: f32) {
        (self.at_the_cut, self.offset) = (self.stick, wrapped(self.offset - turn));
    }
}
