//! Jump, in the air at a wall: she kicks up and away, mirroring her approach.

use crate::movement::{JumpPreview, Move, Previewed, State, Step, states::fall};
use magpie_core::{
    Action, Event, MoveInfo,
    space::{DOWN, UP, Vec3, direction, flat, forward},
    tuning::prelude::*,
    world::Probe,
};

tuning! {
    WallKick {
        /// How high a kick takes her, as a share of her jump's height.
        height = 0.9 "×" in 0.1..=3.0 by 0.05,
        /// The least speed with which she leaves the wall, in m/s.
        push_off = 6.0 "m/s" in 0.0..=20.0 by 0.25,
        /// How far from her side a wall can be, in metres.
        reach = 0.3 "m" in 0.05..=1.0 by 0.05,
        /// Seconds after a kick in which she cannot steer back.
        unsteered_time = 0.2 "s" in 0.0..=1.0 by 0.01,
        /// Kicks until she next lands, hangs or enters a bubble.
        kicks = 3.0 "" in 1.0..=99.0 by 1.0,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    used: u32,
    since_kick: f32,
}

/// A surface leaning more than about 20 degrees is a slope or a ceiling.
const MOST_LEAN: f32 = 0.35;
/// With the ground this many metres below, a press is meant for the landing.
const ABOUT_TO_LAND: f32 = 0.4;

impl WallKick {
    pub fn kicks_left(&self) -> (u32, u32) {
        let all = self.kicks.round() as u32;
        (all.saturating_sub(self.memory.used), all)
    }

    /// The level normal of the nearest wall within reach.
    fn wall(&self, step: &Step) -> Option<Vec3> {
        let body = step.gait.body;
        let walls = (0..8u8).filter_map(|eighth| {
            let path = forward(step.motion.facing + f32::from(eighth) * 45.0, 0.0) * (*self.reach + 0.02);
            step.world.cast(Probe::Ball(*body.radius - 0.02), body.centre(step.feet), path)
        });
        let nearest =
            walls.filter(|wall| wall.normal.y.abs() < MOST_LEAN).min_by(|a, b| a.distance.total_cmp(&b.distance))?;
        direction(flat(nearest.normal))
    }
}

impl Previewed for WallKick {
    fn preview(&self, arc: &mut JumpPreview) {
        // Up a chimney, so back and forth.
        for kick in 0..(self.kicks.round() as u32).min(5) {
            arc.launch(if kick % 2 == 0 { -*self.push_off } else { *self.push_off }, *self.height);
            arc.rise();
        }
    }
}

impl Move for WallKick {
    fn info(&self) -> MoveInfo {
        let text = "In the air at a wall, press {jump} to kick up and away.\nLand to get your kicks back.";
        MoveInfo::new("wall_kick").locked("Wall kick", text)
    }

    fn observe(&mut self, step: &Step) {
        self.memory.since_kick += step.dt;
        if step.motion.is_rested() {
            self.memory.used = 0;
        }
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        let motion = *step.motion;
        let ready = motion.wants(Action::Jump) && motion.is_free_in_the_air() && !motion.can_jump();
        if !ready || self.memory.used >= self.kicks.round() as u32 {
            return false;
        }
        let is_landing = motion.velocity.y < 0.0
            && step.world.cast(Probe::Ray, step.feet + UP * 0.1, DOWN * (ABOUT_TO_LAND + 0.1)).is_some();
        let Some(wall) = self.wall(step).filter(|_| !is_landing) else { return false };
        // The wall she has just left is still within reach, and must not take a second kick.
        if self.memory.used > 0 && self.memory.since_kick < *self.unsteered_time && motion.velocity.dot(&wall) > 0.0 {
            return false;
        }
        // Once she touches the wall her velocity runs along it, so her approach is remembered.
        let into_wall = (-motion.velocity.dot(&wall)).max(-motion.approach.dot(&wall));
        let along = flat(motion.velocity) - wall * motion.velocity.dot(&wall);
        let rise = step.gait.jump.speed_for(*self.height * *step.gait.jump.height).max(motion.velocity.y);
        step.motion.take(Action::Jump);
        step.motion.launch(along + wall * into_wall.max(*self.push_off) + UP * rise);
        step.motion.approach = Vec3::zeros();
        step.motion.carried.y = 0.0;
        *self.memory = Memory { used: self.memory.used + 1, since_kick: 0.0 };
        step.events.push(Event::Move("wall_kick"));
        true
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        fall::rise(step, self.memory.since_kick >= *self.unsteered_time)
    }
}
