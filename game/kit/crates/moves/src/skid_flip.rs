//! Jump, just after turning about at a run: a high flip.

use crate::{declare::switchable, steering::pace};
use magpie_character::{Move, State, Step};
use magpie_core::{
    Action, Event, MoveInfo,
    space::{UP, Vec3, direction, flat},
    tuning::prelude::*,
};

pub const SKID: &str = "skid";
const SKID_FLIP: &str = "skid_flip";
/// The share of her running speed from which turning about is a skid.
const LEAST_PACE: f32 = 0.7;
/// Seconds that a hand may take from one direction to its opposite.
const CHANGE_TIME: f32 = 0.15;
/// Steered this much against her way, she has turned about.
const REVERSED: f32 = -0.6;

switchable! {
    /// Jump just after reversing at a run is a flip that goes higher than a jump.
    SkidFlip "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f04" {
        /// How high it is, as a multiple of her jump's height.
        height = 1.25 "×" in 0.5..=4.0 by 0.05,
        /// Seconds after reversing in which a jump is a flip.
        window = 0.25 "s" in 0.02..=1.0 by 0.01,
        /// The level speed that it starts with, as a share of her running speed.
        speed = 0.45 "×" in 0.0..=2.0 by 0.05,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    /// The way that she last ran, and the seconds for which that still counts.
    heading: Vec3,
    heading_left: f32,
    skid_left: f32,
}

impl Move for SkidFlip {
    fn info(&self) -> MoveInfo {
        MoveInfo::new(SKID_FLIP).tried_last()
    }

    fn observe(&mut self, step: &Step) {
        let memory = &mut *self.memory;
        for left in [&mut memory.heading_left, &mut memory.skid_left] {
            *left = if step.motion.can_jump() { (*left - step.dt).max(0.0) } else { 0.0 };
        }
        let way = direction(flat(step.motion.velocity)).filter(|way| way.dot(&step.wish) > 0.0);
        let is_running = step.motion.is_grounded() && pace(step) >= LEAST_PACE;
        if let Some(way) = way.filter(|_| is_running && memory.skid_left == 0.0) {
            (memory.heading, memory.heading_left) = (way, CHANGE_TIME);
        }
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        let memory = &mut *self.memory;
        let is_on_foot = matches!(step.motion.state, State::Run | State::Idle);
        if !*self.is_on || step.wish.dot(&memory.heading) > REVERSED {
            return false;
        }
        if is_on_foot && std::mem::take(&mut memory.heading_left) > 0.0 {
            memory.skid_left = *self.window;
            step.events.push(Event::Move(SKID));
        }
        if !(memory.skid_left > 0.0 && step.motion.take(Action::Jump)) {
            return false;
        }
        let (jump, level) = (step.gait.jump, step.wish * *self.speed * *step.gait.run.max_speed);
        step.motion.launch(level + UP * jump.speed_for(*self.height * *jump.height));
        step.events.extend([Event::Jump, Event::Move(SKID_FLIP)]);
        true
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        step.rise()
    }
}
