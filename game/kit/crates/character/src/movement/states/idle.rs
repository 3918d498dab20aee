//! Standing still. The ground may yet move, or go, and something may push her.

use crate::movement::{State, Step, steering, travel};

pub fn advance(step: &mut Step) -> Option<State> {
    step.motion.velocity =
        steering::on_ground(step.motion.velocity, Default::default(), step.gait, step.motion.grip(), step.dt);
    step.motion.turn_towards(Default::default(), &step.senses);
    Some(if travel::along_ground(step) { super::on_foot(step) } else { State::Fall })
}
