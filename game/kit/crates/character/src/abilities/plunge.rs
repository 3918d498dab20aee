//! She stalls and drops straight down. A jump as she lands is the plunge jump.

use crate::movement::{
    Freedom, JumpPreview, Move, Previewed, State, Step,
    states::{self, fall},
    steering::AirStep,
    travel,
};
use magpie_core::{
    Action, Event, MoveInfo,
    space::{DOWN, UP, Vec3, flat},
    tuning::prelude::*,
};

tuning! {
    Plunge {
        /// Seconds for which she hangs before the drop.
        stall_time = 0.18 "s" in 0.0..=1.0 by 0.01,
        /// In m/s.
        drop_speed = 24.0 "m/s" in 5.0..=60.0 by 1.0,
        /// Seconds after the landing in which a jump is a plunge jump.
        jump_window = 0.2 "s" in 0.0..=1.0 by 0.01,
        /// Height of the plunge jump, as a multiple of her jump's.
        jump_height = 2.1 "×" in 1.0..=5.0 by 0.1,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    leaping: bool,
    stall_left: f32,
    window_left: f32,
    /// Her level speed before the plunge, which the plunge jump gives back.
    kept_speed: f32,
}

impl Previewed for Plunge {
    fn preview(&self, arc: &mut JumpPreview) {
        arc.shift(0.0, -arc.height());
        arc.launch(*arc.gait.run.max_speed, *self.jump_height);
        arc.fall();
    }
}

impl Move for Plunge {
    fn info(&self) -> MoveInfo {
        let text =
            "In the air, press {plunge} to drop like a stone.\nPress {jump} as you land to spring twice as high.";
        MoveInfo::new("plunge").locked("Plunge", text).with_later_part("plunge_jump")
    }

    fn observe(&mut self, step: &Step) {
        self.memory.window_left = if step.motion.can_jump() { self.memory.window_left - step.dt } else { 0.0 };
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        if self.memory.window_left > 0.0 && step.motion.take(Action::Jump) {
            let jump = step.gait.jump;
            let speed = self.memory.kept_speed.max(step.motion.velocity.norm());
            step.motion.launch(step.wish * speed + UP * jump.speed_for(*self.jump_height * *jump.height));
            *self.memory = Memory { leaping: true, ..Default::default() };
            step.events.extend([Event::Jump, Event::Move("plunge_jump")]);
            return true;
        }
        if !(step.motion.is_free_in_the_air() && step.motion.take(Action::Plunge)) {
            return false;
        }
        let kept_speed = flat(step.motion.velocity).norm();
        *self.memory = Memory { stall_left: *self.stall_time, kept_speed, ..Default::default() };
        step.motion.launch(Vec3::zeros());
        step.events.push(Event::Move("plunge"));
        true
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        if self.memory.leaping {
            return fall::rise(step, true);
        }
        step.motion.freedom = Freedom::Committed;
        self.memory.stall_left -= step.dt;
        let velocity = if self.memory.stall_left > 0.0 { Vec3::zeros() } else { DOWN * *self.drop_speed };
        if travel::through_air(step, AirStep { velocity, path: velocity * step.dt }) {
            step.motion.velocity = Vec3::zeros();
            self.memory.window_left = *self.jump_window + step.dt;
            step.events.push(Event::Thud);
            return Some(states::on_foot(step));
        }
        // A slope too steep to land on has turned her aside.
        (flat(step.motion.velocity).norm() > 1.0).then_some(State::Fall)
    }

    fn is_in_later_part(&self) -> bool {
        self.memory.leaping
    }
}
