//! What the view does with the jolts that it feels.

use crate::{CameraContext, CameraStage};
use magpie_core::{
    Event, Shake, View,
    space::{UP, Vec3, right},
    tuning::prelude::*,
};
use std::f32::consts::TAU;

tuning! {
    /// How the view shakes.
    Shaking {
        /// How far it swings at a strength of 1, in degrees.
        angle = 1.3 "°" in 0.0..=10.0 by 0.1,
        /// How far it moves at a strength of 1, in metres.
        sway = 0.07 "m" in 0.0..=0.5 by 0.01,
        /// Swings a second.
        frequency = 11.0 "Hz" in 1.0..=25.0 by 0.5,
        /// The strength of a plunge's landing.
        plunge_strength = 0.8 "×" in 0.0..=2.0 by 0.05,
        /// Seconds that it lasts.
        plunge_time = 0.45 "s" in 0.0..=3.0 by 0.05,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    jolts: [Jolt; 4],
    /// Seconds since the view was last still.
    clock: f32,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Jolt {
    strength: f32,
    seconds: f32,
    /// From 1 to 0.
    left: f32,
}

/// However many jolts come together.
const STRONGEST: f32 = 3.0;

impl Jolt {
    fn level(&self) -> f32 {
        self.strength * self.left.powi(2)
    }
}

impl Shaking {
    /// It takes the place of the weakest, if it is stronger.
    pub fn feel(&mut self, shake: &Shake, place: Vec3) {
        let (strength, seconds) = (shake.felt_at(place), shake.seconds);
        let weakest = self.memory.jolts.iter_mut().min_by(|one, other| one.level().total_cmp(&other.level()));
        if let Some(slot) = weakest.filter(|slot| strength > slot.level() && seconds > 0.0 && seconds.is_finite()) {
            *slot = Jolt { strength: strength.min(STRONGEST), seconds, left: 1.0 };
        }
    }

    pub fn stop(&mut self) {
        *self.memory = Memory::default();
    }

    pub fn level(&self) -> f32 {
        self.memory.jolts.iter().map(Jolt::level).sum::<f32>().min(STRONGEST)
    }

    pub fn carry_on_from(&mut self, other: &Self) {
        *self.memory = *other.memory;
    }
}

impl CameraStage for Shaking {
    fn effect(&mut self, cx: &CameraContext, view: &mut View) {
        for jolt in self.memory.jolts.iter_mut().filter(|jolt| jolt.left > 0.0) {
            jolt.left = (jolt.left - cx.dt / jolt.seconds).max(0.0);
        }
        if cx.events.contains(&Event::Thud) {
            self.feel(&Shake::new(*self.plunge_strength, *self.plunge_time), cx.subject.feet);
        }
        let level = self.level();
        self.memory.clock = if level > 0.0 { self.memory.clock + cx.dt } else { 0.0 };
        if level == 0.0 || cx.assists.calm_camera {
            return;
        }
        // Rates with no common beat, so that it never settles into a pattern.
        let [nod, wag, dip, slip] =
            [1.0, 0.73, 0.87, 0.59].map(|rate| level * (TAU * *self.frequency * rate * self.memory.clock).sin());
        (view.pitch, view.yaw) = (view.pitch + *self.angle * nod, view.yaw + *self.angle * wag / 2.0);
        view.position += (right(view.yaw) * slip / 2.0 - UP * dip) * *self.sway;
    }
}
