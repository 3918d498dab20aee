//! What others may know of her swing.

use super::Thief;
use crate::{movement::State, space::Vec3, tuning::prelude::*};

impl Thief {
    /// The node of the rope that she holds, and how many metres of it are above her hands.
    pub fn grip(&self) -> Option<(Handle<Node>, f32)> {
        (self.memory.motion.state == State::Swing).then(|| self.swing.grip())
    }

    /// Where that rope hangs from.
    #[doc(hidden)]
    pub fn anchor(&self) -> Option<Vec3> {
        self.grip().map(|_| self.swing.anchor())
    }

    pub(crate) fn leap_reaches(&self, feet: Vec3, goal: Vec3) -> bool {
        self.grip().is_some() && self.swing.leap_reaches(feet, self.velocity(), goal, self.gait())
    }
}
