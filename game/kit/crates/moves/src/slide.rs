//! Plunge, at a run: she drops and slides.

use crate::{
    declare::switchable,
    steering::{carve, pace, slowed},
};
use magpie_character::{Freedom, Move, State, Step};
use magpie_core::{
    Action, Event, MoveInfo,
    space::{UP, direction, flat},
    tuning::prelude::*,
};

pub const SLIDE: &str = "slide";
/// The share of her running speed at which Plunge is a slide, and below which it is a crouch.
pub const LEAST_PACE: f32 = 0.6;
/// Below this share a slide is over.
pub const LAST_PACE: f32 = 0.4;
/// In m/s², when she pulls back.
const BRAKING: f32 = 20.0;

switchable! {
    /// A fresh press of Plunge while she runs is a slide, which passes under low things and gains speed downhill.
    Slide "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f01" {
        /// How tall she is in it, in metres.
        height = 0.95 "m" in 0.3..=4.0 by 0.05,
        /// The least speed that it starts with, as a multiple of her running speed.
        start_speed = 1.3 "×" in 0.5..=3.0 by 0.05,
        /// Seconds from one such push until she can have another.
        rest_time = 0.7 "s" in 0.0..=5.0 by 0.05,
        /// How fast it slows on the level, in m/s per second.
        friction = 6.0 "m/s²" in 0.0..=50.0 by 0.5,
        /// The most that a slope can give her, as a multiple of her running speed.
        top_speed = 2.5 "×" in 1.0..=6.0 by 0.1,
        /// How fast she can turn it, in degrees a second.
        turn_speed = 140.0 "°/s" in 0.0..=720.0 by 10.0,
        /// Seconds that it lasts even if the button is let go.
        least_time = 0.35 "s" in 0.0..=2.0 by 0.05,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    seconds: f32,
    rest_left: f32,
    /// It has gone over an edge, and goes on where she lands.
    is_airborne: bool,
}

impl Move for Slide {
    fn info(&self) -> MoveInfo {
        MoveInfo::new(SLIDE).tried_last()
    }

    fn observe(&mut self, step: &Step) {
        self.memory.rest_left = (self.memory.rest_left - step.dt).max(0.0);
        let is_unaided = matches!(step.motion.state, State::Fall | State::Run);
        self.memory.is_airborne &= is_unaided && step.controls.is_held(Action::Plunge);
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        if !(*self.is_on && step.motion.is_grounded() && step.motion.can_jump()) {
            return false;
        }
        let goes_on = std::mem::take(&mut self.memory.is_airborne);
        let is_running = step.motion.state != State::of(SLIDE) && pace(step) >= LEAST_PACE;
        if !(is_running && (step.motion.take(Action::Plunge) || goes_on)) {
            return false;
        }
        if !goes_on && self.memory.rest_left == 0.0 {
            step.motion.velocity *= (*self.start_speed / pace(step)).max(1.0);
            self.memory.rest_left = *self.rest_time;
        }
        self.memory.seconds = 0.0;
        step.events.push(Event::Move(SLIDE));
        true
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        self.memory.seconds += step.dt;
        let (before, normal) = (flat(step.motion.velocity), step.motion.ground_normal().unwrap_or(UP));
        let downhill = flat(normal) * normal.y * step.gait.jump.gravity();
        let velocity = carve(before + downhill * step.dt, step, *self.turn_speed, BRAKING * step.motion.grip());
        let velocity = slowed(velocity, *self.friction * step.motion.grip() * step.dt);
        let velocity = velocity.cap_magnitude(before.norm().max(*self.top_speed * *step.gait.run.max_speed));
        step.motion.turn_towards(direction(velocity).unwrap_or_default(), &step.senses);
        step.duck(*self.height);
        if let Some(next) = step.walk(velocity) {
            self.memory.is_airborne = true;
            return Some(next);
        }
        let has_headroom = step.has_headroom();
        step.motion.freedom = if has_headroom { Freedom::Free } else { Freedom::Committed };
        let is_wanted = step.controls.is_held(Action::Plunge) || self.memory.seconds < *self.least_time;
        (pace(step) < LAST_PACE || !is_wanted && has_headroom).then_some(State::Run)
    }
}
