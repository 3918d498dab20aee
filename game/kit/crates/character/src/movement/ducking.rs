//! A lower body, for moves that pass under things.

use super::{Body, Senses, Step, slide::SKIN};
use magpie_core::space::Vec3;

/// The least that her capsule floats above her feet, in metres.
const LEAST_STEP: f32 = 0.05;

impl Body {
    /// As near to `height` as her width allows. Her capsule cannot be less than a ball, so she steps less high.
    pub(crate) fn ducked_to(&self, height: Option<f32>) -> Self {
        let mut body = self.clone();
        if let Some(height) = height {
            let ball = 2.0 * *self.radius + Self::HEAD_GAP;
            *body.height = height.max(ball + LEAST_STEP).min(*self.height);
            *body.step_height = self.step_height.min(*body.height - ball).max(LEAST_STEP);
        }
        body
    }
}

impl Senses<'_> {
    fn has_room(&self, height: Option<f32>, feet: Vec3) -> bool {
        let body = self.upright.ducked_to(height);
        // She may be leaning on a loose body, which gives way.
        self.world.deepest(body.capsule().wider_by(-SKIN), body.centre(feet), 0.0).is_none()
    }
}

impl Step<'_> {
    /// Lowers her to this many metres for the next tick. Once no move asks, she stands up where there is room.
    pub fn duck(&mut self, height: f32) {
        self.wanted_height = Some(height);
    }

    /// Whether she is upright, or could be.
    pub fn has_headroom(&self) -> bool {
        !self.motion.is_ducked() || self.has_room(None, self.feet)
    }

    /// At the end of a tick.
    pub(crate) fn settle_height(&mut self) {
        if self.wanted_height != self.motion.ducked_to && self.has_room(self.wanted_height, self.feet) {
            self.motion.ducked_to = self.wanted_height;
        }
    }
}
