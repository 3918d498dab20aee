//! Carries her through one tick: along walls, over steps, off edges and onto floors.
//!
//! The physics engine would stop her at a wall too, but it would also let her ride up a cliff,
//! trip on the seams between triangles, and pass through a thin floor at speed.

use super::{
    Senses, Step,
    ground::{self, Footing, Ground},
    steering::Flight,
};
use crate::{
    events::Event,
    space::{UP, Vec3, along_surface, direction, flat},
    world::{Hit, Mobility},
};

/// The gap that she keeps from walls, in metres.
const SKIN: f32 = 0.005;
/// How far she leans into a loose body in a tick, for the physics engine to push it; in metres.
const SHOVE: f32 = 0.06;

/// Something can press her this many metres further into the floor than her capsule would sink.
const PRESSED_IN: f32 = 0.03;

#[derive(Clone, Copy, PartialEq)]
pub enum Gear {
    Walking,
    Flying,
}

/// Where a slide ended, and the surfaces that turned it.
pub struct Slide {
    pub feet: Vec3,
    walls: [Vec3; 3],
    wall_count: usize,
}

impl Slide {
    /// What is left of a velocity after meeting the same walls.
    pub fn deflect(&self, velocity: Vec3) -> Vec3 {
        deflect(velocity, &self.walls[..self.wall_count])
    }

    fn add_wall(&mut self, normal: Vec3) {
        if let Some(slot) = self.walls.get_mut(self.wall_count) {
            *slot = normal;
            self.wall_count += 1;
        }
    }
}

fn deflect(mut motion: Vec3, walls: &[Vec3]) -> Vec3 {
    for (index, wall) in walls.iter().enumerate() {
        let before = motion;
        // A steep slope is first met as an upright wall, so that no push carries her up it.
        if let Some(upright) = direction(flat(*wall)).filter(|_| wall.y > 0.0) {
            motion = along_surface(motion, upright);
        }
        motion = along_surface(motion, *wall);
        if let Some(other) = walls[..index].iter().find(|other| motion.dot(other) < -1e-5 && other.dot(wall) < 0.999) {
            let crease = direction(other.cross(wall)).unwrap_or_default();
            motion = crease * crease.dot(&before);
            if motion.y > before.y.max(0.0) {
                motion = Vec3::zeros();
            }
        }
    }
    motion
}

/// Moves her capsule along `path`, sliding along what it meets.
pub fn slide(senses: &Senses, feet: Vec3, mut path: Vec3, gear: Gear) -> Slide {
    let body = senses.gait.body;
    let mut slide = Slide { feet, walls: Default::default(), wall_count: 0 };
    for _ in 0..4 {
        let Some(way) = direction(path) else { break };
        let length = path.norm();
        let Some(hit) = senses.world.cast(body.capsule(), body.centre(slide.feet), way * (length + SKIN)) else {
            slide.feet += path;
            break;
        };
        if hit.mobility == Mobility::Loose && !body.can_stand_on(hit.normal) {
            slide.feet += way * length.min(hit.distance + SHOVE);
            break;
        }
        let gone = (hit.distance - SKIN / (-way.dot(&hit.normal)).max(0.1)).max(0.0).min(length);
        slide.feet += way * gone;
        path = way * (length - gone);
        if is_floor(senses, &hit, slide.feet, gear) {
            path = along_surface(path, hit.normal);
        } else {
            let upright = direction(flat(hit.normal)).filter(|_| gear == Gear::Walking);
            slide.add_wall(upright.unwrap_or(hit.normal));
            path = slide.deflect(path);
        }
        // A path exactly along a surface may be found to hit it again, so it leads slightly away.
        if hit.distance < SKIN {
            path += hit.normal * (0.02 * path.norm()).min(SKIN / 2.0);
        }
    }
    slide
}

fn is_floor(senses: &Senses, hit: &Hit, feet: Vec3, gear: Gear) -> bool {
    // The corner of a block too high to step on can feel like a gentle slope.
    let is_face = || ground::surface_at(senses, hit, feet).is_some_and(|face| face.normal.dot(&hit.normal) > 0.99);
    senses.gait.body.can_stand_on(hit.normal) && (gear == Gear::Flying || is_face())
}

/// Walks at her current velocity. Returns whether she still has ground under her.
pub fn along_ground(step: &mut Step) -> bool {
    let Some(from) = step.motion.ground else { return false };
    let senses = step.senses;
    let mut velocity = flat(step.motion.velocity);
    // Each try that is barred takes away the part of her velocity that led there.
    let (feet, ground) = (0..3)
        .find_map(|attempt| {
            if attempt == 2 {
                velocity = Vec3::zeros();
            }
            let level = velocity * senses.dt;
            let path = level - UP * level.dot(&from.normal) / from.normal.y;
            let slide = slide(&senses, step.feet, path, Gear::Walking);
            velocity = flat(slide.deflect(velocity));
            let depth =
                *senses.gait.body.step_height + 0.02 + level.norm() * senses.gait.body.max_slope.to_radians().tan();
            let barrier = match ground::feel(&senses, slide.feet, depth) {
                Footing::Firm(ground) => match ceiling(&senses, slide.feet, ground.height) {
                    Some(ceiling) if attempt < 2 => direction(flat(ceiling.normal)).unwrap_or(-level),
                    // Already under it, she stays as far into the ground as her head needs.
                    Some(ceiling) => {
                        let height = slide.feet.y + (ceiling.distance - SKIN).max(0.0);
                        return Some((slide.feet, Some(Ground { height, sunk: ground.height - height, ..ground })));
                    }
                    None => return Some((slide.feet, Some(ground))),
                },
                Footing::Barred(normal) if attempt < 2 => normal,
                _ => return Some((slide.feet, None)),
            };
            velocity = along_surface(velocity, direction(flat(barrier)).unwrap_or_default());
            None
        })
        .unwrap_or((step.feet, None));
    step.feet = feet;
    step.motion.velocity = velocity;
    match ground {
        Some(ground) => {
            stand(step, ground);
            ride(step, ground);
        }
        None => {
            step.motion.ground = None;
            step.motion.grace = *senses.gait.jump.grace_time + senses.dt / 2.0;
            step.feet += step.motion.carried * senses.dt;
        }
    }
    ground.is_some()
}

/// What her head would hit if her feet rose to `height`.
fn ceiling(senses: &Senses, feet: Vec3, height: f32) -> Option<Hit> {
    let body = senses.gait.body;
    let rise = Some(height - feet.y).filter(|rise| *rise > SKIN)?;
    senses.world.cast(body.capsule(), body.centre(feet), UP * rise)
}

/// Puts her feet on the ground.
fn stand(step: &mut Step, ground: Ground) {
    // Stepping down beside an edge, her capsule may reach it before her feet reach the ground.
    let drop = UP * (ground.height - step.feet.y);
    step.feet = if drop.y < -SKIN { slide(step, step.feet, drop, Gear::Flying).feet } else { step.feet + drop };
    step.motion.ground = Some(ground);
    step.motion.wedged = false;
    step.motion.carried = step.world.velocity_at(ground.body, step.feet, step.dt);
}

/// Moves her with the ground, unless a wall brushes her off it.
fn ride(step: &mut Step, ground: Ground) {
    let (body, ride) = (step.gait.body, step.motion.carried * step.dt);
    let walls_only = |hit: &Hit| hit.body != ground.body && hit.mobility == Mobility::Fixed && hit.normal.y > -0.5;
    step.feet += match step.world.cast(body.capsule(), body.centre(step.feet), ride).filter(walls_only) {
        Some(wall) => along_surface(ride, wall.normal),
        None => ride,
    };
}

/// Flies along a path. Returns whether she has landed.
pub fn through_air(step: &mut Step, flight: Flight) -> bool {
    let (senses, start) = (step.senses, step.feet);
    let path = flight.path + step.motion.carried * senses.dt;
    let slide = slide(&senses, start, path, Gear::Flying);
    step.feet = slide.feet;
    let motion = &mut *step.motion;
    motion.velocity = slide.deflect(flight.velocity);
    motion.carried = slide.deflect(motion.carried);
    if flat(flight.velocity - motion.velocity).norm() > 1.0 {
        motion.approach = flat(flight.velocity);
    }

    let velocity = motion.velocity + motion.carried;
    if let Some(ground) = landing(&senses, slide.feet, flight.velocity + motion.carried) {
        stand(step, ground);
        step.feet.y += step.motion.carried.y * senses.dt;
        step.motion.velocity = flat(velocity - step.motion.carried);
        step.events.push(Event::Land);
        return true;
    }
    motion.wedged = path.y < 0.0 && (slide.feet - start).norm() < 0.05 * -path.y;
    if motion.wedged {
        motion.velocity.y = motion.velocity.y.max(-1.0);
        motion.grace = *senses.gait.jump.grace_time + senses.dt * 1.5;
    }
    false
}

fn landing(senses: &Senses, feet: Vec3, velocity: Vec3) -> Option<Ground> {
    // Deep enough to see a platform that will rise to meet her within the tick.
    let Footing::Firm(ground) = ground::feel(senses, feet + UP * PRESSED_IN, 0.3) else { return None };
    let moving = senses.world.velocity_at(ground.body, feet, senses.dt);
    let reached = feet.y <= ground.height + moving.y * senses.dt + 1e-3;
    let closing = (velocity - moving).dot(&ground.normal) <= 0.0;
    (reached && closing && ceiling(senses, feet, ground.height).is_none()).then_some(ground)
}
