//! What can happen in herding.

use crate::Order;
use magpie_core::GameEvent;
use std::fmt;

/// Read it with `event.get::<HerdingEvent>()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HerdingEvent {
    /// The dog took this order.
    Order(Order),
    /// It cannot get to where it was sent.
    OutOfReach,
    /// A sheep has come into a fold that keeps it.
    Penned,
}

impl HerdingEvent {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Order::ALL.iter().copied().map(Self::Order).chain([Self::OutOfReach, Self::Penned])
    }
}

impl fmt::Display for HerdingEvent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Order(order) => write!(out, "dog:{}", order.name()),
            Self::OutOfReach => out.write_str("dog:cannot_reach"),
            Self::Penned => out.write_str("penned"),
        }
    }
}

impl GameEvent for HerdingEvent {}
