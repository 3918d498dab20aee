//! Running, or coming to a stop.

use crate::movement::{State, Step, steering, travel};

pub fn advance(step: &mut Step) -> Option<State> {
    step.motion.velocity = steering::on_ground(step.motion.velocity, step.wish, step.gait, step.motion.grip(), step.dt);
    step.motion.turn_towards(step.senses.wish, &step.senses);
    Some(if travel::along_ground(step) { super::on_foot(step) } else { State::Fall })
}
