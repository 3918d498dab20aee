//! What can happen in flight.

use magpie_core::GameEvent;
use std::fmt;
use strum_macros::{AsRefStr, VariantNames};

/// Read it with `event.get::<FlightEvent>()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum FlightEvent {
    /// She has gone aboard.
    Board,
    /// She has left the craft.
    Alight,
    /// The craft has changed to its jet.
    Jet,
    /// It has changed to hovering.
    Hover,
    /// It hit something hard enough to be hurt.
    Crash,
    /// Its hull gave out, and it is back at the dock.
    Downed,
    /// A second of the countdown outside its limits has begun.
    Warning,
    /// That countdown ran out.
    TurnedBack,
    /// Her gun fired a shot.
    Fire,
    /// A drone's did.
    DroneFire,
    /// A shot hit the craft or its parcel.
    Hit,
    /// A shot hit a drone, which flies on.
    DroneHit,
    /// A shot downed a drone.
    DroneDown,
    /// She hooked the parcel.
    PickUp,
    /// She let it go.
    Drop,
    /// It hit something hard enough to be hurt.
    ParcelKnocked,
    /// It reached its customer.
    Delivered,
    /// Its time ran out, which is a strike.
    #[strum(serialize = "strike:late")]
    Late,
    /// It was destroyed, which is a strike.
    #[strum(serialize = "strike:destroyed")]
    Destroyed,
}

impl fmt::Display for FlightEvent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.as_ref())
    }
}

impl GameEvent for FlightEvent {}

/// A run of deliveries has ended. Read it with `event.get::<RunOver>()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunOver {
    /// What it came to.
    pub score: u32,
    /// It was no part of the story.
    pub was_endless: bool,
}

impl RunOver {
    pub(crate) const WORD: &str = "run_over";
}

impl fmt::Display for RunOver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(Self::WORD)
    }
}

impl GameEvent for RunOver {}
