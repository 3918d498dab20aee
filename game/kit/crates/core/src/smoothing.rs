//! Easing: after a goal that may move, and over a set time.

use crate::tuning::prelude::*;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The curve of a change that takes a set time. Stored by position, so only append.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a2b")]
pub enum Ease {
    /// Slow at both ends.
    #[default]
    Smooth,
    /// At one speed.
    Linear,
    /// Slow at first.
    SlowStart,
    /// Slow at the end.
    SlowEnd,
}

impl Ease {
    /// From the share of the time to the share of the way.
    pub fn at(self, share: f32) -> f32 {
        match self {
            Self::Smooth => share.powi(2) * (3.0 - 2.0 * share),
            Self::Linear => share,
            Self::SlowStart => share.powi(2),
            Self::SlowEnd => 1.0 - (1.0 - share).powi(2),
        }
    }
}

/// A value on a critically damped spring: it starts and stops softly and never overshoots a
/// goal that it approaches from rest.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Eased {
    pub value: f32,
    pub speed: f32,
}

impl Eased {
    pub fn at(value: f32) -> Self {
        Self { value, speed: 0.0 }
    }

    /// How far, in seconds, a value eased over `seconds` trails a goal that moves steadily.
    pub fn lag(seconds: f32) -> f32 {
        2.0 * seconds / Self::SETTLED
    }

    /// Solves `(1 + x) / e^x = 0.05`.
    const SETTLED: f32 = 4.744;

    /// Moves towards `goal`, closing 95% of a gap in `seconds` at any time step.
    pub fn follow(&mut self, goal: f32, seconds: f32, dt: f32) -> f32 {
        let rate = Self::SETTLED / seconds.max(1e-3);
        let gap = self.value - goal;
        let push = (self.speed + rate * gap) * dt;
        let decay = (-rate * dt).exp();
        self.value = goal + (gap + push) * decay;
        self.speed = (self.speed - rate * push) * decay;
        // Arriving outright is what makes the camera perfectly still at rest.
        if (self.value - goal).abs() < 1e-4 && self.speed.abs() < 1e-2 {
            *self = Self::at(goal);
        }
        self.value
    }

    /// Holds the value between two bounds, dropping any speed that leads out of them.
    pub fn confine(&mut self, low: f32, high: f32) -> f32 {
        if self.value < low {
            *self = Self { value: low, speed: self.speed.max(0.0) };
        } else if self.value > high {
            *self = Self { value: high, speed: self.speed.min(0.0) };
        }
        self.value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn closes_95_percent_in_its_time_at_any_step() {
        for steps in [6, 30, 144] {
            let mut eased = Eased::at(0.0);
            for _ in 0..steps {
                assert!(eased.follow(1.0, 0.5, 0.5 / steps as f32) <= 1.0);
            }
            assert!((eased.value - 0.95).abs() < 1e-3, "{steps} steps: {eased:?}");
        }
    }

    #[test]
    fn comes_to_a_complete_stop() {
        let mut eased = Eased::at(3.0);
        for _ in 0..120 {
            eased.follow(1.0, 0.5, 1.0 / 60.0);
        }
        assert_eq!((eased.value, eased.speed), (1.0, 0.0));
    }
}
