//! Carries her through one tick: along walls, over steps, off edges and onto floors.
//!
//! The physics engine would stop her at a wall too, but it would also let her ride up a cliff,
//! trip on the seams between triangles, and pass through a thin floor at speed.

use super::{
    Senses, Step,
    ground::{self, Footing, Ground, TOLERANCE},
    slide::{Gear, SKIN, slide, walk},
    steering::Flight,
};
use crate::{
    events::Event,
    space::{DOWN, UP, Vec3, along_surface, direction, flat, forward},
};

/// Metres past a step's height at which she still lands on a ledge.
const LANDING_SPARE: f32 = 0.05;
/// Deep enough to see a platform that will rise to meet her within the tick; in metres.
const LANDING_DEPTH: f32 = 0.3;
/// Seconds for which she may balance on an edge that gives her no footing.
const LONGEST_PERCH: f32 = 0.1;
/// In m/s, off such an edge.
const SLIP_SPEED: f32 = 2.0;

/// What is given up of her level motion, so that she does not end where she cannot stand upright.
#[derive(Clone, Copy)]
enum Restraint {
    None,
    Along(Vec3),
    All,
}

impl Restraint {
    fn on(self, motion: Vec3) -> Vec3 {
        match self {
            Self::None => motion,
            Self::Along(wall) => along_surface(motion, wall),
            Self::All => UP * motion.y,
        }
    }

    /// The outcome of the first try at `motion` that leaves her room, or else of the last.
    fn needed<T>(motion: Vec3, attempt: impl Fn(Self) -> (T, Footing)) -> (Self, T, Option<Ground>) {
        let mut restraint = Self::None;
        loop {
            let (outcome, Footing { ground, cramped }) = attempt(restraint);
            let bar = cramped.filter(|it| it.is_beneath || restraint.on(motion).dot(&it.way_out) < -1e-5);
            restraint = match (bar, restraint) {
                (None, _) | (_, Self::All) => return (restraint, outcome, ground),
                (Some(bar), Self::None) => Self::Along(bar.way_out),
                (Some(_), Self::Along(_)) => Self::All,
            };
        }
    }
}

/// Walks at her current velocity. Returns whether she still has ground under her.
pub fn along_ground(step: &mut Step) -> bool {
    let Some(from) = step.motion.ground else { return false };
    let (senses, wish) = (step.senses, flat(step.motion.velocity));
    let reach = *senses.gait.body.step_height + TOLERANCE;
    let depth = reach + wish.norm() * senses.dt * senses.gait.body.max_slope.to_radians().tan();
    let (_, (feet, velocity), ground) = Restraint::needed(wish, |restraint| {
        let (feet, velocity) = walk(&senses, step.feet, restraint.on(wish), from.normal);
        ((feet, velocity), ground::feel(&senses, feet, -depth..=reach))
    });
    (step.feet, step.motion.velocity) = (feet, velocity);
    match ground.or_else(|| cradle_below(step, depth)) {
        Some(ground) => stand(step, ground),
        None => {
            step.motion.ground = None;
            step.motion.grace = *senses.gait.jump.grace_time + senses.dt / 2.0;
        }
    }
    step.ride = step.motion.carried * senses.dt;
    step.motion.ground.is_some()
}

/// Lowers her into it, if there is one within `depth`.
fn cradle_below(step: &mut Step, depth: f32) -> Option<Ground> {
    let down = slide(step, step.feet, DOWN * depth, Gear::Free);
    down.cradle.inspect(|_| step.feet = down.feet)
}

/// Puts her feet on the ground.
fn stand(step: &mut Step, mut ground: Ground) {
    let drop = UP * (ground.height - step.feet.y);
    if drop.y < -SKIN {
        // Stepping down beside an edge, her capsule may reach it before her feet reach the ground.
        let down = slide(step, step.feet, drop, Gear::Free);
        (step.feet, ground) = (down.feet, down.cradle.unwrap_or(ground));
    } else {
        step.feet += drop;
    }
    (step.motion.ground, step.motion.perched_for) = (Some(ground), 0.0);
    step.motion.carried = step.world.velocity_at(ground.body, step.feet, step.dt);
}

/// Flies along a path. Returns whether she has landed.
pub fn through_air(step: &mut Step, flight: Flight) -> bool {
    let senses = step.senses;
    let path = flight.path + step.motion.carried * senses.dt;
    let (restraint, slide, ground) = Restraint::needed(path, |restraint| {
        let slide = slide(&senses, step.feet, restraint.on(path), Gear::Free);
        let footing = ground::feel(&senses, slide.feet, -LANDING_DEPTH..=*senses.gait.body.step_height + LANDING_SPARE);
        (slide, footing)
    });
    step.feet = slide.feet;
    let motion = &mut *step.motion;
    let incoming = restraint.on(flight.velocity + motion.carried);
    [motion.velocity, motion.carried] = [flight.velocity, motion.carried].map(|it| slide.deflect(restraint.on(it)));
    if flat(flight.velocity - motion.velocity).norm() > 1.0 {
        motion.approach = flat(flight.velocity);
    }

    if let Some(ground) = ground.filter(|ground| lands_on(&senses, ground, slide.feet, incoming)).or(slide.cradle) {
        let velocity = motion.velocity + motion.carried;
        stand(step, ground);
        step.ride = UP * step.motion.carried.y * senses.dt;
        step.motion.velocity = flat(velocity - step.motion.carried);
        step.events.push(Event::Land);
        return true;
    }
    let perch = slide.perch().filter(|_| path.y < 0.0);
    motion.perched_for = perch.map_or(0.0, |_| motion.perched_for + senses.dt);
    if let Some(normal) = perch.filter(|_| motion.perched_for > LONGEST_PERCH) {
        // On the very top any way will do, but for one along the edge.
        let off = direction(flat(normal)).unwrap_or(forward(motion.perched_for * 2000.0, 0.0));
        motion.velocity += off * (SLIP_SPEED - motion.velocity.dot(&off)).max(0.0);
    }
    false
}

fn lands_on(senses: &Senses, ground: &Ground, feet: Vec3, velocity: Vec3) -> bool {
    let moving = senses.world.velocity_at(ground.body, feet, senses.dt);
    feet.y <= ground.height + moving.y * senses.dt + 1e-3 && (velocity - moving).dot(&ground.normal) <= 0.0
}
