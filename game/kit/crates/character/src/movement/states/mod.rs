//! The state machine. Each state moves her for a tick, and names the next state when it is over.

pub mod fall;
mod idle;
mod jump;
mod run;
mod swing;

pub use swing::Swing;

use super::{Moves, State, Step, moves::state_of};
use crate::abilities::Abilities;
use magpie_core::Ability;

/// Unsteered, and at no more than this many m/s, she is standing and not running.
const FASTEST_SHUFFLE: f32 = 2.5;

pub fn advance(step: &mut Step, moves: &mut Moves, swing: &mut Swing) {
    step.motion.begin_tick(&step.senses);
    if !moves.try_start(step) {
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
        // Its script may have been taken away.
        State::Using(name) => moves.named(name).map_or(Some(State::Fall), |rules| rules.advance(step)),
    };
    if let Some(next) = next {
        step.motion.enter(next);
    }
}

/// None for a move that is a script.
pub fn name(state: State, abilities: &Abilities) -> Option<&'static str> {
    Some(match state {
        State::Idle => "idle",
        State::Run => "run",
        State::Jump => "jump",
        State::Fall => "fall",
        State::Swing => "swing",
        State::Using(_) => state_of(abilities.get(*Ability::ALL.iter().find(|it| State::of(it.name()) == state)?)),
    })
}

/// The state for standing on the ground at her present speed.
pub fn on_foot(step: &Step) -> State {
    if step.motion.velocity.norm() > FASTEST_SHUFFLE || step.wish.norm() > 1e-3 { State::Run } else { State::Idle }
}
