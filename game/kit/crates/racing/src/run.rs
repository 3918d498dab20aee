//! What comes of a trial.

use crate::Track;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// From the least to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    /// For the time `bronze`, or less.
    Bronze,
    /// Likewise.
    Silver,
    /// Likewise.
    Gold,
}

impl Medal {
    /// The best first.
    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    /// In small letters.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}

/// One time through a trial. Store it with serde, and give the best to [`Trial::race`](crate::Trial::race).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    /// Sixty to a second.
    pub ticks: u32,
    /// What it earned when it was run.
    pub medal: Option<Medal>,
    /// The ticks at each split that she passed, by its quest.
    pub splits: BTreeMap<String, u32>,
    /// Where she was.
    pub track: Track,
}
