//! Standing still. The ground may yet move, or go, and something may push her.

use crate::movement::{State, Step, travel};

pub fn advance(step: &mut Step) -> Option<State> {
    Some(if travel::along_ground(step) { super::on_foot(step) } else { State::Fall })
}
