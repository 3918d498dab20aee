//! Rising from a jump, for as long as the button is held.

use super::fall;
use crate::movement::{State, Step};
use magpie_core::{
    Action, Event,
    space::{UP, flat},
};

pub fn try_start(step: &mut Step) {
    if step.motion.can_jump() && step.motion.take(Action::Jump) {
        let jump = step.gait.jump;
        step.motion.launch(flat(step.motion.velocity) + UP * jump.speed_for(*jump.height));
        step.motion.enter(State::Jump);
        step.events.push(Event::Jump);
    }
}

pub fn advance(step: &mut Step) -> Option<State> {
    step.motion.released |= !step.controls.is_held(Action::Jump);
    fall::rise(step, true)
}
