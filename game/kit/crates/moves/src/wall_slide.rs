//! Steered into a wall as she falls, she slides down it slowly.

use crate::declare::switchable;
use magpie_character::{Move, State, Step};
use magpie_core::{
    Event, MoveInfo,
    space::{UP, direction},
    tuning::prelude::*,
    world::Probe,
};

const WALL_SLIDE: &str = "wall_slide";
/// Metres from her side within which she touches a wall.
const TOUCH: f32 = 0.08;
/// A surface that leans more than about 20 degrees is a slope or a ceiling.
const MOST_LEAN: f32 = 0.35;

switchable! {
    /// She falls slowly while she is steered into a wall.
    WallSlide "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f06" {
        /// The fastest that she sinks, in m/s.
        speed = 3.0 "m/s" in 0.0..=20.0 by 0.25,
    }
}

fn leans_on_a_wall(step: &Step) -> bool {
    let (body, Some(way)) = (step.gait.body, direction(step.wish)) else { return false };
    let wall = step.cast(Probe::Ball(*body.radius - TOUCH), step.feet + UP * *body.height * 0.6, way * 3.0 * TOUCH);
    wall.is_some_and(|wall| wall.normal.y.abs() < MOST_LEAN && wall.normal.dot(&step.wish) < -0.4)
}

impl Move for WallSlide {
    fn info(&self) -> MoveInfo {
        MoveInfo::new(WALL_SLIDE).tried_last()
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        let is_falling = step.motion.state == State::Fall && step.motion.velocity.y < 0.0;
        let starts = *self.is_on && is_falling && !step.motion.can_jump() && leans_on_a_wall(step);
        step.events.extend(starts.then_some(Event::Move(WALL_SLIDE)));
        starts
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        // Gravity adds half a tick's worth to the speed at which she goes.
        let slowest = step.gait.jump.pull(0.0, false) * step.dt / 2.0 - *self.speed;
        step.motion.velocity.y = step.motion.velocity.y.max(slowest.min(0.0));
        step.fall().or((!leans_on_a_wall(step)).then_some(State::Fall))
    }
}
