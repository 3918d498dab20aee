//! The state machine. Each state moves her for a tick, and names the next state when it is over.

pub mod fall;
mod idle;
mod jump;
mod run;
mod swing;

pub use swing::Swing;

use super::{State, Step};
use crate::abilities::Abilities;

/// Unsteered, and at no more than this many m/s, she is standing and not running.
const FASTEST_SHUFFLE: f32 = 2.5;

pub fn advance(step: &mut Step, abilities: &mut Abilities, swing: &mut Swing) {
    step.motion.begin_tick(&step.senses);
    if !abilities.try_start(step) {
        jump::try_start(step);
        swing.try_start(step);
    }
    if step.motion.state == State::Idle && step.wish.norm() > 1e-3 {
        step.motion.enter(State::Run);
    }
    let next = match step.motion.state {
        State::Idle => idle::advance(step),
        State::Run => run::advance(step),
        State::Jump => jump::advance(step),
        State::Fall => fall::advance(step),
        State::Swing => swing.advance(step),
        State::Using(ability) => abilities.get_mut(ability).advance(step),
    };
    if let Some(next) = next {
        step.motion.enter(next);
    }
}

pub fn name(state: State, abilities: &Abilities) -> &'static str {
    match state {
        State::Idle => "idle",
        State::Run => "run",
        State::Jump => "jump",
        State::Fall => "fall",
        State::Swing => "swing",
        State::Using(ability) => {
            let rules = abilities.get(ability);
            rules.later_part().filter(|_| rules.is_in_later_part()).unwrap_or(ability.name())
        }
    }
}

/// The state for standing on the ground at her present speed.
pub fn on_foot(step: &Step) -> State {
    if step.motion.velocity.norm() > FASTEST_SHUFFLE || step.wish.norm() > 1e-3 { State::Run } else { State::Idle }
}
