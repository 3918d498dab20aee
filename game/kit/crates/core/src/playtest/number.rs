//! Numbers that are checked as they are read, so that an error has its line.

use crate::space::Vec3;
use serde::{Deserialize, Deserializer, de::Error};

/// A number from `MIN` to `MAX`. Whole numbers and decimals are both numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Within<const MIN: i32, const MAX: i32>(pub f64);

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Within<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let number = Number::deserialize(from)?.0;
        if (f64::from(MIN)..=f64::from(MAX)).contains(&number) {
            Ok(Self(number))
        } else {
            Err(D::Error::custom(format!("{number} is not from {MIN} to {MAX}")))
        }
    }
}

impl<const MIN: i32, const MAX: i32> Within<MIN, MAX> {
    pub fn get(self) -> f32 {
        self.0 as f32
    }
}

/// Any number, infinities included.
#[derive(Clone, Copy, Debug)]
pub struct Number(pub f64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match toml::Value::deserialize(from)? {
            toml::Value::Integer(whole) => Ok(Self(whole as f64)),
            toml::Value::Float(decimal) if !decimal.is_nan() => Ok(Self(decimal)),
            other => Err(D::Error::custom(format!("{other} is not a number"))),
        }
    }
}

/// A list of exactly `N`. A plain array would pass over any extra items in silence.
#[derive(Clone, Copy, Debug)]
pub struct Exactly<T, const N: usize>(pub [T; N]);

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for Exactly<T, N> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let wrong = |list: Vec<T>| D::Error::custom(format!("expected {N} numbers, found {}", list.len()));
        Vec::deserialize(from)?.try_into().map(Self).map_err(wrong)
    }
}

impl<T: Copy + Default, const N: usize> Default for Exactly<T, N> {
    fn default() -> Self {
        Self([T::default(); N])
    }
}

impl<const MIN: i32, const MAX: i32> Exactly<Within<MIN, MAX>, 3> {
    pub fn get(self) -> Vec3 {
        self.0.map(Within::get).into()
    }
}

pub type Seconds = Within<0, 7200>;
pub type Degrees = Within<-100_000, 100_000>;
pub type Point = Exactly<Within<-10_000, 10_000>, 3>;

pub const TICKS_A_SECOND: u32 = 60;

/// How many ticks begin before this time.
pub fn ticks_before(seconds: f64) -> u32 {
    // The allowance is for times that were written to a few decimals.
    (seconds * f64::from(TICKS_A_SECOND) - 0.01).ceil() as u32
}
