//! Notices that a steady push only takes her to and fro in a nook, and then holds her still.
//!
//! Contacts are solved as they are met, so surfaces that are nearly opposed can pass her back and forth for ever.

use super::{
    Senses,
    ground::{self, Ground},
    slide::sag,
    steering,
};
use magpie_core::{
    space::{UP, Vec3, flat},
    tuning::prelude::*,
};

/// Having turned back twice within this many metres on the level, she is wedged.
const NOOK: f32 = 0.03;
/// A tick's move of fewer metres is none.
const STILL: f32 = 2e-4;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Wedge {
    /// How she has been steered throughout.
    wish: Vec3,
    /// Where the last tick left her, and her last move.
    feet: Vec3,
    stride: Vec3,
    turned_at: Option<Vec3>,
    is_holding: bool,
}

impl Wedge {
    /// Whether she is to stay at `feet` on this tick, though she has this velocity.
    pub fn holds(&mut self, senses: &Senses, feet: Vec3, velocity: Vec3) -> bool {
        let is_disturbed = (senses.wish - self.wish).norm() > 0.01 || (feet - self.feet).norm() > 0.002;
        let is_freed = || {
            let own_force = steering::on_ground(Vec3::zeros(), senses.wish, senses.gait, 1.0, senses.dt);
            velocity.norm() > 1.01 * own_force.norm() || !is_hemmed_in(senses, feet)
        };
        if is_disturbed || self.is_holding && is_freed() {
            *self = Self { wish: senses.wish, ..Default::default() };
        }
        self.is_holding
    }

    /// Of a tick on the ground. Returns whether she is wedged now.
    pub fn note(&mut self, from: Vec3, to: Vec3) -> bool {
        let stride = to - from;
        if stride.norm() > STILL && self.wish.norm() > 0.01 {
            if stride.dot(&self.stride) < -0.5 * stride.norm() * self.stride.norm() {
                self.is_holding |= self.turned_at.replace(from).is_some_and(|it| flat(it - from).norm() < NOOK);
            }
            self.stride = stride;
        }
        self.feet = to;
        self.is_holding
    }
}

/// What was in her way, or under her, may have been taken away.
fn is_hemmed_in(senses: &Senses, feet: Vec3) -> bool {
    let (body, (legs, knees)) = (senses.gait.body, senses.gait.body.legs(feet));
    let is_blocked = senses.world.overlaps(body.capsule().wider_by(NOOK), body.centre(feet))
        || senses.world.overlaps(legs.wider_by(NOOK), knees + UP * 2.0 * NOOK);
    let is_fixed = |ground: Ground| ground.is_fixed;
    is_blocked && ground::find(senses, feet, NOOK).or_else(|| sag(senses, feet).cradle).is_some_and(is_fixed)
}
