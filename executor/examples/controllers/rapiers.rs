//! A character on rapier's `KinematicCharacterController`, with the thief's size, speeds and jump.

use crate::{DT, judge::Sample, restless::Wish, yard::Yard};
use magpie_kit::{
    Body, Jump, Run,
    space::{UP, Vec3, flat},
};
use rapier3d::{
    control::{CharacterAutostep, CharacterLength::Absolute, KinematicCharacterController},
    prelude::{Capsule, Pose},
};
use std::time::{Duration, Instant};

pub struct Character {
    controller: KinematicCharacterController,
    capsule: Capsule,
    run: Run,
    jump: Jump,
    centre: Vec3,
    velocity: Vec3,
    is_grounded: bool,
    held_jump: bool,
}

impl Character {
    pub fn at(feet: Vec3) -> Self {
        let body = Body::default();
        let (step, slope) = (Absolute(*body.step_height), body.max_slope.to_radians());
        let controller = KinematicCharacterController {
            autostep: Some(CharacterAutostep {
                max_height: step,
                min_width: Absolute(0.2),
                include_dynamic_bodies: false,
            }),
            snap_to_ground: Some(step),
            max_slope_climb_angle: slope,
            min_slope_slide_angle: slope,
            ..Default::default()
        };
        let capsule = Capsule::new_y(*body.height / 2.0 - *body.radius, *body.radius);
        let (run, jump, velocity, is_grounded, held_jump) = Default::default();
        Self {
            controller,
            capsule,
            run,
            jump,
            centre: feet + UP * *body.height / 2.0,
            velocity,
            is_grounded,
            held_jump,
        }
    }

    /// Returns the time that rapier took.
    pub fn step(&mut self, wish: Wish, yard: &Yard) -> Duration {
        let start_time = if self.is_grounded { *self.run.start_time } else { *self.run.air_start_time };
        let change = wish.way * *self.run.max_speed - flat(self.velocity);
        self.velocity += change.cap_magnitude(*self.run.max_speed / start_time * DT);
        if wish.holds_jump && !self.held_jump && self.is_grounded {
            self.velocity.y = self.jump.speed_for(*self.jump.height);
        }
        self.held_jump = wish.holds_jump;
        let pull = self.jump.pull(self.velocity.y, !wish.holds_jump);
        self.velocity.y = (self.velocity.y - pull * DT).max(-*self.jump.max_fall_speed);

        let (pose, path, began) = (Pose::from_translation(self.centre.into()), self.velocity * DT, Instant::now());
        let moved = self.controller.move_shape(DT, &yard.queries(), &self.capsule, &pose, path.into(), |_| {});
        let (took, gone) = (began.elapsed(), Vec3::from(moved.translation.to_array()));
        (self.centre, self.is_grounded) = (self.centre + gone, moved.grounded && path.y <= 0.0);
        // On a floor, or at a ceiling.
        if self.is_grounded && !moved.is_sliding_down_slope || path.y > 0.0 && gone.y < path.y / 2.0 {
            self.velocity.y = 0.0;
        }
        took
    }

    pub fn sample(&self) -> Sample {
        Sample {
            feet: self.centre - UP * (self.capsule.half_height() + self.capsule.radius),
            is_grounded: self.is_grounded,
        }
    }
}
