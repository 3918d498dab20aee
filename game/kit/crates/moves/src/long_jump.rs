//! Jump, in a slide: long and low.

use crate::{
    declare::switchable,
    slide::{LAST_PACE, SLIDE},
    steering::{carve, is_about_to_land, pace},
};
use magpie_character::{Freedom, Move, State, Step};
use magpie_core::{
    Action, Event, MoveInfo,
    space::{UP, flat},
    tuning::prelude::*,
};

const LONG_JUMP: &str = "long_jump";

switchable! {
    /// Jump in a slide is a long, low leap. Each that follows another closely is faster, up to a bound.
    LongJump "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f03" {
        /// How high it is, as a share of her jump's height.
        height = 0.65 "×" in 0.1..=2.0 by 0.05,
        /// Gravity in it, as a share of that in her jump.
        gravity = 0.7 "×" in 0.1..=2.0 by 0.05,
        /// Its least speed, as a multiple of her running speed.
        least_speed = 1.5 "×" in 0.5..=4.0 by 0.05,
        /// What it adds to the speed of the slide, in m/s.
        gain = 1.6 "m/s" in 0.0..=10.0 by 0.1,
        /// It adds nothing beyond this multiple of her running speed.
        top_speed = 1.9 "×" in 0.5..=6.0 by 0.05,
        /// How fast she can turn it, in degrees a second.
        turn_speed = 110.0 "°/s" in 0.0..=720.0 by 10.0,
        /// How fast pulling back slows it, in m/s per second.
        braking = 28.0 "m/s²" in 0.0..=100.0 by 1.0,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    /// Seconds for which a slide that has ended still counts.
    grace_left: f32,
    /// The upward speed that she left with.
    take_off: f32,
}

impl Move for LongJump {
    fn info(&self) -> MoveInfo {
        MoveInfo::new(LONG_JUMP).tried_last()
    }

    fn observe(&mut self, step: &Step) {
        self.memory.grace_left = match step.motion.state == State::of(SLIDE) {
            true => *step.gait.jump.grace_time + 1.5 * step.dt,
            false => (self.memory.grace_left - step.dt).max(0.0),
        };
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        let is_sliding = self.memory.grace_left > 0.0 && pace(step) >= LAST_PACE;
        if !(*self.is_on && is_sliding && step.motion.can_jump() && step.motion.take(Action::Jump)) {
            return false;
        }
        let (jump, pace) = (step.gait.jump, pace(step));
        let gained = (pace + *self.gain / *step.gait.run.max_speed).min(*self.top_speed);
        let level = flat(step.motion.velocity) * (gained.max(*self.least_speed) / pace).max(1.0);
        let take_off = jump.speed_for(*self.height * *jump.height * *self.gravity);
        // Half a tick of gravity is given back, since each tick is flown at the speed of its end.
        step.motion.launch(level + UP * (take_off + jump.gravity() * *self.gravity * step.dt / 2.0));
        *self.memory = Memory { grace_left: 0.0, take_off };
        step.events.extend([Event::Jump, Event::Move(LONG_JUMP)]);
        true
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        let before = step.motion.velocity;
        let rising = before.y - step.gait.jump.pull(before.y, false) * *self.gravity * step.dt;
        let level = carve(flat(before), step, *self.turn_speed, *self.braking);
        step.motion.turn_towards(level, &step.senses);
        let landed = step.fly(level + UP * rising);
        // A press just before the landing is meant for the next slide, and must not become a plunge.
        step.motion.freedom = if is_about_to_land(step) { Freedom::Committed } else { Freedom::Free };
        // It is no glide: well below where it began, or once it is slow, it is an ordinary fall.
        let is_spent = rising < -1.5 * self.memory.take_off || pace(step) < 1.0;
        landed.or(is_spent.then_some(State::Fall))
    }
}
