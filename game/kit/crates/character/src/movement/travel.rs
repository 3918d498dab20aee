//! Carries her through one tick: along walls, over steps, off edges and onto floors.
//!
//! The physics engine would stop her at a wall too, but it would also let her ride up a cliff,
//! trip on the seams between triangles, and pass through a thin floor at speed.

use super::{
    Senses, Step,
    bounds::Bounds,
    ground::{self, Ground, LowHeadroom, TOLERANCE},
    jostle::room_near,
    slide::{SKIN, SLACK, Slide, SlideMode, lower, sag, slide, walk},
    steering::AirStep,
};
use magpie_core::{
    Event,
    space::{UP, Vec3, along_surface, direction, flat, forward},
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

    /// The outcome of the first attempt that nothing bars, or else of the last. A bar is given as the way out of it.
    fn needed<T>(attempt: impl Fn(Self) -> (T, Option<Vec3>)) -> (Self, T) {
        let mut restraint = Self::None;
        loop {
            let (outcome, bar) = attempt(restraint);
            restraint = match (bar, restraint) {
                (None, _) | (_, Self::All) => return (restraint, outcome),
                (Some(way_out), Self::None) => Self::Along(way_out),
                (Some(_), Self::Along(_)) => Self::All,
            };
        }
    }
}

/// She may leave, or pass by, an edge that has no room above it.
fn bar(cramped: Option<LowHeadroom>, motion: Vec3) -> Option<Vec3> {
    cramped.filter(|it| it.is_beneath || motion.dot(&it.way_out) < -1e-5).map(|it| it.way_out)
}

/// Walks at her current velocity. Returns whether she still has ground under her.
pub fn along_ground(step: &mut Step) -> bool {
    let Some(from) = step.motion.ground else { return false };
    let (senses, start, wish) = (step.senses, step.feet, flat(step.motion.velocity));
    if step.motion.wedge.holds(&senses, start, wish) {
        step.motion.velocity = Vec3::zeros();
        return true;
    }
    let reach = *senses.gait.body.step_height + TOLERANCE;
    let depth = reach + wish.norm() * senses.dt * senses.gait.body.max_slope.to_radians().tan();
    let onward = direction(senses.wish).unwrap_or(wish);
    let (_, (feet, velocity, ground)) = Restraint::needed(|restraint| {
        let (walked, velocity) = match restraint {
            Restraint::None => walk(&senses, start, wish, from.normal, Bounds::default()),
            Restraint::Along(wall) => walk(&senses, start, wish, from.normal, Bounds::from_iter([wall])),
            Restraint::All => (start, Vec3::zeros()),
        };
        let (mut at, mut footing) = (walked, ground::feel(&senses, walked, -depth..=reach));
        // Beside a wall that leans over her, she has to give way to it as she steps up.
        if let Some(room) = footing.cramped.and_then(|it| room_near(&senses, flat(at) + UP * it.height)) {
            let there = ground::feel(&senses, room, -TOLERANCE..=TOLERANCE);
            if there.ground.is_some() && there.cramped.is_none() && flat(room - start).dot(&onward) > 0.0 {
                (at, footing) = (room, there);
            }
        }
        let (feet, ground) = match footing.ground {
            Some(ground) => settle(&senses, at, ground),
            None => drop_from(&senses, at, depth),
        };
        // Turned aside on her way down, she may be back by the very step that she was leaving.
        let is_turned = ground.is_some() && flat(feet - at).norm() > SLACK / 4.0;
        let step_up = is_turned.then(|| ground::find(&senses, feet, 0.0)).flatten().filter(|it| it.height > feet.y);
        let (feet, ground) = step_up.map_or((feet, ground), |ground| settle(&senses, feet, ground));
        let is_moved = ground.is_some() && (feet.y - walked.y).abs() > SLACK / 4.0;
        let feet = is_moved.then(|| room_near(&senses, feet)).flatten().unwrap_or(feet);
        // To go on, be put back by a change of height, and go on again would make her shake.
        let setback = direction(flat(feet - walked)).filter(|back| back.dot(&onward) < 0.0);
        let setback = setback.filter(|_| flat(feet - start).dot(&onward) < -1e-6);
        let is_going = flat(walked - start).norm() > 1e-5;
        let outcome = (if ground.is_some() { feet } else { walked }, velocity, ground);
        (outcome, bar(footing.cramped, walked - start).or(setback.filter(|_| is_going)))
    });
    let is_wedged = ground.is_some_and(|ground| ground.is_fixed) && step.motion.wedge.note(start, feet);
    (step.feet, step.motion.velocity) = (feet, if is_wedged { Vec3::zeros() } else { velocity });
    match ground {
        Some(ground) => stand(step, ground),
        None => {
            step.motion.ground = None;
            step.motion.coyote_left = *senses.gait.jump.grace_time + senses.dt / 2.0;
        }
    }
    step.ride = step.motion.carried * senses.dt;
    ground.is_some()
}

/// With no ground in reach: where she would come to rest within `depth`, and the cradle that holds her if it is one.
fn drop_from(senses: &Senses, feet: Vec3, depth: f32) -> (Vec3, Option<Ground>) {
    if let Slide { feet, cradle: Some(cradle), .. } = sag(senses, feet) {
        return (feet, Some(cradle));
    }
    let down = lower(senses, feet, feet.y - depth);
    let is_turned = flat(down.feet - feet).norm() > 1e-4;
    let rests = down.cradle.is_some() || is_turned && ground::find(senses, down.feet, 0.0).is_some();
    (if rests { down.feet } else { feet }, down.cradle)
}

/// Where her feet are once she is put on the ground, and what she then stands on.
fn settle(senses: &Senses, feet: Vec3, ground: Ground) -> (Vec3, Option<Ground>) {
    let drop = UP * (ground.height - feet.y);
    if drop.y > -SKIN {
        return (feet + drop, Some(ground));
    }
    // Stepping down beside an edge, her capsule may reach it before her feet reach the ground.
    let down = lower(senses, feet, ground.height);
    (down.feet, down.cradle.or(Some(ground)))
}

fn stand(step: &mut Step, ground: Ground) {
    (step.motion.ground, step.motion.perched_for) = (Some(ground), 0.0);
    let drift = ground.surface.map(|surface| surface.drift).unwrap_or_default();
    step.motion.carried = step.world.velocity_at(ground.body, step.feet, step.dt) + drift;
}

/// Flies along a path. Returns whether she has landed.
pub fn through_air(step: &mut Step, flight: AirStep) -> bool {
    let senses = step.senses;
    let path = flight.path + step.motion.carried * senses.dt;
    let (restraint, (slide, ground)) = Restraint::needed(|restraint| {
        let slide = slide(&senses, step.feet, restraint.on(path), SlideMode::Free);
        let footing = ground::feel(&senses, slide.feet, -LANDING_DEPTH..=*senses.gait.body.step_height + LANDING_SPARE);
        ((slide, footing.ground), bar(footing.cramped, restraint.on(path)))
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
        step.feet = settle(&senses, step.feet, ground).0;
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
