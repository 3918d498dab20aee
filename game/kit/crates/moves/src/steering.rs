//! Steering at speeds that her own force cannot reach.

use magpie_character::Step;
use magpie_core::{
    space::{DOWN, UP, Vec3, direction, flat, rotation, wrapped, yaw_of},
    world::Probe,
};

/// Steered further from her way than this, as a cosine, she only brakes.
const SHARPEST_TURN: f32 = -0.5;

/// Turns a level velocity towards where she is steered at `turn_speed` degrees a second, and slows it by up to
/// `braking` m/s² as she pulls back.
pub fn carve(velocity: Vec3, step: &Step, turn_speed: f32, braking: f32) -> Vec3 {
    let (Some(way), Some(wanted)) = (direction(velocity), direction(step.wish)) else { return velocity };
    let most = if wanted.dot(&way) > SHARPEST_TURN { turn_speed * step.wish.norm() * step.dt } else { 0.0 };
    let turn = wrapped(yaw_of(wanted) - yaw_of(way)).min(most).max(-most);
    slowed(rotation(0.0, turn, 0.0) * velocity, braking * (-step.wish.dot(&way)).max(0.0) * step.dt)
}

pub fn slowed(velocity: Vec3, by: f32) -> Vec3 {
    velocity - velocity.cap_magnitude(by)
}

/// Her level speed, as a multiple of her running speed.
pub fn pace(step: &Step) -> f32 {
    flat(step.motion.velocity).norm() / *step.gait.run.max_speed
}

/// Whether she will be on the ground before a press would lapse.
pub fn is_about_to_land(step: &Step) -> bool {
    let (velocity, knees) = (step.motion.velocity, UP * *step.gait.body.step_height);
    let path = velocity * *step.gait.jump.stored_input_time * 0.8;
    let floor = (velocity.y < 0.0).then(|| step.cast(Probe::Ray, step.feet + knees, path + DOWN * knees.y)).flatten();
    floor.is_some_and(|floor| step.gait.body.can_stand_on(floor.normal))
}
