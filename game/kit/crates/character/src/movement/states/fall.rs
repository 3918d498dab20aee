//! In the air, with nothing but gravity and her steering.

use crate::movement::{State, Step, steering, travel};

pub fn advance(step: &mut Step) -> Option<State> {
    fly(step, true)
}

/// A tick of flight in a state that ends at the top of its arc.
pub fn rise(step: &mut Step, steered: bool) -> Option<State> {
    fly(step, steered).or((step.motion.velocity.y <= 0.0).then_some(State::Fall))
}

fn fly(step: &mut Step, steered: bool) -> Option<State> {
    let wish = steered.then_some(step.wish);
    let flight = steering::fly(step.motion.velocity, wish, step.motion.released, step.gait, step.dt);
    step.motion.turn_towards(wish.unwrap_or(flight.velocity), &step.senses);
    travel::through_air(step, flight).then(|| super::on_foot(step))
}
