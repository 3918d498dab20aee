//! The gamepads' motors.

use gilrs::{
    GamepadId, Gilrs,
    ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Replay, Ticks},
};
use std::fmt;

/// An effect lasts for as long as it is kept.
#[derive(Default)]
pub struct Rumble(Option<Effect>);

impl fmt::Debug for Rumble {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Rumble").field(&self.0.is_some()).finish()
    }
}

impl Rumble {
    /// `strength` is from 0 to 1. A pad that cannot rumble, or is pulled out meanwhile, is passed over.
    pub fn set(&mut self, strength: f32, pad: Option<GamepadId>, all: &mut Gilrs) {
        let Some(pad) = pad.filter(|pad| strength > 0.0 && all.gamepad(*pad).is_ff_supported()) else {
            self.0 = None;
            return;
        };
        match &self.0 {
            Some(effect) => _ = effect.set_gain(strength),
            None => {
                let scheduling = Replay { play_for: Ticks::from_ms(1000), ..Default::default() };
                let motor = |kind| BaseEffect { kind, scheduling, ..Default::default() };
                let effect = EffectBuilder::new()
                    .add_effect(motor(BaseEffectType::Strong { magnitude: u16::MAX }))
                    .add_effect(motor(BaseEffectType::Weak { magnitude: u16::MAX / 2 }))
                    .gain(strength)
                    .gamepads(&[pad])
                    .finish(all);
                self.0 = effect.ok().filter(|effect| effect.play().is_ok());
            }
        }
    }
}
