//! What can happen against the clock.

use crate::{Medal, Run};
use magpie_core::GameEvent;
use std::{fmt, sync::Arc};

/// Read it with `event.get::<RaceEvent>()`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum RaceEvent {
    /// She has begun to move, and a trial's clock with her.
    Started,
    /// She has reached a split.
    Split {
        /// Its name, for the player.
        name: String,
        /// Her time so far.
        ticks: u32,
        /// That of the run which she races, if it came this way.
        best: Option<u32>,
    },
    /// She has reached the last one.
    Finished(Arc<Run>),
    /// Her time has earned this.
    Medal(Medal),
    /// One of a countdown's last five seconds has begun.
    Hurry,
    /// A countdown has run out.
    TimeUp,
}

impl RaceEvent {
    pub(crate) fn words() -> impl Iterator<Item = String> {
        let split = Self::Split { name: String::new(), ticks: 0, best: None };
        let plain = [Self::Started, split, Self::Finished(Arc::default()), Self::Hurry, Self::TimeUp];
        plain.into_iter().chain(Medal::ALL.map(Self::Medal)).map(|event| event.to_string())
    }
}

impl fmt::Display for RaceEvent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Started => out.write_str("trial_started"),
            Self::Split { .. } => out.write_str("split"),
            Self::Finished(_) => out.write_str("trial_finished"),
            Self::Medal(medal) => write!(out, "medal:{}", medal.name()),
            Self::Hurry => out.write_str("hurry"),
            Self::TimeUp => out.write_str("time_up"),
        }
    }
}

impl GameEvent for RaceEvent {}
