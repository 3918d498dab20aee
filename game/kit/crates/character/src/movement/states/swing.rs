//! On a rope: a pendulum that she pumps, steers and climbs.

use crate::{
    movement::{
        Freedom, Gait, State, Step,
        slide::{SlideMode, slide},
        steering::{self, AirStep},
        travel,
    },
    rope::Hanging,
};
use magpie_core::{
    Action, Event,
    space::{DOWN, UP, Vec3, across, along_surface, direction, flat},
    tuning::prelude::*,
    world::Probe,
};

tuning! {
    /// Swinging on a rope, under the gravity of her rising jump.
    Swing {
        /// How near her hands or her chest a rope must be for her to catch it, in metres.
        reach = 0.65 "m" in 0.2..=2.0 by 0.05,
        /// How hard steering pushes her, in m/s².
        pump = 6.5 "m/s²" in 0.0..=30.0 by 0.5,
        /// Pumping takes her no further than this many degrees from straight down.
        widest_swing = 70.0 "°" in 10.0..=90.0 by 1.0,
        /// The rate at which steering takes away her speed to either side, per second.
        straightening = 1.5 "/s" in 0.0..=10.0 by 0.1,
        /// The rate at which her speed wears off, per second.
        drag = 0.1 "/s" in 0.02..=2.0 by 0.01,
        /// Up and down the rope, in m/s.
        climb_speed = 3.0 "m/s" in 0.0..=10.0 by 0.25,
        /// Upward speed that a jump off adds to hers, in m/s.
        leap_speed = 7.0 "m/s" in 0.0..=20.0 by 0.25,
        /// Seconds after leaving a rope in which she does not catch that one.
        recatch_time = 0.7 "s" in 0.1..=3.0 by 0.05,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    /// The one that she holds, or held last.
    rope: Handle<Node>,
    anchor: Vec3,
    /// Metres of it above her hands.
    grip: f32,
    recatch_left: f32,
}

/// She gets no nearer to the anchor than this many metres.
const SHORTEST: f32 = 1.0;
/// A catch turns speed along the rope into speed across it, up to this many times what that was.
const MOST_REDIRECTED: f32 = 1.4;
/// Held this many metres beyond her rope, as by a wall while its anchor moves on, she lets go.
const MOST_STRETCH: f32 = 0.05;
/// In m/s, for when she has caught the very end from beyond it.
const REEL_SPEED: f32 = 4.0;

impl Swing {
    /// The rope's node, and how far down it she is.
    pub fn grip(&self) -> (Handle<Node>, f32) {
        (self.memory.rope, self.memory.grip)
    }

    pub fn anchor(&self) -> Vec3 {
        self.memory.anchor
    }

    pub fn try_start(&mut self, step: &mut Step) {
        self.memory.recatch_left -= step.dt;
        if !step.motion.is_free_in_the_air() {
            return;
        }
        let hands = step.feet + UP * *step.gait.body.height;
        let is_within_reach = |rope: &&Hanging| {
            let touches = |from: Vec3| {
                let gap = rope.chain.nearest(from) - from;
                gap.norm() < *self.reach && step.world.cast(Probe::Ray, from + DOWN * 0.2, gap).is_none()
            };
            (SHORTEST / 2.0..rope.chain.length + *self.reach).contains(&(hands - rope.anchor).norm())
                && hands.y < rope.anchor.y
                && (rope.node != self.memory.rope || self.memory.recatch_left <= 0.0)
                && (touches(hands) || touches(hands.lerp(&step.feet, 0.4)))
        };
        let Some(rope) = step.senses.nearby.ropes.iter().find(is_within_reach) else { return };
        let (down, velocity) =
            ((hands - rope.anchor).normalize(), step.motion.velocity + step.motion.carried - rope.velocity);
        let across = across(velocity, down);
        step.motion.launch(rope.velocity + (across * MOST_REDIRECTED).cap_magnitude(velocity.norm()));
        step.motion.carried = Vec3::zeros();
        // A press from before the catch was not meant to end it.
        step.motion.take(Action::Jump);
        step.motion.enter(State::Swing);
        step.events.push(Event::Move("swing"));
        *self.memory = Memory { rope: rope.node, grip: (hands - rope.anchor).norm(), ..Default::default() };
    }

    pub fn advance(&mut self, step: &mut Step) -> Option<State> {
        (step.motion.freedom, self.memory.recatch_left) = (Freedom::Held, *self.recatch_time);
        let rope = step.senses.nearby.ropes.iter().find(|rope| rope.node == self.memory.rope);
        let to_hands = UP * *step.gait.body.height;
        let is_attached = |rope: &&Hanging| (step.feet + to_hands - rope.anchor).norm() < self.memory.grip + 1.0;
        let (rope, leaps) = (rope.filter(is_attached), step.motion.take(Action::Jump));
        let Some(rope) = rope.filter(|_| !leaps && !step.motion.take(Action::Plunge)) else {
            if leaps {
                step.motion.velocity += UP * *self.leap_speed;
                step.events.push(Event::Jump);
            }
            return super::fall::advance(step).or(Some(State::Fall));
        };
        let is_climbing = step.controls.is_held(Action::Interact);
        let wish = if is_climbing { Vec3::zeros() } else { step.wish };
        let mut from = step.feet + to_hands - rope.anchor;
        let climbed = self.climb(if is_climbing { step.controls.movement().y } else { 0.0 }, rope, step.dt);
        let hauled = direction(from).unwrap_or(DOWN) * climbed;
        from += hauled;

        let (gravity, velocity) = (step.gait.jump.gravity(), step.motion.velocity - rope.velocity);
        let pull = DOWN * gravity + self.push(from, velocity, wish, gravity);
        let swung = pendulum(from, velocity * (-*self.drag * step.dt).exp(), pull, self.memory.grip, step.dt);
        let flight =
            AirStep { velocity: swung.velocity + rope.velocity, path: swung.path + hauled + rope.velocity * step.dt };
        if wish.norm() > 0.2 {
            step.motion.turn_towards(step.senses.view, &step.senses);
        }
        if travel::through_air(step, flight) {
            return Some(super::on_foot(step));
        }
        // A wall may have turned her outwards, or barred her climb.
        self.memory.anchor = rope.anchor + rope.velocity * step.dt;
        let stretch = |feet: Vec3, grip| {
            let out = feet + to_hands - self.memory.anchor;
            out - out.cap_magnitude(grip)
        };
        if stretch(step.feet, self.memory.grip).norm() > 1e-3 {
            step.feet = slide(step, step.feet, -stretch(step.feet, self.memory.grip), SlideMode::Held).feet;
        }
        let left = stretch(step.feet, self.memory.grip).norm();
        let barred = left.min(-climbed).max(0.0);
        self.memory.grip += barred;
        (left - barred > MOST_STRETCH).then_some(State::Fall)
    }

    /// Returns the metres of rope that this has let out.
    fn climb(&mut self, up: f32, rope: &Hanging, dt: f32) -> f32 {
        let before = self.memory.grip;
        let wanted = (before - up * *self.climb_speed * dt).min(rope.chain.length).max(SHORTEST.min(before));
        self.memory.grip = wanted.max(before - REEL_SPEED.max(*self.climb_speed) * dt);
        self.memory.grip - before
    }

    /// What her steering adds to gravity, at `from` below the anchor.
    fn push(&self, from: Vec3, velocity: Vec3, wish: Vec3, gravity: f32) -> Vec3 {
        let (Some(way), Some(down)) = (direction(wish), direction(from)) else { return Vec3::zeros() };
        let mut push = across(wish, down) * *self.pump;
        let highest = from.y + velocity.norm_squared() / (2.0 * gravity);
        if highest > -self.memory.grip * self.widest_swing.to_radians().cos() {
            let heading = direction(velocity).unwrap_or_default();
            push = along_surface(push, -heading);
        }
        let aside = way.cross(&UP);
        push - aside * velocity.dot(&aside) * *self.straightening * wish.norm()
    }

    /// Whether a jump off, steered towards `goal`, would take her feet over it.
    pub fn leap_reaches(&self, mut feet: Vec3, velocity: Vec3, goal: Vec3, gait: Gait) -> bool {
        const STRIDE: f32 = 1.0 / 30.0;
        let Some(way) = direction(flat(goal - feet)) else { return feet.y >= goal.y };
        let mut velocity = velocity + UP * *self.leap_speed;
        for _ in 0..120 {
            if (goal - feet).dot(&way) <= 0.0 {
                break;
            }
            let flight = steering::fly(velocity, direction(flat(goal - feet)), false, gait, STRIDE);
            (feet, velocity) = (feet + flight.path, flight.velocity);
        }
        feet.y >= goal.y && flat(goal - feet).norm() < 1.0
    }
}

/// A tick of a weight at `from` on a string of `length`, which pulls and never pushes. The step is symplectic
/// (RATTLE), so that it gains no energy however long it swings.
fn pendulum(from: Vec3, velocity: Vec3, pull: Vec3, length: f32, dt: f32) -> AirStep {
    let free = from + (velocity + pull * dt / 2.0) * dt;
    let Some(down) = direction(from).filter(|_| free.norm() > length) else {
        return AirStep { velocity: velocity + pull * dt, path: free - from };
    };
    let across = across(free, down);
    let is_taut = from.norm() > length - 1e-3 && across.norm() < length && free.dot(&down) > 0.0;
    let to = if is_taut {
        across + down * (length.powi(2) - across.norm_squared()).sqrt()
    } else {
        free.cap_magnitude(length)
    };
    let (velocity, down) = ((to - from) / dt + pull * dt / 2.0, to.normalize());
    AirStep { velocity: along_surface(velocity, -down), path: to - from }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng, rngs::StdRng};

    #[test]
    fn from_any_start_it_neither_stretches_nor_gains_energy() {
        let mut dice = StdRng::seed_from_u64(10);
        for _ in 0..200 {
            let length = dice.random_range(1.0..20.0);
            let mut any = |most: f32| Vec3::from_fn(|_, _| dice.random_range(-most..most)).cap_magnitude(most);
            let (mut at, mut velocity) = (any(length), any(30.0));
            let energy = |at: Vec3, velocity: Vec3| velocity.norm_squared() / 2.0 + 25.0 * (at.y + length);
            let first = energy(at, velocity);
            for _ in 0..1200 {
                let swung =
                    pendulum(at, velocity * (-*Swing::default().drag / 60.0).exp(), DOWN * 25.0, length, 1.0 / 60.0);
                (at, velocity) = (at + swung.path, swung.velocity);
                assert!(at.norm() < length + 1e-3 && energy(at, velocity) <= first * 1.002, "on {length} m");
            }
        }
    }
}
