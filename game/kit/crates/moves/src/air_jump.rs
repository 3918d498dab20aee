//! Jump, in the air: a double jump.

use crate::{declare::switchable, steering::is_about_to_land};
use magpie_character::{Move, State, Step};
use magpie_core::{
    Action, Event, MoveInfo,
    space::{UP, flat},
    tuning::prelude::*,
};

const AIR_JUMP: &str = "air_jump";

switchable! {
    /// Jump in the air is another jump, wherever it is no wall kick.
    AirJump "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f05" {
        /// How high it is, as a share of her jump's height.
        height = 0.8 "×" in 0.1..=4.0 by 0.05,
        /// How many she has until she next lands or is held.
        jumps = 1.0 "" in 1.0..=99.0 by 1.0,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    used: u32,
}

impl Move for AirJump {
    fn info(&self) -> MoveInfo {
        MoveInfo::new(AIR_JUMP).tried_last()
    }

    fn observe(&mut self, step: &Step) {
        if step.motion.is_rested() {
            self.memory.used = 0;
        }
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        let has_one = *self.is_on && self.memory.used < self.jumps.round() as u32;
        let is_asked = step.motion.wants(Action::Jump) && step.motion.is_free_in_the_air() && !step.motion.can_jump();
        if !(has_one && is_asked && !is_about_to_land(step) && step.motion.take(Action::Jump)) {
            return false;
        }
        let (jump, before) = (step.gait.jump, step.motion.velocity);
        step.motion.launch(flat(before) + UP * jump.speed_for(*self.height * *jump.height).max(before.y));
        self.memory.used += 1;
        step.events.extend([Event::Jump, Event::Move(AIR_JUMP)]);
        true
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        step.rise()
    }
}
