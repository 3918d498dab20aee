//! A bubble catches her, holds her, and throws her.

use super::Abilities;
use crate::movement::{
    FormedBubble, Freedom, JumpPreview, Motion, Move, Previewed, State, Step,
    slide::{SlideMode, slide},
    states,
    steering::AirStep,
    travel,
};
use magpie_core::{
    Ability, Action, Event, MoveInfo,
    space::{UP, Vec3, direction, flat},
    tuning::prelude::*,
    world::Probe,
};

tuning! {
    DashBubble {
        /// Seconds for which a bubble holds her before it throws her unasked.
        hold_time = 1.5 "s" in 0.1..=10.0 by 0.1,
        /// In m/s.
        dash_speed = 19.0 "m/s" in 5.0..=60.0 by 0.5,
        /// Seconds for which she flies straight.
        dash_time = 0.3 "s" in 0.05..=2.0 by 0.05,
        /// The share of the dash's speed that she keeps afterwards, unless she came with more.
        kept_speed = 0.65 "×" in 0.0..=1.0 by 0.05,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    bubble: Handle<Node>,
    centre: Vec3,
    aim: Vec3,
    dashing: bool,
    time_left: f32,
    /// The level speed that she came with, which wears off while she is held.
    brought: f32,
}

/// The share of her distance from the bubble's centre that is closed in a second, as a rate.
const PULL: f32 = 16.0;

impl Abilities {
    /// The bubble that holds her, and the way that it would throw her.
    pub fn holding_bubble(&self, motion: &Motion) -> Option<(Handle<Node>, Vec3)> {
        let memory = &self.dash_bubble.memory;
        (motion.state == State::of(Ability::DashBubble.name()) && !memory.dashing)
            .then_some((memory.bubble, memory.aim))
    }
}

impl DashBubble {
    fn hold(&mut self, step: &mut Step) {
        step.motion.freedom = Freedom::Held;
        let memory = &mut *self.memory;
        if let Some(bubble) = step.nearby.bubbles.iter().find(|bubble| bubble.node == memory.bubble) {
            memory.centre = bubble.centre;
        }
        memory.brought -= *step.gait.run.air_surplus_drag * step.dt;
        memory.aim = direction(step.wish).filter(|_| step.wish.norm() > 0.2).unwrap_or(step.view);
        step.motion.turn_towards(memory.aim, &step.senses);
        // A bubble set low must not draw her feet into the floor.
        let gap = memory.centre - UP * *step.gait.body.height / 2.0 - step.feet;
        let floor = step.world.room(Probe::Ray, step.feet + UP * 0.3, UP * (gap.y.min(0.0) - 0.35));
        let gap = flat(gap) + UP * gap.y.max(0.35 - floor);
        step.feet = slide(step, step.feet, gap * (PULL * step.dt).min(1.0), SlideMode::Held).feet;
    }

    fn throw(&mut self, step: &mut Step) {
        self.memory.dashing = true;
        self.memory.time_left = *self.dash_time;
        step.motion.freedom = Freedom::Free;
        step.motion.launch(self.memory.aim * self.dash_speed.max(self.memory.brought));
        step.events.push(Event::Move("dash"));
    }

    fn dash(&mut self, step: &mut Step) -> Option<State> {
        let velocity = step.motion.velocity;
        if travel::through_air(step, AirStep { velocity, path: velocity * step.dt }) {
            return Some(states::on_foot(step));
        }
        let is_stopped = step.motion.velocity.norm() < 0.3 * *self.dash_speed;
        (self.memory.time_left <= 0.0 || is_stopped).then(|| {
            let brought = self.memory.brought;
            step.motion.velocity *= self.kept_speed.max(brought / self.dash_speed.max(brought));
            State::Fall
        })
    }
}

impl Previewed for DashBubble {
    fn preview(&self, arc: &mut JumpPreview) {
        arc.shift(*self.dash_speed * *self.dash_time, 0.0);
        arc.launch(*self.dash_speed * *self.kept_speed, 0.0);
        arc.fall();
    }
}

impl Move for DashBubble {
    fn info(&self) -> MoveInfo {
        let text = "Bubbles now catch you. Steer to aim the arrow,\nand press {jump} to be thrown that way.";
        MoveInfo::new("dash_bubble").locked("Dash bubble", text).with_later_part("dash")
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        let body = step.gait.body;
        let middle = step.feet + UP * *body.height / 2.0;
        let reaches = |bubble: &&FormedBubble| {
            let gap = bubble.centre - middle;
            let beyond_spine = (gap.y.abs() - (*body.height / 2.0 - *body.radius)).max(0.0);
            flat(gap).norm().hypot(beyond_spine) < bubble.radius + *body.radius
                && step.world.cast(Probe::Ray, middle, gap * 0.9).is_none()
        };
        let is_free = step.motion.freedom != Freedom::Held;
        let Some(bubble) = step.senses.nearby.bubbles.iter().filter(|_| is_free).find(reaches) else { return false };
        // One bubble's own speed is not handed to the next.
        let is_dashing = step.motion.state == State::of(self.info().name);
        *self.memory = Memory {
            brought: if is_dashing { self.memory.brought } else { flat(step.motion.velocity).norm() },
            bubble: bubble.node,
            centre: bubble.centre,
            aim: step.view,
            dashing: false,
            time_left: *self.hold_time,
        };
        step.motion.launch(Vec3::zeros());
        step.motion.carried = Vec3::zeros();
        step.events.push(Event::Move("dash_bubble"));
        true
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        let is_first_tick = self.memory.time_left == *self.hold_time && !self.memory.dashing;
        self.memory.time_left -= step.dt;
        if self.memory.dashing {
            return self.dash(step);
        }
        self.hold(step);
        // The bubble needs a tick in which to notice her, or it would not burst.
        if !is_first_tick && (self.memory.time_left <= 0.0 || step.motion.take(Action::Jump)) {
            self.throw(step);
        }
        None
    }

    fn is_in_later_part(&self) -> bool {
        self.memory.dashing
    }
}
