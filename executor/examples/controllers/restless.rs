//! A player who runs and jumps at random, the same for any controller.

use crate::DT;
use magpie_kit::{
    Action, InputContext, InputFrame, InputSource,
    prelude::*,
    space::{Vec3, forward},
};
use rand::{Rng, SeedableRng, rngs::StdRng};

#[derive(Clone, Copy, Debug, Default)]
pub struct Wish {
    /// Of length 1.
    pub way: Vec3,
    pub holds_jump: bool,
}

#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f40")]
#[reflect(hide_all)]
pub struct Restless {
    #[visit(skip)]
    dice: StdRng,
    yaw: f32,
    seconds_left: f32,
    jump_left: f32,
}

impl Default for Restless {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Restless {
    pub fn new(seed: u64) -> Self {
        Self { dice: StdRng::seed_from_u64(seed), yaw: 0.0, seconds_left: 0.0, jump_left: 0.0 }
    }

    /// For the next tick.
    pub fn wish(&mut self) -> Wish {
        (self.seconds_left, self.jump_left) = (self.seconds_left - DT, self.jump_left - DT);
        if self.seconds_left <= 0.0 {
            (self.yaw, self.seconds_left) = (self.dice.random_range(0.0..360.0), self.dice.random_range(0.6..1.8));
            self.jump_left = if self.dice.random_bool(0.4) { 0.5 } else { 0.0 };
        }
        Wish { way: forward(self.yaw, 0.0), holds_jump: self.jump_left > 0.0 }
    }
}

impl ScriptTrait for Restless {}

impl InputSource for Restless {
    fn read(&mut self, _: &InputContext) -> InputFrame {
        let wish = self.wish();
        InputFrame::towards(wish.way).holding(Action::Jump, wish.holds_jump)
    }
}
